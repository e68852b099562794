#include "view/program/program_diagram.h"

#include "view/draw/palette.h"

namespace mw {
namespace {

constexpr double lane_font = 10.5;
constexpr double title_room = 18;
constexpr double grip_reach = 9;

/// With `margin` of its height to spare above and below. Only the displacement may leave out zero.
Box values_in(const MotionLane& lane, double period, double margin, bool has_zero) {
    Range range = has_zero ? Range{0, 0} : Range{infinity, -infinity};
    for (const Vec2 point : lane.points)
        if (const double y = std::clamp(point.y, lane.shown.low, lane.shown.high); std::isfinite(y))
            range = {std::min(range.low, y), std::max(range.high, y)};
    if (std::isfinite(lane.allowed.high))
        range.high = std::max(range.high, lane.allowed.high);
    if (range.low > range.high)
        range = {0, 0};
    const double spare = range.high - range.low > 1e-9 ? margin * (range.high - range.low) : 1;
    return {{0, range.low - spare}, {period, range.high + spare}};
}

std::string figure_with_unit(const MotionLane& lane) {
    return lane.figure == "∞" ? lane.figure : lane.figure + (lane.unit == "°" ? "" : " ") + lane.unit;
}

/// Whether its figure has to go under it, for lack of room beside its title.
bool is_crowded(const MotionLane& lane, const LaneFrame& frame) {
    return lane_font * text_width(lane.title + figure_with_unit(lane)) + 4 > frame.pixels.size().x;
}

void draw_level(DrawList& list, const LaneFrame& frame, double level, Colour colour) {
    const double y = std::floor(frame.place({0, level}).y) + 0.5;
    list.line({frame.pixels.low.x, y}, {frame.pixels.high.x, y}, 1, colour);
}

void fill_box(DrawList& list, const Box& box, const Paint& paint) {
    list.polygon({box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}, paint);
}

/// The stretches of a lane whose values are wanted.
template <class Wanted>
void draw_stretches(DrawList& list, const MotionLane& lane, const LaneFrame& frame, const Stroke& style,
                    const Wanted& is_wanted) {
    Stroke stroke = style;
    const auto end_stroke = [&] {
        if (stroke.points.size() > 1)
            list.add(stroke);
        stroke.points.clear();
    };
    for (const Vec2 point : lane.points) {
        if (is_wanted(point.y))
            stroke.points.push_back(frame.place(point));
        else
            end_stroke();
    }
    end_stroke();
}

} // namespace

Vec2 LaneFrame::place(Vec2 value) const {
    const Vec2 from = value - values.low;
    return pixels.low + Vec2{from.x / values.size().x * pixels.size().x, from.y / values.size().y * pixels.size().y};
}

Vec2 LaneFrame::value(Vec2 place) const {
    return LaneFrame{values, pixels}.place(place);
}

ProgramDiagram::ProgramDiagram(const MotionCurves& curves, Vec2 size, const std::optional<LaneFrame>& held)
    : curves_(curves) {
    if (curves.lanes.empty())
        return;
    size = {std::max(size.x, 320.0), std::max(size.y, 120.0)};
    constexpr size_t rows = 3;
    const size_t columns = (curves.lanes.size() - 2) / rows + 1;
    const double divide = std::round(size.x * (columns > 1 ? 0.44 : 0.62));
    frames_.push_back(held.value_or(LaneFrame{{{40, 22}, {divide - 14, size.y - title_room - 4}},
                                              values_in(curves.lanes[0], curves.period, 0.22, false)}));
    const double width = (size.x - divide) / static_cast<double>(columns);
    for (size_t i = 1; i < curves.lanes.size(); ++i) {
        const size_t column = (i - 1) / rows;
        const double height =
            (size.y - 8) / static_cast<double>(std::min(rows, curves.lanes.size() - 1 - column * rows));
        const Vec2 top_left{divide + width * static_cast<double>(column),
                            size.y - 4 - height * static_cast<double>((i - 1) % rows)};
        frames_.push_back({{top_left - Vec2{0, height - 2}, top_left + Vec2{width - 10, -title_room}},
                           values_in(curves.lanes[i], curves.period, 0.1, true)});
        if (is_crowded(curves.lanes[i], frames_.back()))
            frames_.back().pixels.low.y += 12;
    }
}

std::optional<size_t> ProgramDiagram::grip_at(Vec2 place) const {
    const auto away = [&](Vec2 grip) { return distance(displacement().place(grip), place); };
    const auto nearest = std::ranges::min_element(curves_.grips, {}, away);
    if (nearest == curves_.grips.end() || away(*nearest) > grip_reach)
        return std::nullopt;
    return static_cast<size_t>(nearest - curves_.grips.begin());
}

std::optional<size_t> ProgramDiagram::segment_at(Vec2 place) const {
    if (curves_.names.empty() || place.x < displacement().pixels.low.x)
        return std::nullopt;
    const auto end = std::ranges::upper_bound(curves_.grips, displacement().value(place).x, {}, &Vec2::x);
    return end != curves_.grips.end() ? std::optional(static_cast<size_t>(end - curves_.grips.begin())) : std::nullopt;
}

void ProgramDiagram::draw_segments(DrawList& list, std::optional<size_t> picked) const {
    const Box& pixels = displacement().pixels;
    double left = pixels.low.x;
    for (size_t i = 0; i < curves_.names.size(); ++i) {
        const double right = displacement().place(curves_.grips[i]).x;
        fill_box(list, {{left, pixels.low.y}, {right, pixels.high.y}},
                 {picked == i ? palette::accent.faded(0.1) : Colour{}, palette::line, 1});
        if (right - left > lane_font * text_width(curves_.names[i]) + 2)
            list.add(Label{curves_.names[i],
                           {(left + right) / 2, pixels.high.y - 9},
                           lane_font,
                           picked == i ? palette::accent_dark : palette::muted});
        left = right;
    }
}

void ProgramDiagram::draw_axes(DrawList& list) const {
    const LaneFrame& frame = displacement();
    const double step = round_step(frame.values.size().y * 26 / frame.pixels.size().y);
    const double first = std::ceil(frame.values.low.y / step);
    for (int i = 0; (first + i) * step < frame.values.high.y && i < 100; ++i) {
        const double level = (first + i) * step;
        draw_level(list, frame, level, palette::line);
        list.add(Label{rounded_text(level, 6), frame.place({0, level}) - Vec2{5, 0}, lane_font, palette::muted, 1});
    }
    std::vector<double> marks{0};
    for (const Vec2 grip : curves_.grips)
        marks.push_back(grip.x);
    marks.push_back(curves_.period);
    double taken = -infinity;
    for (const double mark : marks) {
        const std::string text = rounded_text(mark, 2) + (curves_.span_unit == "°" ? "" : " ") + curves_.span_unit;
        const double x = frame.place({mark, 0}).x;
        const double half = lane_font * text_width(text) / 2;
        if (x - half < taken + 3)
            continue;
        list.add(Label{text, {x, frame.pixels.low.y - 10}, lane_font, palette::muted});
        taken = x + half;
    }
}

void ProgramDiagram::draw_lane(DrawList& list, size_t index, std::optional<double> cursor) const {
    const MotionLane& lane = curves_.lanes[index];
    const LaneFrame& frame = frames_[index];
    const Vec2 corner{frame.pixels.low.x, frame.pixels.high.y + title_room / 2 - 1};
    list.add(Label{lane.title, corner, lane_font, palette::ink, 0});
    if (index > 0)
        draw_level(list, frame, 0, palette::faint);
    if (std::isfinite(lane.allowed.high))
        draw_level(list, frame, lane.allowed.high, palette::danger.faded(0.45));
    const double width = index == 0 ? 2 : 1.4;
    draw_stretches(list, lane, frame, {{}, width, palette::accent_dark},
                   [&](double y) { return y >= lane.shown.low && y <= lane.shown.high; });
    draw_stretches(list, lane, frame, {{}, width + 0.6, palette::danger},
                   [&](double y) { return y > lane.allowed.high + 1e-6; });
    list.add(Label{figure_with_unit(lane),
                   {frame.pixels.high.x, index > 0 && is_crowded(lane, frame) ? frame.pixels.low.y - 7 : corner.y},
                   lane_font,
                   lane.figure == "∞" ? palette::danger : palette::muted,
                   1});
    if (!cursor)
        return;
    const double x = frame.place({std::min(*cursor, curves_.period), 0}).x;
    list.line({x, frame.pixels.low.y}, {x, frame.pixels.high.y}, 1, rgb(0xf0876a));
}

DrawList ProgramDiagram::draw(std::optional<size_t> picked, std::optional<double> cursor) const {
    DrawList list{1, palette::white};
    if (frames_.empty())
        return list;
    for (const LaneFrame& frame : frames_)
        fill_box(list, frame.pixels, {palette::paper, palette::line, 1});
    draw_axes(list);
    draw_segments(list, picked);
    for (size_t i = 0; i < frames_.size(); ++i)
        draw_lane(list, i, cursor);
    for (size_t i = 0; i < curves_.grips.size(); ++i)
        list.disc(displacement().place(curves_.grips[i]), 4.5,
                  {picked == i ? palette::accent : palette::white, palette::accent_dark, 1.6});
    return list;
}

} // namespace mw
