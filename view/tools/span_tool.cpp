#include "view/tools/span_tool.h"

#include "view/draw/palette.h"

#include <utility>

namespace mw {

Outcome SpanTool::press(const ToolContext& context, Pointer pointer) {
    if (start_)
        return has_reached(context, pointer.at) ? complete(context, pointer.at, true) : finish(context);
    start_ = begin(context, pointer.at);
    pressed_at_ = pointer.at;
    held_ = true;
    return {};
}

Outcome SpanTool::move(const ToolContext& context, Pointer pointer) {
    pointer_ = pointer.at;
    reading.clear();
    hover_ = start_ ? start_ : begin(context, pointer.at);
    lit.clear();
    hover_.value_or(Anchor()).light(lit);
    if (!start_ || !has_reached(context, pointer.at))
        return Outcome::revert();
    Outcome outcome = make(context, *start_, pointer.at);
    outcome.kind = Outcome::Kind::preview;
    outcome.ends_tool = false;
    return outcome;
}

Outcome SpanTool::release(const ToolContext& context, Pointer pointer) {
    const bool dragged = std::exchange(held_, false) && start_ && has_reached(context, pointer.at);
    return dragged ? complete(context, pointer.at, false) : Outcome();
}

Outcome SpanTool::finish(const ToolContext& /*context*/) {
    start_.reset();
    hover_.reset();
    reading.clear();
    lit.clear();
    return Outcome::revert();
}

Outcome SpanTool::complete(const ToolContext& context, Vec2 at, bool goes_on) {
    next_start.reset();
    Outcome outcome = make(context, *start_, at);
    finish(context);
    if (goes_on)
        hover_ = start_ = next_start;
    pressed_at_ = at;
    return outcome;
}

void SpanTool::draw(DrawList& list, const Scene& /*shown*/, std::span<const Id> /*selection*/) const {
    if (hover_)
        list.disc(hover_->at, 4 * list.pixel, {palette::white, palette::accent, 2 * list.pixel});
    draw_reading(list, reading, pointer_);
}

std::string polar_reading(const Scene& scene, Vec2 offset) {
    return display_text(norm(offset), Quantity::length, scene.settings.length_unit) + "  " +
           rounded_text(angle_of(offset) * 180 / pi, 1) + "°";
}

void draw_reading(DrawList& list, const std::string& reading, Vec2 pointer) {
    if (!reading.empty())
        list.tag(reading, pointer + Vec2{24 + 6 * text_width(reading), 22} * list.pixel, palette::white, palette::ink);
}

} // namespace mw
