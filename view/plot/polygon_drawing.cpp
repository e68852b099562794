#include "view/plot/polygon_drawing.h"

#include "model/core/text.h"
#include "view/draw/palette.h"
#include "view/plot/arrows.h"
#include "view/plot/chart.h"
#include "view/plot/free_place.h"

namespace mw {
namespace {

using SideKind = VectorPolygon::Kind;

class PolygonPane {
public:
    PolygonPane(DrawList& list, const VectorPolygon& polygon, Quantity quantity, LengthUnit lengths, const Box& pane)
        : list_(list), polygon_(polygon), is_velocity_(quantity == Quantity::linear_speed),
          unit_(display_unit(quantity, lengths)), pane_(pane) {
        double subject_width = 0;
        Box span;
        for (const VectorPolygon::Side& side : polygon.sides) {
            span.add(side.from);
            span.add(side.to);
            subject_width = std::max(subject_width, symbol_width(side));
        }
        key_left_ = pane.high.x - (pane.size().x < 290 ? 0 : std::min(subject_width, 70.0) + 100);
        field_ = {pane.low + Vec2{4, 22}, {key_left_ - 4, pane.high.y - 24}};
        const Vec2 room{std::max(field_.size().x - 52, 20.0), std::max(field_.size().y - 32, 20.0)};
        per_pixel_ = std::max({span.size().x / room.x, span.size().y / room.y, 1e-15});
        middle_ = span.centre();
    }

    void draw() const {
        const std::string title = is_velocity_ ? tr("Velocity polygon") : tr("Acceleration polygon");
        list_.add(Label{title, {pane_.low.x + 10, pane_.high.y - 14}, 12, palette::ink, 0});
        if (polygon_.sides.empty()) {
            list_.add(Label{is_velocity_ ? tr("Nothing moves in this pose.") : tr("Nothing accelerates in this pose."),
                            pane_.centre(), 12, palette::muted});
            return;
        }
        for (const VectorPolygon::Side& side : polygon_.sides)
            list_.arrow(place(side.from), place(side.to), side.kind == SideKind::absolute ? 1.8 : 1.2, colour_of(side));
        draw_images();
        for (const VectorPolygon::Side& side : polygon_.sides)
            name_side(side);
        draw_scale();
        if (key_left_ < pane_.high.x)
            draw_key();
    }

private:
    Vec2 place(Vec2 value) const { return field_.centre() + (value - middle_) / per_pixel_; }

    Colour colour_of(const VectorPolygon::Side& side) const {
        switch (side.kind) {
        case SideKind::absolute:
            return is_velocity_ ? velocity_colour : acceleration_colour;
        case SideKind::normal:
            return palette::accent;
        case SideKind::tangential:
            return rgb(0xe07b0c);
        case SideKind::coriolis:
            return rgb(0x7c5cf0);
        case SideKind::sliding:
            return rgb(0x5f8f12);
        case SideKind::relative:
            break;
        }
        return palette::muted;
    }

    static double symbol_width(const VectorPolygon::Side& side) { return 8 + 9 * text_width(side.subject); }

    /// The letter with its subscript and superscript, from its left end.
    void write_symbol(const VectorPolygon::Side& side, Vec2 at) const {
        const Colour colour = colour_of(side);
        const std::string above = side.kind == SideKind::normal                     ? "n"
                                  : side.kind == SideKind::tangential               ? "t"
                                  : side.kind == SideKind::coriolis                 ? tr("c")
                                  : side.kind == SideKind::sliding && !is_velocity_ ? "r"
                                                                                    : "";
        list_.add(Label{is_velocity_ ? "v" : "a", at, 13, colour, 0});
        list_.add(Label{side.subject, at + Vec2{8, -4}, 9, colour, 0});
        if (!above.empty())
            list_.add(Label{above, at + Vec2{8, 5}, 9, colour, 0});
    }

