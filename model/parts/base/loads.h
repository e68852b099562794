// What forces and torques share: a size that may be a formula, and the stroke on which they act.
#pragma once

#include "model/core/stored.h"
#include "model/parts/base/formulas.h"
#include "model/parts/base/terms.h"

namespace mw {

/// An empty `formula` leaves the constant.
inline Magnitude magnitude_of(BlueprintBuilder& out, const Surroundings& scene, double constant,
                              const std::string& formula) {
    if (formula.empty())
        return Magnitude(constant);
    const Glossary glossary = scene.glossary();
    Formula parsed = compiled_formula(formula, glossary);
    std::vector<size_t> sensors;
    bool reads_speed = false;
    for (const std::string& name : parsed.inputs()) {
        sensors.push_back(out.sense(name));
        reads_speed = reads_speed || is_speed(glossary(name)->quantity);
    }
    return {std::move(parsed), std::move(sensors), reads_speed};
}

template <class Kind>
Load::Duty duty_of(const Kind& load) {
    return !load.on_working_stroke ? Load::Duty::always
           : load.drives_stroke    ? Load::Duty::driving
                                   : Load::Duty::resisting;
}

template <class Kind>
Property<Kind> working_stroke_property() {
    return stored<&Kind::on_working_stroke>("working-stroke", translatable("Only on the working stroke"))
        .new_unless(false);
}

template <class Kind>
Property<Kind> drives_stroke_property() {
    return stored<&Kind::drives_stroke>("drives-stroke", translatable("Reversed: it drives that stroke"))
        .new_unless(false)
        .when([](const Kind& load) { return load.on_working_stroke; });
}

} // namespace mw
