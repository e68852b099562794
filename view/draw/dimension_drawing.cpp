#include "view/draw/dimension_drawing.h"

#include "model/edit/dimensioning.h"
#include "view/draw/look.h"
#include "view/draw/scene_drawing.h"
#include "view/draw/sizes.h"

#include <set>

namespace mw {
namespace {

constexpr Colour formula_colour = rgb(0x7c5cf0);

struct DrawnDimension {
    /// Of its tag.
    Vec2 at;
    double value = 0;
    Quantity quantity = Quantity::length;
};

/// `arm` is the length of the shorter line, within which the arc stays if it can.
DrawnDimension draw_arc(Painter& painter, Vec2 vertex, double from, double sweep, double arm, double rank) {
    const double pixel = painter.pixel;
    const double radius = std::max(std::min(painter.size * rank + 24 * pixel, 0.6 * arm), 12 * pixel);
    if (std::abs(sweep) * radius > 8 * pixel) {
        const std::vector<Vec2> arc = arc_points(vertex, radius, from, sweep);
        painter.list.add(Stroke{arc, pixel, palette::muted});
        painter.list.arrow(vertex + polar(radius, from + sweep - std::copysign(8 * pixel / radius, sweep)), arc.back(),
                           1, palette::muted);
    }
    return {vertex + polar(radius + 20 * pixel, from + sweep / 2), sweep, Quantity::angle};
}

DrawnDimension draw_direction(Painter& painter, Vec2 from, Vec2 to) {
    const DrawnDimension drawn = draw_arc(painter, from, 0, angle_of(to - from), 1.3 * distance(from, to), 3.5);
    painter.list.dashes(from, from + Vec2{distance(from, drawn.at) - 12 * painter.pixel, 0}, 1, palette::muted);
    return drawn;
}

/// How far to the left of its joints a distance is drawn. The side must not change as the part moves.
double aside_for(const Painter& painter, const Object& owner, JointRef a, JointRef b) {
    const Scene& scene = painter.scene;
    const double clear = painter.size / 2 + 16 * painter.pixel;
    const Frame line = frame_between(scene, a, b);
    if (owner.is<Joint>()) // under the stands of the pivots, or left of two that are upright
        return (std::cos(line.angle + 1e-6) > 0 ? -1 : 1) * (2 * painter.size + clear);
    if (!owner.has(Trait::body))
        return 0;
    const std::vector<JointRef> joints = joints_of(owner);
    const double inward = line.to_local(middle_of(scene, owner)).y;
    if (std::abs(inward) > 1e-6 * painter.size)
        return -std::copysign(clear, inward);
    // Pins on the line of a link are stacked on its other side.
    const auto pin = std::ranges::find(joints, b) - joints.begin() - 2;
    return pin < 0 ? clear : (a == joints[0] ? -1 : 1) * (clear + 20 * painter.pixel * static_cast<double>(pin));
}

DrawnDimension draw_offset(Painter& painter, const NumberRef& number) {
    const std::vector<Vec2> places = positions_of(painter.scene, number.joints);
    const Vec2 foot = nearest_on_line(places[0], places[1], places[2]);
    const Vec2 along = unit(places[2] - places[1]);
    // Past the pivot, on the side away from where the distances to other pivots go.
    const Vec2 shift = along * (3 * painter.size + 30 * painter.pixel);
    painter.list.dashes(nearest_on_segment(foot + shift, places[1], places[2]), foot + shift, 1, palette::faint);
    painter.list.line(places[0] + along * painter.size, places[0] + shift + along * (4 * painter.pixel), 1,
                      palette::muted);
    return {painter.dimension_line(places[0] + shift, foot + shift, 0), get_dimension(painter.scene, number)};
}

DrawnDimension draw_lines_of(Painter& painter, const NumberRef& number) {
    const Scene& scene = painter.scene;
    const Object& owner = scene.object(number.owner);
    std::vector<JointRef> joints = number.joints;
    if (joints.empty()) // a link's length, or a driver's angle
        joints = joints_of(owner.is<Driver>() ? scene.object(target_of(owner)) : owner);
    const Vec2 a = scene.position(joints[0]);
    const Vec2 b = scene.position(joints[1]);
    if (owner.is<Driver>() || number.key == dimension_key::direction)
        return draw_direction(painter, a, b);
    if (number.key == dimension_key::offset)
        return draw_offset(painter, number);
    if (number.key == dimension_key::corner && !owner.is<Plate>()) // which has sides to measure between
        for (const Vec2 end : {a, scene.position(joints[2])})
            painter.list.dashes(b + capped(end - b, painter.size / 2), end + capped(b - end, painter.size / 2), 1,
                                palette::muted);
    if (number.key == dimension_key::corner)
        return draw_arc(painter, b, angle_of(a - b), get_dimension(scene, number),
                        std::min(distance(a, b), distance(b, scene.position(joints[2]))), 1.5);
    return {painter.dimension_line(a, b, aside_for(painter, owner, joints[0], joints[1])), distance(a, b)};
}

/// A value with few decimals has likely been typed, and is shown whole. Others get four digits, or tenths of a degree.
std::string text_of_size(const DrawnDimension& drawn, LengthUnit lengths) {
    const double one = display_unit(drawn.quantity, lengths).si;
    const double shown = drawn.value / one;
    if (std::abs(std::remainder(1000 * shown, 1)) < 1e-4)
        return display_text(one * std::round(1000 * shown) / 1000, drawn.quantity, lengths);
    const double step =
        drawn.quantity == Quantity::angle ? 0.1 : std::pow(10.0, std::floor(std::log10(std::abs(shown))) - 3);
    return display_text(one * step * std::round(shown / step), drawn.quantity, lengths);
}

void draw_offered(Painter& painter, const OfferedDimension& offer) {
    const Object& owner = painter.scene.object(offer.number.owner);
    painter.take(owner);
    const DrawnDimension drawn = draw_lines_of(painter, offer.number);
    std::string text = text_of_size(drawn, painter.scene.settings.length_unit);
    if (!offer.formula.empty())
        text = shortened(offer.formula) + " = " + text;
    const bool is_button = painter.appearance.offers_dimensions && !owner.locked;
    painter.tag({text, drawn.at, offer.formula.empty() ? palette::accent_dark : formula_colour,
                 is_button ? std::optional(offer.number) : std::nullopt});
}

/// The pairs of joints whose distance is on the drawing.
class DrawnSpans {
public:
    /// Returns false if it is the distance of a pair that is there already.
    bool add(const OfferedDimension& offer) {
        const NumberRef& number = offer.number;
        if (number.key != dimension_key::distance && number.key != dimension_key::centres)
            return true;
        const Id a = number.joints[0];
        const Id b = number.joints[1];
        return pairs_.emplace(std::min(a, b), std::max(a, b)).second;
    }

private:
    std::set<std::pair<Id, Id>> pairs_;
};

/// The inspector and the box call an angle by its joints.
void name_corners(Painter& painter, std::span<const OfferedDimension> offers) {
    std::set<Id> joints;
    for (const OfferedDimension& offer : offers)
        if (offer.number.key == dimension_key::corner)
            joints.insert(offer.number.joints.begin(), offer.number.joints.end());
    for (const Id id : joints) {
        const Object& joint = painter.scene.object(id);
        painter.take(joint);
        painter.tag(shortened(joint.name), look_of(joint).name_place(joint, painter), palette::ink);
    }
}

} // namespace

void draw_driving_dimensions(Painter& painter) {
    const Appearance& appearance = painter.appearance;
    std::vector<Id> selection;
    if (appearance.offers_dimensions && appearance.selected.size() <= most_dimensioned)
        selection.assign(appearance.selected.begin(), appearance.selected.end());
    std::ranges::sort(selection);
    std::erase_if(selection, [&](Id id) {
        const Object* object = painter.scene.find(id);
        return object == nullptr || !is_shown(painter.scene, *object, appearance.display);
    });
    if (selection.empty() && !appearance.dimensions)
        return;
    const Dimensioning dimensioning(painter.scene);
    const std::vector<OfferedDimension> selected = dimensioning.about(selection);
    DrawnSpans spans;
    for (const OfferedDimension& offer : selected) {
        spans.add(offer);
        draw_offered(painter, offer);
    }
    if (!appearance.names)
        name_corners(painter, selected);
    if (!appearance.dimensions)
        return;
    // Meshes first: where a carrier spans two centres too, it is their distance that can be changed.
    for (const bool meshes : {true, false}) {
        for (const Object& object : painter.scene.objects()) {
            if (object.is<GearMesh>() != meshes || !is_shown(painter.scene, object, appearance.display))
                continue;
            for (const OfferedDimension& offer : dimensioning.own(object.id))
                if (offer.is_main && std::ranges::count(selected, offer.number, &OfferedDimension::number) == 0 &&
                    (spans.add(offer) || !offer.formula.empty()))
                    draw_offered(painter, offer);
        }
    }
}

} // namespace mw
