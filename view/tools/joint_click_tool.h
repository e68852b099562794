// A tool that makes one change to the joint that is clicked.
#pragma once

#include "view/tools/click_tool.h"
#include "view/tools/picking.h"

namespace mw {

class JointClickTool : public ClickTool {
public:
    Outcome move(const ToolContext& context, Pointer pointer) final {
        lit = {pick(context, pointer.at, is_a<Joint>)};
        return {};
    }

    Outcome press(const ToolContext& context, Pointer pointer) final {
        const JointRef joint = pick(context, pointer.at, is_a<Joint>);
        return joint ? change(context.scene, joint) : Outcome();
    }

private:
    virtual Outcome change(Scene scene, JointRef joint) const = 0;
};

} // namespace mw
