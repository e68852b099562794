// The gesture of tools that do their work with one click.
#pragma once

#include "view/tools/picking.h"

namespace mw {

/// Previews whatever a click would commit.
class ClickTool : public Tool {
public:
    Outcome move(const ToolContext& context, Pointer pointer) override {
        Outcome outcome = press(context, pointer);
        if (outcome.kind == Outcome::Kind::commit)
            outcome.kind = Outcome::Kind::preview;
        return outcome;
    }
    Outcome release(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }
    bool busy() const override { return false; }
};

} // namespace mw
