#include "view/tools/wheel_tool.h"

#include "view/tools/span_tool.h"

namespace mw {

Outcome WheelTool::press(const ToolContext& context, Pointer pointer) {
    centre_ = centre_at(context, pointer.at);
    pressed_at_ = pointer.at;
    return move(context, pointer);
}

Outcome WheelTool::move(const ToolContext& context, Pointer pointer) {
    Outcome outcome = make_at(context, pointer.at);
    outcome.kind = Outcome::Kind::preview;
    return outcome;
}

Outcome WheelTool::release(const ToolContext& context, Pointer pointer) {
    if (!centre_)
        return {};
    Outcome outcome = make_at(context, pointer.at);
    finish(context);
    return outcome;
}

Outcome WheelTool::finish(const ToolContext& /*context*/) {
    centre_.reset();
    lit.clear();
    reading.clear();
    return Outcome::revert();
}

void WheelTool::draw(DrawList& list, const Scene& /*shown*/, std::span<const Id> /*selection*/) const {
    draw_reading(list, reading, pointer_);
}

Outcome WheelTool::make_at(const ToolContext& context, Vec2 at) {
    const Anchor centre = centre_.value_or(centre_at(context, at));
    const bool is_dragged = centre_ && distance(at, pressed_at_) > 8 * context.pixel;
    lit = {centre.target()};
    pointer_ = at;
    return make(context, centre, is_dragged ? std::optional(distance(at, centre.at)) : std::nullopt);
}

} // namespace mw
