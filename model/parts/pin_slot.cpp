#include "model/parts/pin_slot.h"

#include "model/geometry/polygons.h"
#include "model/geometry/slot_line.h"
#include "model/parts/base/define.h"
#include "model/parts/base/rubbing.h"
#include "model/solver/terms/contour_point.h"
#include "model/solver/terms/coordinate.h"

namespace mw {
namespace {

constexpr size_t most_slot_points = 100;

/// The part whose direction a slot takes; nothing on a joint, which has none.
Id slot_compass(const Surroundings& scene, const PinSlot& slot) {
    return scene.has(slot.target, Trait::body) ? Id(slot.target) : Id(scene.rail_of(slot.target));
}

void check_slot_points(const PinSlot& slot) {
    const std::vector<Vec2>& points = slot.points;
    if (slot.shape == SlotShape::straight && points.size() != 2)
        throw Error(tr("a straight slot needs two points"));
    if (slot.shape == SlotShape::arc && points.size() != 3)
        throw Error(tr("an arc needs three points"));
    if (slot.shape == SlotShape::curve && (points.size() < 3 || points.size() > most_slot_points))
        throw Error(tr("a free curve needs from 3 to {0} points", most_slot_points));
    for (size_t i = 0; i < points.size() - (slot.is_loop() ? 0 : 1); ++i)
        if (distance(points[i], points[(i + 1) % points.size()]) < range::positive_length.low)
            throw Error(tr("two of its points are in one place"));
    if (slot.shape == SlotShape::arc && (distance(points[0], points[2]) < range::positive_length.low ||
                                         std::abs(sweep_through(points[0], points[1], points[2])) > radians(355)))
        throw Error(tr("its arc would be a whole circle"));
}

struct PinSlotKind {
    static constexpr Identity identity =
        Identity{"slot", "slots", translatable("Slot"), "slot", rgb(0x94a3b8), 12}.since(2);
    static constexpr None variety{}, rescale{}, carry_joints{};

    static Properties<PinSlot> properties() {
        return {
            needed<&PinSlot::pin>("pin"),
            needed<&PinSlot::target>("target"),
            stored<&PinSlot::shape>("shape", translatable("Shape"))
                .one_of({{"straight", translatable("Straight")},
                         {"arc", translatable("Arc")},
                         {"curve", translatable("Free curve")}})
                .shapes(),
            stored_list<&PinSlot::points, point_properties>("points", "point").shapes(),
            stored<&PinSlot::closed>("closed", translatable("Closed loop")).shapes().when([](const PinSlot& slot) {
                return slot.shape == SlotShape::curve;
            }),
            stored<&PinSlot::has_ends>("ends", translatable("Stop at the ends")).shapes().when([](const PinSlot& slot) {
                return !slot.is_loop();
            }),
            friction_property<PinSlot>(),
            stored<&PinSlot::width>("width").measures(Quantity::length, range::optional_length, {0, 4}),
        };
    }

    static void check(const PinSlot& slot, const Surroundings& scene) {
        if (!scene.has(slot.target, Trait::body | Trait::slides) && scene.get<Joint>(slot.target) == nullptr)
            throw Error(tr("a slot must be in a body or a slider, or on a pivot"));
        if (std::ranges::count(scene.joints_of(slot.target), slot.pin) > 0)
            throw Error(tr("its pin belongs to the part that it is in"));
        check_slot_points(slot);
    }

    static std::vector<JointRef> joints(const PinSlot& slot) { return {slot.pin}; }
    static Frame frame(const PinSlot& slot, const Surroundings& scene) { return {scene.position(slot.pin)}; }

    static Box bounds(const PinSlot& slot, const Surroundings& scene) {
        Box box;
        for (const Vec2 point : placed(polyline_of(slot_line(slot)), scene.frame_of(slot.target)))
            box.add(point, slot_radius(scene, slot) + slot_rim(scene));
        return box;
    }

    static void add_terms(const PinSlot& slot, const Surroundings& scene, BlueprintBuilder& out) {
        const Id self = out.owner();
        const Id compass = slot_compass(scene, slot);
        CarriedContour line{std::make_shared<const Contour>(slot_line(slot)),
                            out.term_point(scene.joints_of(slot.target)[0], compass ? Id(slot.target) : self)};
        if (compass)
            line.angle = turning_of(out, scene, compass).angle;
        if (crosses_itself(*line.contour))
            out.refuse(tr("{0} crosses itself, so its pin would not know which way to go.", scene.name_of(self)),
                       {self});

        const TermPoint pin = out.term_point(slot.pin, self);
        const size_t wall = out.keep_at({contour_term(Component::across, line, pin)}, 0);
        const Term travel = contour_term(Component::along, line, pin);
        if (slot.has_ends && !slot.is_loop())
            out.keep_between(travel, 0, line.contour->length());
        if (slot.friction > 0)
            out.add_friction({travel}, {self, Friction::OfRow{wall}, slot.friction});
    }

