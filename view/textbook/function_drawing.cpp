#include "view/textbook/function_drawing.h"

#include "view/draw/palette.h"
#include "view/synthesis/wording.h"

namespace mw {
namespace {

constexpr double plot_font = 10.5;
/// With more, a table is drawn as a line.
constexpr size_t most_dotted_rows = 20;

/// Takes angles to a rectangle of pixels.
struct PlotLane {
    Box pixels;
    Box angles;

    Vec2 place(Vec2 at) const {
        const Vec2 from = at - angles.low;
        return pixels.low +
               Vec2{from.x / angles.size().x * pixels.size().x, from.y / angles.size().y * pixels.size().y};
    }

    void draw_level(DrawList& list, double angle, const std::string& text, Colour colour = palette::line) const {
        const double y = std::floor(place({0, angle}).y) + 0.5;
        list.line({pixels.low.x, y}, {pixels.high.x, y}, 1, colour);
        list.add(Label{text, {pixels.low.x - 4, y}, plot_font, palette::muted, 1});
    }

    void draw_line(DrawList& list, std::vector<Vec2> points, double width, Colour colour) const {
        for (Vec2& point : points)
            point = place(point);
        list.add(Stroke{std::move(points), width, colour});
    }

    void draw_dots(DrawList& list, std::span<const Vec2> points, double radius, Colour colour) const {
        for (const Vec2 point : points)
            list.disc(place(point), radius, {colour});
    }
};

std::string plotted_degrees(double angle) {
    return rounded_text(angle / radians(1), 1) + "°";
}

/// Between the rows too, where nothing is asked of it.
std::vector<Vec2> reached_curve(const textbook::AngleTable& table, const textbook::FunctionDesign& design) {
    constexpr int steps = 120;
    std::vector<Vec2> points;
    double output = table.front().output;
    for (int i = 0; i <= steps; ++i) {
        const double input = std::lerp(table.front().input, table.back().input, 1.0 * i / steps);
        const Vec2 pin = design.linkage.output_pin(design.linkage.input_pin(input + design.input_offset));
        output = unwrap(angle_of(pin - design.linkage.output_pivot) - design.output_offset, output);
        points.push_back({input, output});
    }
    return points;
}

} // namespace

DrawList function_drawing(const textbook::AngleTable& table, const textbook::FunctionDesign& design, Vec2 size) {
    DrawList list{1, palette::white};
    const std::vector<Vec2> reached = reached_curve(table, design);
    std::vector<Vec2> wanted;
    std::vector<Vec2> errors;
    for (size_t i = 0; i < table.size(); ++i) {
        wanted.push_back({table[i].input, table[i].output});
        errors.push_back({table[i].input, design.errors[i]});
    }
    const double left = 52;
    const double right = size.x - 10;
    const double divide = std::round(0.4 * size.y);
    PlotLane output{{{left, divide + 10}, {right, size.y - 26}}};
    for (const auto& points : {std::span(reached), std::span<const Vec2>(wanted)})
        for (const Vec2 point : points)
            output.angles.add(point);
    const double bound = std::max(design.error, radians(0.001));
    const PlotLane error{{{left, 22}, {right, divide - 20}},
                         {{output.angles.low.x, -bound}, {output.angles.high.x, bound}}};

    const Colour wanted_colour = rgb(0xf5b547).faded(0.55);
    for (const double angle : {output.angles.low.y, output.angles.high.y})
        output.draw_level(list, angle, plotted_degrees(angle));
    const std::string most = brief_number(bound / radians(1)) + "°";
    error.draw_level(list, bound, most);
    error.draw_level(list, 0, "", palette::faint);
    error.draw_level(list, -bound, "−" + most);
    if (table.size() <= most_dotted_rows) {
        output.draw_dots(list, wanted, 4, wanted_colour);
        error.draw_dots(list, errors, 2.5, palette::danger);
    } else {
        output.draw_line(list, wanted, 5, wanted_colour);
        error.draw_line(list, errors, 1.5, palette::danger);
    }
    output.draw_line(list, reached, 1.5, palette::accent_dark);

    const auto key = [&](const std::string& text, Vec2 at, Colour colour) {
        list.disc(at, 3.5, {colour});
        list.add(Label{text, at + Vec2{7, 0}, plot_font, palette::ink, 0});
    };
    key(tr("Wanted"), {left - 17, size.y - 12}, wanted_colour);
    key(tr("Reached"), {left + 4 + plot_font * text_width(tr("Wanted")), size.y - 12}, palette::accent_dark);
    key(tr("Error"), {left - 17, divide - 6}, palette::danger);
    list.add(Label{plotted_degrees(output.angles.low.x), {left, 10}, plot_font, palette::muted, 0});
    list.add(Label{tr("Input"), {(left + right) / 2, 10}, plot_font, palette::ink});
    list.add(Label{plotted_degrees(output.angles.high.x), {right, 10}, plot_font, palette::muted, 1});
    return list;
}

} // namespace mw
