#include "view/draw/load_values.h"

#include "model/analysis/load_sizes.h"
#include "model/scene/members.h"

namespace mw {
namespace {

/// In usual arrows.
constexpr double shortest_force_arrow = 0.25;
constexpr double longest_force_arrow = 2.5;

} // namespace

Inputs::Push push_of(const Scene& scene, const Object& load, const LoadMoment& moment) {
    const auto* force = load.as<Force>();
    const auto* torque = load.as<Torque>();
    const bool has_formula = !(force != nullptr ? force->formula_x + force->formula_y : torque->formula).empty();
    bool acts = *load_switch(load);
    if (moment.inputs != nullptr && moment.inputs->pushes.contains(load.id)) {
        if (has_formula)
            return moment.inputs->pushes.at(load.id);
        acts = moment.inputs->pushes.at(load.id).acts;
    }
    const auto value = [&](double constant, const std::string& formula) {
        return formula.empty() ? constant : formula_at_rest(scene, formula, moment.time);
    };
    if (force == nullptr)
        return {{value(torque->magnitude, torque->formula), 0}, acts};
    const Vec2 constant = polar(force->magnitude, force->direction);
    return {
        rotated({value(constant.x, force->formula_x), value(constant.y, force->formula_y)}, base_angle(scene, *force)),
        acts};
}

ArrowScale::ArrowScale(const Scene& scene, const LoadMoment& moment)
    : usual_force_(moment.inputs != nullptr && moment.inputs->usual_force ? *moment.inputs->usual_force
                                                                          : usual_force(scene)),
      usual_length_(usual_arrow(scene)) {}

double ArrowScale::length(double force) const {
    return usual_length_ * std::clamp(std::sqrt(force / usual_force_), shortest_force_arrow, longest_force_arrow);
}

double ArrowScale::force(double length) const {
    return to_two_digits(usual_force_ * std::pow(length / usual_length_, 2));
}

double to_two_digits(double value) {
    if (value <= 0)
        return 0;
    const double place = std::floor(std::log10(value)) - 1;
    const double step = std::pow(10.0, std::abs(place)); // a whole number, so that 0.3 comes out as it is typed
    return place < 0 ? std::round(value * step) / step : std::round(value / step) * step;
}

} // namespace mw