    /// Images that fall together share one label.
    void draw_images() const {
        std::vector<VectorPolygon::Image> spots;
        for (const VectorPolygon::Image& image : polygon_.images) {
            const auto same =
                std::ranges::find_if(spots, [&](const auto& spot) { return distance(spot.at, place(image.at)) < 0.5; });
            if (same == spots.end())
                spots.push_back({image.name, place(image.at)});
            else
                same->name += ", " + image.name;
        }
        for (const auto& [name, at] : spots) {
            list_.disc(at, 2.8, {palette::white, palette::ink, 1.2});
            const Vec2 size{13 * text_width(name), 14};
            list_.add(Label{name, free_place(list_, at, at - field_.centre(), size, field_), 13, palette::ink});
        }
    }

    /// One that is too short to carry its name is found by its colour in the key.
    void name_side(const VectorPolygon::Side& side) const {
        const Vec2 from = place(side.from);
        const Vec2 to = place(side.to);
        if (distance(from, to) < 18)
            return;
        const Vec2 middle = lerp(from, to, 0.5);
        const Vec2 across = perp(to - from);
        const Vec2 at = free_place(list_, middle, dot(across, middle - field_.centre()) < 0 ? -across : across,
                                   {symbol_width(side) - 4, 13}, field_);
        write_symbol(side, at - Vec2{symbol_width(side) / 2, 0});
    }

    void draw_scale() const {
        const double step = round_step(30 * per_pixel_ / unit_.si);
        const Vec2 from = pane_.low + Vec2{10.5, 12.5};
        const Vec2 to = from + Vec2{step * unit_.si / per_pixel_, 0};
        list_.add(Stroke{{from + Vec2{0, 4}, from, to, to + Vec2{0, 4}}, 1, palette::muted});
        list_.add(Label{rounded_text(step, 12) + " " + unit_.symbol, to + Vec2{6, 1}, 11, palette::muted, 0});
    }

    void draw_key() const {
        const double top = pane_.high.y - 14;
        const double room = top - pane_.low.y - 10;
        const double pitch = std::clamp(room / static_cast<double>(polygon_.sides.size()), 16.0, 22.0);
        const auto rows = static_cast<size_t>(std::max(room / pitch + 1e-6, 1.0));
        const double right = pane_.high.x - 8;
        list_.add(Label{unit_.symbol, {right - 42, top}, 11, palette::muted, 1});
        list_.add(Label{"∠", {right - 8, top}, 11, palette::muted, 1});
        for (size_t i = 0; i < std::min(polygon_.sides.size(), rows); ++i) {
            const VectorPolygon::Side& side = polygon_.sides[i];
            const double y = top - pitch * static_cast<double>(i + 1);
            if (i + 1 == rows && rows < polygon_.sides.size()) {
                list_.add(Label{tr("and {0} more", polygon_.sides.size() - i), {key_left_, y}, 11, palette::muted, 0});
                break;
            }
            const Vec2 value = side.to - side.from;
            write_symbol(side, {key_left_, y});
            list_.add(Label{plot_number(norm(value), unit_, 0), {right - 42, y}, 11, palette::ink, 1});
            list_.add(Label{rounded_text(unwrap(angle_of(value), pi - 1e-3) / radians(1), 1) + "°",
                            {right, y},
                            11,
                            palette::muted,
                            1});
        }
    }

    DrawList& list_;
    const VectorPolygon& polygon_;
    bool is_velocity_;
    Unit unit_;
    Box pane_;
    /// Where the polygon and its labels may be.
    Box field_;
    double key_left_ = 0;
    Vec2 middle_;
    double per_pixel_ = 1;
};

} // namespace

DrawList draw_polygons(const Polygons& polygons, LengthUnit lengths, Vec2 size) {
    DrawList list{1, palette::white};
    const double middle = std::floor(0.46 * size.x) + 0.5;
    const double foot = polygons.is_partial ? 18 : 0;
    PolygonPane(list, polygons.velocity, Quantity::linear_speed, lengths, {{0, foot}, {middle, size.y}}).draw();
    list.line({middle, foot + 8}, {middle, size.y - 8}, 1, palette::line);
    PolygonPane(list, polygons.acceleration, Quantity::linear_acceleration, lengths, {{middle, foot}, size}).draw();
    if (polygons.is_partial)
        list.add(
            Label{tr("Of the selected links, or else those nearest to the driver"), {10, 10}, 11, palette::muted, 0});
    return list;
}

} // namespace mw
