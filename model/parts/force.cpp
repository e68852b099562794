#include "model/parts/force.h"

#include "model/parts/base/define.h"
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

ForceLaw law_of(const Force& force) {
    const Vec2 constant = polar(force.magnitude, force.direction);
    return {{constant.x, force.formula_x}, {constant.y, force.formula_y}};
}

struct ForceKind {
    static constexpr Identity identity{"force", "forces", translatable("Force"), "force", rgb(0xe5484d), 80};
    static constexpr None variety{}, bounds{}, add_quantities{}, plotted{}, adjust_fields{}, follow_up{};

    static Properties<Force> properties() {
        const auto has_constant = [](const Force& force) { return force.formula_x.empty() || force.formula_y.empty(); };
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
            stored<&Force::formula_x>("formula-x", translatable("Formula for x (N)")).as_formula(),
            stored<&Force::formula_y>("formula-y", translatable("Formula for y (N)")).as_formula(),
        };
    }

    static void check(const Force& force, const Surroundings& /*scene*/) {
        check_time_formula(force.formula_x);
        check_time_formula(force.formula_y);
    }

    static void add_terms(const Force& force, const Surroundings& scene, BlueprintBuilder& out) {
        if (force.enabled)
            out.add(std::make_shared<ForceLoad>(out.owner(), force.target,
                                                centre_of_mass_shares(out, scene, force.target), law_of(force)));
    }

    static Summary summary() { return {{"magnitude", "direction"}, translatable("Remove force")}; }

    static void rescale(Force& force, const Surroundings& /*scene*/, double factor) {
        force.magnitude *= factor;
        scale_formula(force.formula_x, factor);
        scale_formula(force.formula_y, factor);
    }
};

} // namespace

Definition<Force> Force::definition() {
    return define<Force, ForceKind>();
}

} // namespace mw
