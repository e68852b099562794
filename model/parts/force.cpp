#include "model/parts/force.h"

#include "model/parts/base/define.h"
#include "model/parts/base/loads.h"
#include "model/solver/terms/force_load.h"

namespace mw {
namespace {

/// The end of the bar that bears a body's mass, from its first joint. A wheel's is all on that joint.
JointRef mass_bar_end(const BlueprintBuilder& out, const Surroundings& scene, Id body,
                      std::span<const JointRef> joints) {
    if (scene.has(body, Trait::bar))
        return joints[1];
    return scene.has(body, Trait::wheel) ? Id() : out.far_end(ids_of(joints));
}

/// The shares that put a force at the centre of the mass that `target` and its joints have.
std::vector<ForceLoad::Share> centre_of_mass_shares(BlueprintBuilder& out, const Surroundings& scene, Id target) {
    const std::vector<JointRef> joints = scene.joints_of(target);
    const double own = scene.spread_of(target).value_or(Bulk{0}).mass;
    double total = own;
    for (const JointRef joint : joints)
        total += scene[joint].mass;

    std::vector<ForceLoad::Share> shares;
    shares.reserve(joints.size() + 2);
    for (const JointRef joint : joints)
        shares.push_back(
            {out.point(joint), Vec2{total > 0 ? scene[joint].mass / total : 1.0 / static_cast<double>(joints.size())}});
    if (own > 0) {
        const JointRef b = mass_bar_end(out, scene, target, joints);
        const Vec2 centre = b ? centre_on_bar(scene, target, joints[0], b) : Vec2{};
        shares.push_back({out.point(joints[0]), Vec2{1 - centre.x, centre.y} * (own / total)});
        if (b)
            shares.push_back({out.point(b), Vec2{centre.x, -centre.y} * (own / total)});
    }
    return shares;
}

ForceLaw law_of(BlueprintBuilder& out, const Surroundings& scene, const Force& force) {
    const Vec2 constant = polar(force.magnitude, force.direction);
    return {magnitude_of(out, scene, constant.x, force.formula_x),
            magnitude_of(out, scene, constant.y, force.formula_y),
            force.turns && has_frame_for_force(scene, force.target), duty_of(force)};
}

ForceLoad::Place place_of(BlueprintBuilder& out, const Surroundings& scene, const Force& force) {
    const bool has_frame = has_frame_for_force(scene, force.target);
    ForceLoad::Place place;
    if (force.at_centre || !has_frame)
        place.shares = centre_of_mass_shares(out, scene, force.target);
    else
        place = {.shares = {{out.point(scene.joints_of(force.target)[0]), Vec2{1, 0}}}, .arm = force.point};
    if (has_frame && (force.turns || place.arm != Vec2{})) { // what slides turns with its rail, which bears the moment
        const Id rail = scene.rail_of(force.target);
        place.angle = turning_of(out, scene, rail ? rail : Id(force.target)).angle;
    }
    return place;
}

Vec2 centre_of_mass_of(const Surroundings& scene, Id target) {
    const std::vector<JointRef> joints = scene.joints_of(target);
    const Bulk own = scene.spread_of(target).value_or(Bulk{0});
    double total = own.mass;
    Vec2 moment = scene.frame_of(target).to_world(scene.has(target, Trait::wheel) ? Vec2{} : own.centre) * own.mass;
    Vec2 middle;
    for (const JointRef joint : joints) {
        total += scene[joint].mass;
        moment += scene.position(joint) * scene[joint].mass;
        middle += scene.position(joint) / static_cast<double>(joints.size());
    }
    return total > 0 ? moment / total : middle;
}

struct ForceKind {
    static constexpr Identity identity{"force", "forces", translatable("Force"), "force", rgb(0xe5484d), 80};
    static constexpr None variety{}, bounds{}, add_quantities{}, plotted{};

    static Properties<Force> properties() {
        const auto has_constant = [](const Force& force) { return force.formula_x.empty() || force.formula_y.empty(); };
        const auto has_point = [](const Force& force) { return !force.at_centre; };
        return {
            stored<&Force::target>("target").depends(Dependence::required),
            stored<&Force::enabled>("enabled", translatable("Switched on")),
            stored<&Force::magnitude>("magnitude", translatable("Magnitude"))
                .measures(Quantity::force, {0, 1e12}, {1e-4, 100})
                .by_factors()
                .when(has_constant),
            stored<&Force::direction>("direction", translatable("Direction"))
                .measures(Quantity::angle, range::any, range::half_turn)
                .when(has_constant),
            working_stroke_property<Force>(),
            drives_stroke_property<Force>(),
            stored<&Force::turns>("turns", translatable("Turns with its part")).new_unless(false),
            stored<&Force::at_centre>("at-centre", translatable("At the centre of mass")).new_unless(true),
            stored<&Force::point, &Vec2::x>("point-x", translatable("Point, along"))
                .measures(Quantity::length, range::coordinate, {-10, 40})
                .new_unless(0.0)
                .when(has_point),
            stored<&Force::point, &Vec2::y>("point-y", translatable("Point, across"))
                .measures(Quantity::length, range::coordinate, {-25, 25})
                .new_unless(0.0)
                .when(has_point),
            stored<&Force::formula_x>("formula-x", translatable("Formula for x (N)")).as_formula(),
            stored<&Force::formula_y>("formula-y", translatable("Formula for y (N)")).as_formula(),
        };
    }

    static void check(const Force& force, const Surroundings& scene) {
        check_motion_formula(force.formula_x, scene.glossary());
        check_motion_formula(force.formula_y, scene.glossary());
    }

    static void add_terms(const Force& force, const Surroundings& scene, BlueprintBuilder& out) {
        if (!force.enabled)
            return;
        ForceLoad::Place place = place_of(out, scene, force);
        out.add(std::make_shared<ForceLoad>(out.owner(), force.target, std::move(place), law_of(out, scene, force)));
    }

    static void adjust_fields(const Force& force, const Surroundings& scene, FieldList& list) {
        if (!has_frame_for_force(scene, force.target))
            list.drop({"turns", "at-centre", "point-x", "point-y"});
    }

    /// The arrow stays as it is when what it is measured from changes.
    static void follow_up(Force& force, const Surroundings& scene, const Force& before, std::string_view key) {
        if (key == "turns")
            force.direction =
                std::remainder(force.direction + base_angle(scene, before) - base_angle(scene, force), 2 * pi);
        if (key == "at-centre")
            force.point =
                force.at_centre ? Vec2{} : scene.frame_of(force.target).to_local(point_of_action(scene, before));
    }

    static Summary summary() { return {{"magnitude", "direction", "working-stroke"}, translatable("Remove force")}; }

    static void rescale(Force& force, const Surroundings& scene, double factor) {
        force.magnitude *= factor;
        scale_formula(force.formula_x, scene.glossary(), factor, factor);
        scale_formula(force.formula_y, scene.glossary(), factor, factor);
    }
};

} // namespace

Definition<Force> Force::definition() {
    return define<Force, ForceKind>();
}

bool has_frame_for_force(const Surroundings& scene, Id target) {
    return scene.has(target, Trait::body | Trait::slides);
}

Vec2 point_of_action(const Surroundings& scene, const Force& force) {
    return force.at_centre || !has_frame_for_force(scene, force.target)
               ? centre_of_mass_of(scene, force.target)
               : scene.frame_of(force.target).to_world(force.point);
}

double base_angle(const Surroundings& scene, const Force& force) {
    return force.turns && has_frame_for_force(scene, force.target) ? scene.frame_of(force.target).angle : 0;
}

} // namespace mw
