#include "model/parts/pawl.h"

#include "model/geometry/circles.h"
#include "model/geometry/polygons.h"
#include "model/parts/base/define.h"
#include "model/solver/terms/pawl_gap.h"

namespace mw {
namespace {

/// Why it cannot work, or nothing. One that moves may be out of reach for a while.
std::string pawl_trouble(const Pawl& pawl, const Surroundings& scene, Id self) {
    const Ratchet& ratchet = scene[pawl.ratchet];
    const double root = saw_teeth_of(ratchet).root_radius();
    const double apart = distance(scene.position(ratchet.centre), scene.position(pawl.hinge));
    if (apart <= ratchet.radius)
        return tr("The hinge of {0} must be outside the teeth of {1}.", scene.name_of(self),
                  scene.name_of(pawl.ratchet));
    if (std::hypot(pawl.length, root) > apart * (1 + 1e-9)) // it would pass through the wheel
        return tr("{0} is too long to catch the teeth of {1}.", scene.name_of(self), scene.name_of(pawl.ratchet));
    if (pawl.length <= apart - root && scene[pawl.hinge].fixed && scene[ratchet.centre].fixed)
        return tr("{0} is too short to reach the teeth of {1}.", scene.name_of(self), scene.name_of(pawl.ratchet));
    return {};
}

struct PawlKind {
    static constexpr Identity identity =
        Identity{"pawl", "pawls", translatable("Pawl"), "pawl", rgb(0xa78bfa), 45}.since(2);
    static constexpr None variety{}, adjust_fields{}, follow_up{}, rescale{}, gauge{}, carry_joints{};

    static Properties<Pawl> properties() {
        return {
            needed<&Pawl::hinge>("hinge"),
            needed<&Pawl::ratchet>("ratchet"),
            stored<&Pawl::length>("length", translatable("Length"))
                .measures(Quantity::length, range::positive_length, {0.5, 15})
                .shapes(),
        };
    }

    static void check(const Pawl& pawl, const Surroundings& scene) {
        if (std::ranges::count(scene.joints_of(pawl.ratchet), pawl.hinge) > 0)
            throw Error(tr("a pawl cannot be hinged on its own wheel"));
    }

    static std::vector<JointRef> joints(const Pawl& pawl) { return {pawl.hinge}; }
    static Frame frame(const Pawl& pawl, const Surroundings& scene) { return {scene.position(pawl.hinge)}; }

    static Box bounds(const Pawl& pawl, const Surroundings& scene) {
        Box box;
        box.add(pawl_tip(scene, pawl));
        return box;
    }

    static void add_terms(const Pawl& pawl, const Surroundings& scene, BlueprintBuilder& out) {
        const Id self = out.owner();
        const Ratchet& ratchet = scene[pawl.ratchet];
        const TermPoint centre = out.term_point(ratchet.centre, pawl.ratchet);
        const TermPoint hinge = out.term_point(pawl.hinge, self);
        if (std::string trouble = pawl_trouble(pawl, scene, self); !trouble.empty()) {
            out.refuse(std::move(trouble), {self, pawl.ratchet});
            return;
        }
        const Term wheel = turning_of(out, scene, pawl.ratchet).angle;
        const size_t row =
            out.add_stop({pawl_term(out.equations(), centre, wheel, hinge, saw_teeth_of(ratchet), pawl.length)},
                         SumRow::Sense::at_least, 0);
        out.add(Pickup{
            self, [row](const Vector& /*q*/, std::span<const double> multipliers) { return 0 - multipliers[row]; }});
    }

    static void add_quantities(const Pawl& /*pawl*/, const Surroundings& /*scene*/, QuantityList& list) {
        list.add(
            {"thrust", tr("Thrust"), Quantity::force, Topic::forces, [](const Reading& it) { return it.meter(0); }});
    }

    static Plotted plotted(const Pawl& /*pawl*/) { return {{"thrust"}}; }

    static Outline outline(const Pawl& pawl, const Surroundings& scene, const OutlineStyle& style, Id /*self*/) {
        const double radius = std::max(0.6 * scene.part_size(), style.hole_diameter / style.scale);
        return {{placed(pawl_contour(scene, pawl, radius), {{}, 0, style.scale})},
                {scene.position(pawl.hinge) * style.scale}};
    }
};

} // namespace

Definition<Pawl> Pawl::definition() {
    return define<Pawl, PawlKind>();
}

Vec2 pawl_tip(const Surroundings& scene, const Pawl& pawl) {
    const Frame wheel = scene.frame_of(pawl.ratchet);
    return wheel.to_world(
        saw_teeth_of(scene[pawl.ratchet]).riding_tip(wheel.to_local(scene.position(pawl.hinge)), pawl.length));
}

std::vector<Vec2> pawl_contour(const Surroundings& scene, const Pawl& pawl, double radius) {
    // A claw: both edges bow away from the wheel, so that only the point touches it.
    const double length = std::max(pawl.length, 1.5 * radius);
    const double outwards = scene[pawl.ratchet].clockwise ? 1 : -1;
    std::vector<Vec2> claw = arc_points({}, radius, pi / 2, 1.2 * pi);
    const auto add_bow = [&](Vec2 from, Vec2 towards, Vec2 to) {
        constexpr int steps = 10;
        for (int i = 1; i < steps; ++i)
            claw.push_back(
                lerp(lerp(from, towards, 1.0 * i / steps), lerp(towards, to, 1.0 * i / steps), 1.0 * i / steps));
    };
    add_bow(claw.back(), {0.6 * length, 0.3 * radius}, {length, 0});
    claw.push_back({length, 0});
    add_bow(claw.back(), {0.8 * length, 1.5 * radius}, claw.front());
    for (Vec2& point : claw)
        point.y *= outwards;
    const Vec2 hinge = scene.position(pawl.hinge);
    return placed(std::move(claw), {hinge, angle_of(pawl_tip(scene, pawl) - hinge)});
}

} // namespace mw
