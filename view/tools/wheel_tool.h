// The gesture of tools that place something round: press at its centre and drag out its size, or just click.
#pragma once

#include "view/tools/picking.h"

namespace mw {

class WheelTool : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override;
    Outcome move(const ToolContext& context, Pointer pointer) override;
    Outcome release(const ToolContext& context, Pointer pointer) override;
    Outcome finish(const ToolContext& context) override;
    bool busy() const override { return centre_.has_value(); }
    void draw(DrawList& list, const Scene& shown, std::span<const Id> selection) const override;

protected:
    virtual Anchor centre_at(const ToolContext& context, Vec2 at) const = 0;
    /// The commit for a wheel there. Only a drag gives a radius. It may add to `lit` and set `reading`.
    virtual Outcome make(const ToolContext& context, const Anchor& centre, std::optional<double> radius) = 0;

    /// To show beside the pointer.
    std::string reading;

private:
    Outcome make_at(const ToolContext& context, Vec2 at);

    std::optional<Anchor> centre_;
    Vec2 pressed_at_;
    Vec2 pointer_;
};

} // namespace mw
