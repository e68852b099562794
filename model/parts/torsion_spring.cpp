#include "model/parts/torsion_spring.h"

#include "model/parts/base/define.h"
#include "model/solver/terms/coil.h"

namespace mw {
namespace {

double angle_from_base(const Surroundings& scene, const TorsionSpring& spring) {
    return scene.frame_of(spring.target).angle - scene.frame_of(spring.base).angle;
}

/// Changes the whole turns, so that the twist is as near to `wanted` as the rest angle lets it be.
void wind_to(TorsionSpring& spring, const Surroundings& scene, double wanted) {
    const double more = std::round((wanted - twist_of(scene, spring)) / (2 * pi));
    spring.turns = static_cast<int>(std::clamp(spring.turns + more, -1e6, 1e6));
}

struct TorsionSpringKind {
    static constexpr Identity identity = Identity{"torsion-spring", "torsion-springs", translatable("Torsion spring"),
                                                  "torsion-spring", rgb(0x2fa66a),     60}
                                             .since(2);
    static constexpr None variety{}, bounds{}, adjust_fields{};

    static Properties<TorsionSpring> properties() {
        return {
            stored<&TorsionSpring::target>("target").depends(Dependence::required),
            stored<&TorsionSpring::stiffness>("stiffness", translatable("Stiffness"))
                .measures(Quantity::torsion_stiffness, {0, 1e12}, {1e-4, 10})
                .by_factors(),
            stored<&TorsionSpring::damping>("damping", translatable("Damper"))
                .measures(Quantity::torsion_damping, {0, 1e12}, {0, 0.002}),
            stored<&TorsionSpring::rest_angle>("rest-angle", translatable("Rest angle"))
                .measures(Quantity::angle, range::any, range::half_turn),
            stored<&TorsionSpring::turns>("turns", translatable("Wound up by turns"))
                .measures(Quantity::plain, {-1e6, 1e6}, {-5, 5}),
            stored<&TorsionSpring::base>("base", translatable("Relative to"))
                .depends(Dependence::attached)
                .none_means(translatable("The ground")),
        };
    }

    static void check(const TorsionSpring& spring, const Surroundings& /*scene*/) {
        if (spring.target.value == spring.base.value)
            throw Error(tr("both its ends are on one part"));
    }

    /// The twist follows the rest angle through any number of turns, and stays as it is with another base.
    static void follow_up(TorsionSpring& spring, const Surroundings& scene, const TorsionSpring& before,
                          std::string_view key) {
        const double twist = twist_of(scene, before);
        if (key == "rest-angle") {
            wind_to(spring, scene, twist + before.rest_angle - spring.rest_angle);
        } else if (key == "base") {
            spring.rest_angle += angle_from_base(scene, spring) - angle_from_base(scene, before);
            wind_to(spring, scene, twist);
        }
    }

    static void add_terms(const TorsionSpring& spring, const Surroundings& scene, BlueprintBuilder& out) {
        const Turning own = turning_of(out, scene, spring.target);
        std::vector terms{own.angle};
        if (spring.base)
            terms.push_back(turning_of(out, scene, spring.base).angle.times(-1));
        double rest = -twist_of(scene, spring);
        for (const Term& term : terms)
            rest += out.start_value(term);
        out.add(std::make_shared<Coil>(out.owner(), terms, own.lever,
                                       Coil::Constants{rest, spring.stiffness, spring.damping}));
    }

    static void add_quantities(const TorsionSpring& spring, const Surroundings& scene, QuantityList& list) {
        list.sources = {spring.target};
        if (spring.base)
            list.sources.push_back(spring.base);
        list.derive = [spring, rest = angle_from_base(scene, spring) - twist_of(scene, spring)](SourceReadings ends) {
            Reading own{.value = ends[0]->value - rest, .rate = ends[0]->rate};
            if (spring.base) {
                own.value -= ends[1]->value;
                own.rate -= ends[1]->rate;
            }
            own.effort = -spring.stiffness * own.value - spring.damping * own.rate;
            return own;
        };
        list.add({"twist", tr("Twist"), Quantity::angle, Topic::detail, &Reading::value});
        list.add_effort("torque", tr("Torque"), Quantity::torque);
    }

    static Plotted plotted(const TorsionSpring& /*spring*/) { return {{"twist", "torque"}}; }

    static Summary summary() { return {{"stiffness", "rest-angle"}, translatable("Remove torsion spring")}; }

    static void rescale(TorsionSpring& spring, const Surroundings& /*scene*/, double factor) {
        spring.stiffness *= scale_of(Quantity::torsion_stiffness, factor);
        spring.damping *= scale_of(Quantity::torsion_damping, factor);
    }
};

} // namespace

Definition<TorsionSpring> TorsionSpring::definition() {
    return define<TorsionSpring, TorsionSpringKind>();
}

double twist_of(const Surroundings& scene, const TorsionSpring& spring) {
    const bool counts_turns =
        scene.has(spring.target, Trait::wheel) && (!spring.base || scene.has(spring.base, Trait::wheel));
    const double twist = angle_from_base(scene, spring) - spring.rest_angle;
    return (counts_turns ? twist : std::remainder(twist, 2 * pi)) + 2 * pi * spring.turns;
}

JointRef arbor_of(const Surroundings& scene, const TorsionSpring& spring) {
    const std::vector<JointRef> own = scene.joints_of(spring.target);
    const std::vector<JointRef> others = spring.base ? scene.joints_of(spring.base) : std::vector<JointRef>();
    const auto shared = std::ranges::find_if(
        own, [&](JointRef joint) { return spring.base ? std::ranges::count(others, joint) > 0 : scene[joint].fixed; });
    return shared != own.end() ? *shared : own[0];
}

} // namespace mw