    static Gauge gauge(const PinSlot& slot, const Surroundings& scene, const Layout& layout, Id /*self*/) {
        const auto point = [&](JointRef joint) { return TermPoint{layout.joints.at(joint)}; };
        CarriedContour line{std::make_shared<const Contour>(slot_line(slot)), point(scene.joints_of(slot.target)[0])};
        if (const Id compass = slot_compass(scene, slot)) {
            const std::vector<JointRef> joints = scene.joints_of(compass);
            line.angle = scene.has(compass, Trait::wheel) ? angle_term(layout.rotors.at(compass), compass)
                                                          : wrapped_direction_term(point(joints[0]), point(joints[1]));
        }
        return {contour_term(Component::along, line, point(slot.pin))};
    }

    static void add_quantities(const PinSlot& slot, const Surroundings& /*scene*/, QuantityList& list) {
        list.add_sliding();
        list.add_effort("normal", tr("Force of the wall"));
        if (slot.friction > 0)
            add_friction_quantities(list, Quantity::force);
    }

    static Plotted plotted(const PinSlot& /*slot*/) { return {{"travel", "v", "normal"}, OutputRank::possible}; }

    static void adjust_fields(const PinSlot& slot, const Surroundings& /*scene*/, FieldList& list) {
        list.borrowed.emplace_back(slot.pin, "mass");
    }

    static void follow_up(PinSlot& slot, const Surroundings& /*scene*/, const PinSlot& before, std::string_view key) {
        if (key != "shape")
            return;
        const SlotShape wanted = slot.shape;
        slot = before;
        change_slot_shape(slot, wanted);
    }

    static Summary summary() { return {{"shape", "friction"}, translatable("Remove the slot")}; }

    /// It is as wide as a pin and its play. Where its target has no outline, this is a plate to screw to that.
    static Outline outline(const PinSlot& slot, const Surroundings& scene, const OutlineStyle& style, Id /*self*/) {
        const Frame frame = Frame{{}, 0, style.scale} * scene.frame_of(slot.target);
        const Contour line = slot_line(slot);
        const double radius = style.hole_diameter > 0 ? (style.hole_diameter + style.backlash) / 2
                                                      : slot_radius(scene, slot) * style.scale;
        const double metal = radius + std::max(slot_rim(scene) * style.scale, style.hole_diameter / 2);
        std::vector<Vec2> covered = placed(polyline_of(line), frame);
        covered.push_back(frame.origin);
        Outline result{{rounded_hull(std::move(covered), metal)}, {frame.origin}};
        for (std::vector<Vec2>& edge : edges_beside(line, radius / style.scale))
            result.contours.push_back(placed(std::move(edge), frame));
        result.cut_from = slot.target;
        return result;
    }
};

} // namespace

Definition<PinSlot> PinSlot::definition() {
    return define<PinSlot, PinSlotKind>();
}

Contour slot_line(const PinSlot& slot) {
    const std::vector<Vec2>& points = slot.points;
    if (slot.shape == SlotShape::curve)
        return curve_through(points, slot.closed);
    const Contour::Piece piece = slot.shape == SlotShape::arc ? arc_through(points[0], points[1], points[2])
                                                              : Contour::line(points[0], points[1]);
    return {std::vector{piece}, false};
}

double slot_radius(const Surroundings& scene, const PinSlot& slot) {
    return (slot.width > 0 ? slot.width : 0.9 * scene.part_size()) / 2;
}

double slot_rim(const Surroundings& scene) {
    return 0.45 * scene.part_size();
}

void change_slot_shape(PinSlot& slot, SlotShape shape) {
    const Contour line = slot_line(slot);
    const auto at = [&](double share) { return line.at(share * line.samples().back().place).position; };
    const Vec2 first = slot.points.front();
    const Vec2 last = slot.points.back();
    if (shape == SlotShape::straight)
        slot.points = {first, last};
    else if (shape == SlotShape::arc && slot.shape == SlotShape::straight) // or it would not look like one
        slot.points = {first, at(0.5) + perp(last - first) * 0.1, last};
    else if (shape == SlotShape::arc)
        slot.points = {first, at(slot.is_loop() ? 1.0 / 3 : 0.5), last};
    else if (slot.shape != SlotShape::curve)
        slot.points = {first, at(1.0 / 3), at(2.0 / 3), last};
    slot.closed = slot.is_loop() && shape == SlotShape::curve;
    slot.shape = shape;
}

} // namespace mw
