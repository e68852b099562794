#include "view/draw/load_values.h"

#include "model/core/formula.h"

#include <map>
#include <mutex>

namespace mw {
namespace {

/// Parsing a formula for every frame would be slow, so recent ones are kept.
double constant_or_formula(double constant, const std::string& formula, double time) {
    if (formula.empty())
        return constant;
    static std::mutex mutex;
    static std::map<std::string, Formula> parsed;
    const std::lock_guard lock(mutex);
    if (parsed.size() > 256)
        parsed.clear();
    const double value = parsed.try_emplace(formula, formula).first->second(time);
    return std::isfinite(value) ? value : 0;
}

} // namespace

Vec2 force_at(const Force& force, double time) {
    const Vec2 constant = polar(force.magnitude, force.direction);
    return {constant_or_formula(constant.x, force.formula_x, time),
            constant_or_formula(constant.y, force.formula_y, time)};
}

double torque_at(const Torque& torque, double time) {
    return constant_or_formula(torque.magnitude, torque.formula, time);
}

} // namespace mw
