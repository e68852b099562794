#include "model/parts/torque.h"

#include "model/parts/base/define.h"
#include "model/parts/base/loads.h"
#include "model/solver/terms/torque_load.h"

namespace mw {
namespace {

struct TorqueKind {
    static constexpr Identity identity{"torque", "torques", translatable("Torque"), "torque", rgb(0xe5484d), 80};
    static constexpr None variety{}, bounds{}, add_quantities{}, plotted{}, adjust_fields{}, follow_up{};

    static Properties<Torque> properties() {
        return {
            stored<&Torque::target>("target").depends(Dependence::required),
            stored<&Torque::enabled>("enabled", translatable("Switched on")),
            stored<&Torque::magnitude>("magnitude", translatable("Torque"))
                .measures(Quantity::torque, {-1e12, 1e12}, {-0.02, 0.02})
                .when([](const Torque& torque) { return torque.formula.empty(); }),
            working_stroke_property<Torque>(),
            drives_stroke_property<Torque>(),
            stored<&Torque::formula>("formula", translatable("Formula (N·m)")).as_formula(),
        };
    }

    static void check(const Torque& torque, const Surroundings& scene) {
        check_motion_formula(torque.formula, scene.glossary());
    }

    static void add_terms(const Torque& torque, const Surroundings& scene, BlueprintBuilder& out) {
        if (torque.enabled)
            out.add(std::make_shared<TorqueLoad>(out.owner(), turning_of(out, scene, torque.target).angle,
                                                 magnitude_of(out, scene, torque.magnitude, torque.formula),
                                                 duty_of(torque)));
    }

    static Summary summary() { return {{"magnitude", "working-stroke"}, translatable("Remove torque")}; }

    static void rescale(Torque& torque, const Surroundings& scene, double factor) {
        torque.magnitude *= factor * factor;
        scale_formula(torque.formula, scene.glossary(), factor, factor * factor);
    }
};

} // namespace

Definition<Torque> Torque::definition() {
    return define<Torque, TorqueKind>();
}

} // namespace mw
