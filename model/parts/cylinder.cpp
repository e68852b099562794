#include "model/parts/cylinder.h"

#include "model/geometry/polygons.h"
#include "model/parts/base/define.h"

namespace mw {
namespace {

struct CylinderKind {
    static constexpr Identity identity =
        Identity{"cylinder", "cylinders", translatable("Cylinder"), "cylinder", rgb(0x5b7c99), 48}.since(2);
    static constexpr None variety{}, check{}, bounds{}, adjust_fields{}, follow_up{}, rescale{}, carry_joints{};

    static Properties<Cylinder> properties() {
        return {
            needed<&Cylinder::a>("a"),
            needed<&Cylinder::b>("b"),
            stored<&Cylinder::closed>("closed", translatable("Closed length"))
                .measures(Quantity::length, range::positive_length, {1, 40})
                .shapes(),
            stored<&Cylinder::stroke>("stroke", translatable("Stroke"))
                .measures(Quantity::length, range::positive_length, {0.5, 30})
                .shapes(),
            stored<&Cylinder::width>("width").measures(Quantity::length, range::optional_length, {0, 4}),
        };
    }

    static std::vector<JointRef> joints(const Cylinder& cylinder) { return {cylinder.a, cylinder.b}; }
    static Frame frame(const Cylinder& cylinder, const Surroundings& scene) {
        return frame_between(scene, cylinder.a, cylinder.b);
    }

    static void add_terms(const Cylinder& cylinder, const Surroundings& /*scene*/, BlueprintBuilder& out) {
        const TermPoint a = out.term_point(cylinder.a, out.owner());
        const TermPoint b = out.term_point(cylinder.b, out.owner());
        // A program may go to the very ends of the stroke, where rounding must not count as a blow on a stop.
        const double play = 2e-10 * out.size();
        out.keep_between(length_term(a, b), cylinder.closed - play, cylinder.open() + play);
    }

    static Gauge gauge(const Cylinder& cylinder, const Surroundings& /*scene*/, const Layout& layout, Id /*self*/) {
        return length_gauge(layout, cylinder.a, cylinder.b);
    }

    static void add_quantities(const Cylinder& cylinder, const Surroundings& scene, QuantityList& list) {
        list.add({"length", tr("Length"), Quantity::length, Topic::position, &Reading::value});
        list.add({"v", tr("Velocity"), Quantity::linear_speed, Topic::velocity, &Reading::rate});
        list.add({"a", tr("Acceleration"), Quantity::linear_acceleration, Topic::acceleration, &Reading::second_rate});
        // Its effort is a tension, as a link's is, but a cylinder is rated by its push.
        list.add({"force", tr("Force"), Quantity::force, Topic::forces, [](const Reading& it) { return -it.effort; }});
        list.add_pin_forces(scene, joints(cylinder));
    }

    static Plotted plotted(const Cylinder& /*cylinder*/) { return {{"length", "force"}, OutputRank::possible}; }

    /// A flat model of it: a bar that turns on the first joint, with a slot for the second that is the stroke long.
    static Outline outline(const Cylinder& cylinder, const Surroundings& scene, const OutlineStyle& style,
                           Id /*self*/) {
        const auto at = [&](double length) { return frame(cylinder, scene).to_world({length, 0}) * style.scale; };
        const double radius = std::max(cylinder.radius(scene.part_size()) * style.scale, style.hole_diameter);
        Outline cut{{rounded_hull({at(0), at(cylinder.open())}, radius)}, {at(0)}};
        cut.lacks_room = cylinder.closed * style.scale <= style.hole_diameter;
        if (style.hole_diameter > 0 && !cut.lacks_room)
            cut.contours.push_back(rounded_hull({at(cylinder.closed), at(cylinder.open())}, style.hole_diameter / 2));
        return cut;
    }
};

} // namespace

Definition<Cylinder> Cylinder::definition() {
    return define<Cylinder, CylinderKind>();
}

} // namespace mw
