#include "view/plot/chart_drawing.h"

#include "model/core/text.h"
#include "view/draw/palette.h"

namespace mw {
namespace {

constexpr double font = 11;
constexpr double axis_room = 34;
constexpr double lane_gap = 10;

/// A draw list has y up. Lines lie on the middle of a pixel, so that they are sharp.
Vec2 spot(double x, double y) {
    return {x, -y};
}
double sharp(double place) {
    return std::floor(place) + 0.5;
}

void write(DrawList& list, const std::string& text, double x, double y, double anchor, Colour colour = palette::muted,
           double size = font) {
    list.add(Label{text, spot(x, y), size, colour, anchor});
}

std::string cut_to(std::string text, double width) {
    if (text_width(text) <= width)
        return text;
    while (!text.empty() && (text_width(text) > width - 1 || !is_utf8(text)))
        text.pop_back();
    return text + "…";
}

std::vector<double> ticks(double low, double high, double step) {
    std::vector<double> values;
    for (double i = std::ceil(low / step - 1e-6); i * step <= high + 1e-6 * step && values.size() < 50; ++i)
        values.push_back(i * step);
    return values;
}

std::string tick_text(double value, double step) {
    return rounded_text(value, static_cast<int>(std::clamp(std::ceil(-std::log10(step) - 1e-9), 0.0, 12.0)));
}

double step_for(double least, const Unit& unit) {
    for (const double degrees : {15, 30, 45, 90, 180, 360, 720})
        if (unit.symbol == "°" && least > 10 && least <= degrees)
            return degrees;
    return round_step(least);
}

} // namespace

ChartDrawing::ChartDrawing(const Chart& chart, Vec2 size)
    : chart_(chart), size_(size), left_(88),
      right_(std::max(left_ + 20, size.x - std::clamp(0.35 * size.x, 170.0, 260.0))) {
    for (size_t i = 0; i < chart.curves.size(); ++i) {
        const auto lane = std::ranges::find(lanes_, chart.curves[i].unit.symbol,
                                            [&](const Lane& it) { return chart.curves[it.curves[0]].unit.symbol; });
        (lane != lanes_.end() ? *lane : lanes_.emplace_back()).curves.push_back(i);
    }
    const double pitch = std::max(size.y - axis_room, 20.0) / static_cast<double>(std::max<size_t>(lanes_.size(), 1));
    double bottom = 0;
    for (Lane& lane : lanes_) {
        lane.top = std::round(bottom + std::min(lane_gap, pitch / 3));
        lane.bottom = std::round(bottom += pitch);
        double low = infinity;
        double high = -infinity;
        for (const size_t i : lane.curves) {
            const Curve& curve = chart.curves[i];
            low = std::min(low, std::max(curve.low, -curve.bound()) / curve.unit.si);
            high = std::max(high, std::min(curve.high, curve.bound()) / curve.unit.si);
        }
        if (low > high)
            low = high = 0;
        // A steady value is drawn as a level line, not as its rounding error blown up.
        const double magnitude = std::max(std::abs(low), std::abs(high));
        const double margin = magnitude < 1e-8                ? 1
                              : high - low < 1e-5 * magnitude ? 0.5 * magnitude
                                                              : 0.08 * (high - low);
        lane.low = low - margin;
        lane.high = high + margin;
    }
}

double ChartDrawing::across(double x) const {
    return left_ +
           (right_ - left_) * std::clamp((x - chart_.x_low) / std::max(chart_.x_high - chart_.x_low, 1e-12), 0.0, 1.0);
}

double ChartDrawing::down(const Lane& lane, double value) const {
    return lane.bottom + (lane.top - lane.bottom) * std::clamp((value - lane.low) / (lane.high - lane.low), 0.0, 1.0);
}

double ChartDrawing::time_under(Vec2 at, double now) const {
    const auto lane =
        std::ranges::find_if(lanes_.begin(), lanes_.end() - 1, [&](const Lane& it) { return at.y < it.bottom; });
    const auto away = [&](size_t sample) {
        double least = size_.y;
        for (const size_t i : lane->curves)
            least = std::fmin(least,
                              std::abs(down(*lane, chart_.curves[i].values[sample] / chart_.curves[i].unit.si) - at.y));
        return least / size_.y;
    };
    return chart_.time_at(
        std::lerp(chart_.x_low, chart_.x_high, std::clamp((at.x - left_) / (right_ - left_), 0.0, 1.0)), now, away);
}

Vec2 ChartDrawing::entry_corner(size_t curve) const {
    const double pitch = std::min(58.0, (size_.y - 8) / static_cast<double>(chart_.curves.size()));
    return {right_ + 20, 16 + std::round(pitch * static_cast<double>(curve))};
}

std::optional<size_t> ChartDrawing::cross_under(Vec2 at) const {
    for (size_t i = 0; i < chart_.curves.size(); ++i)
        if (distance(at, {size_.x - 14, entry_corner(i).y}) < 11)
            return i;
    return std::nullopt;
}

void ChartDrawing::draw_axis(DrawList& list) const {
    const Unit& unit = chart_.x_unit;
    const double span = std::max((chart_.x_high - chart_.x_low) / unit.si, 1e-9);
    const double step = step_for(span * 48 / (right_ - left_), unit);
    for (const double tick : ticks(chart_.x_low / unit.si, chart_.x_high / unit.si, step)) {
        const double x = sharp(across(tick * unit.si));
        for (const Lane& lane : lanes_)
            list.line(spot(x, lane.top), spot(x, lane.bottom), 1, palette::line);
        write(list, tick_text(tick, step), x, lanes_.back().bottom + 10, 0.5);
    }
    write(list, cut_to(chart_.x_title, (right_ - left_) / font) + (unit.symbol.empty() ? "" : " (" + unit.symbol + ")"),
          (left_ + right_) / 2, lanes_.back().bottom + 24, 0.5, palette::ink);
}

void ChartDrawing::draw_lane(DrawList& list, const Lane& lane) const {
    const Unit& unit = chart_.curves[lane.curves[0]].unit;
    const double rows = std::max(2.6, (lane.bottom - lane.top) / 24);
    double step = step_for((lane.high - lane.low) / rows, unit);
    if (ticks(lane.low, lane.high, step).size() < 2)
        step = step_for(step / 2.6, unit);
    for (const double tick : ticks(lane.low, lane.high, step)) {
        const double y = sharp(down(lane, tick));
        list.line(spot(left_, y), spot(right_, y), 1, tick == 0 ? palette::faint : palette::line);
        write(list, tick_text(tick, step), left_ - 5, y, 1);
    }
    list.add(
        Stroke{{spot(sharp(left_), lane.top), spot(sharp(left_), sharp(lane.bottom)), spot(right_, sharp(lane.bottom))},
               1,
               palette::muted});
    for (const size_t i : lane.curves)
        draw_curve(list, lane, chart_.curves[i]);
    write(list, unit.symbol == "°" ? tr("deg") : unit.symbol, 6, (lane.top + lane.bottom) / 2, 0, palette::ink);
    if (std::ranges::all_of(lane.curves, [&](size_t i) { return chart_.curves[i].low > chart_.curves[i].high; }))
        list.tag(tr("Undetermined: parts are redundant, or the drive locks itself"),
                 spot((left_ + right_) / 2, (lane.top + lane.bottom) / 2), palette::muted, palette::white);
}

void ChartDrawing::draw_curve(DrawList& list, const Lane& lane, const Curve& curve) const {
    Stroke stroke{{}, 1.8, curve.colour};
    const auto lift_pen = [&] {
        if (stroke.points.size() > 1)
            list.add(stroke);
        stroke.points.clear();
    };
    for (size_t i = 0; i < curve.values.size(); ++i) {
        if (!std::isfinite(curve.values[i]) || (i > 0 && chart_.breaks_before(i)))
            lift_pen();
        if (std::isfinite(curve.values[i] + chart_.xs[i]))
            stroke.points.push_back(spot(across(chart_.xs[i]), down(lane, curve.values[i] / curve.unit.si)));
    }
    lift_pen();
}

void ChartDrawing::draw_entry(DrawList& list, size_t index, const ChartCursor* cursor) const {
    const Curve& curve = chart_.curves[index];
    const auto [x, y] = entry_corner(index);
    const double room = size_.x - x - 38;
    const double pitch = entry_corner(index + 1).y - y;
    const double line = pitch >= 50 ? 16 : 13.5;
    const auto number = [&](double value) { return plot_number(value, curve.unit, curve.usual); };
    list.disc(spot(x + 3, y), 4, {curve.colour});
    write(list, cut_to(curve.title, room / 11), x + 12, y, 0, palette::ink, 12);

    const bool is_known = curve.low <= curve.high;
    const std::string range = is_known ? tr("min {0}, max {1}", number(curve.low), number(curve.high)) : "";
    const std::string mean = is_known ? tr("mean {0}", number(curve.mean)) : "";
    if (cursor == nullptr) {
        write(list, is_known ? range + " " + curve.unit.symbol : tr("undetermined"), x + 12, y + line, 0);
        write(list, is_known ? mean + " " + curve.unit.symbol : "", x + 12, y + 2 * line, 0);
        return;
    }
    const std::string value = plot_text(cursor->values[index], curve.unit, curve.usual);
    write(list, value, x + 12, y + line, 0, curve.colour, 12);
    // The readouts have what there is no room for here.
    if (12 * text_width(value) + font * text_width(mean) < room + 18)
        write(list, mean, size_.x - 8, y + line, 1);
    if (pitch >= 40)
        write(list, range, x + 12, y + 2 * line, 0);
    for (const double slant : {-3.5, 3.5})
        list.line(spot(size_.x - 17.5, y - slant), spot(size_.x - 10.5, y + slant), 1.3, palette::faint);
}

DrawList ChartDrawing::draw(const ChartCursor* cursor) const {
    DrawList list{1, palette::white};
    if (lanes_.empty()) {
        write(list,
              chart_.excuse.empty() ? tr("Build a mechanism, and its motion and forces are plotted here.")
                                    : chart_.excuse,
              size_.x / 2, size_.y / 2, 0.5, palette::muted, 13);
        return list;
    }
    draw_axis(list);
    for (const Lane& lane : lanes_)
        draw_lane(list, lane);
    for (size_t i = 0; i < chart_.curves.size(); ++i)
        draw_entry(list, i, cursor);
    if (cursor == nullptr || !cursor->time || std::isnan(cursor->x))
        return list;
    const double now = cursor->x;
    const double x = across(now);
    list.line(spot(x, lanes_.front().top), spot(x, lanes_.back().bottom), 1.2, palette::ink);
    for (const Lane& lane : lanes_)
        for (const size_t i : lane.curves)
            if (std::isfinite(cursor->values[i]))
                list.disc(spot(x, down(lane, cursor->values[i] / chart_.curves[i].unit.si)), 3.6,
                          {chart_.curves[i].colour, palette::white, 1.4});
    const std::string reading =
        plot_text(now, chart_.x_unit, std::max(std::abs(chart_.x_low), std::abs(chart_.x_high)));
    const Vec2 place = spot(x, lanes_.back().bottom + 10);
    std::erase_if(list.items, [&](const Primitive& item) { // the numbers of the axis that it would cover in part
        const auto* tick = std::get_if<Label>(&item);
        return tick != nullptr && tick->at.y == place.y && tick->anchor == 0.5 &&
               std::abs(tick->at.x - place.x) < (text_width(tick->text) + text_width(reading) + 1.2) * tick->size / 2;
    });
    list.tag(reading, place, palette::white, palette::ink);
    return list;
}

} // namespace mw
