#include "model/solver/load.h"

namespace mw {

double Magnitude::at(const Instant& now, Id owner, Notices& notices) const {
    if (!formula_)
        return constant_;
    std::vector<double> inputs(sensors_.size());
    std::ranges::transform(sensors_, inputs.begin(), [&](size_t sensor) { return now.sensors[sensor](now); });
    return finite_or_zero((*formula_)(now.t, inputs), owner, notices);
}

Vec2 Load::value(const Instant& now, Notices& notices) const {
    const Vec2 full = full_value(now, notices);
    if (duty_ == Duty::always)
        return full;
    double power = 0;
    double force_squared = 0;
    double speed_squared = 0;
    for_each_force(now.q, full, [&](Id, Slot slot, double force) {
        power += force * now.v[slot];
        force_squared += force * force;
        speed_squared += now.v[slot] * now.v[slot];
    });
    // A force across the motion does not resist it, whichever way its rounding error leans.
    const bool resists = power < -1e-9 * std::sqrt(force_squared * speed_squared);
    return resists == (duty_ == Duty::resisting) ? full : Vec2{};
}

bool AppliedForces::depend_on_speed() const {
    return std::ranges::any_of(loads, &Load::depends_on_speed);
}

void AppliedForces::evaluate(const Instant& now, Notices& notices, LoadValues& values) const {
    values.resize(loads.size());
    for (size_t i = 0; i < loads.size(); ++i)
        values[i] = loads[i]->value(now, notices);
}

void AppliedForces::for_each_load_force(const Vector& q, const LoadValues& values, const ForceVisitor& visit) const {
    for (size_t i = 0; i < loads.size(); ++i)
        loads[i]->for_each_force(q, values[i], visit);
}

void AppliedForces::for_each_element_force(const Vector& q, const Vector& v, const ForceVisitor& visit) const {
    for (const auto& element : elements)
        element->for_each_force(q, v, visit);
}

void AppliedForces::total(const Vector& q, const Vector& v, const LoadValues& values, Vector& forces) const {
    forces = weight;
    const ForceVisitor add = [&](Id, Slot slot, double force) { forces[slot] += force; };
    for_each_load_force(q, values, add);
    for_each_element_force(q, v, add);
}

} // namespace mw
