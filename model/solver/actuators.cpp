#include "model/solver/actuators.h"

namespace mw {
namespace {

/// In strides a second: about 95,000 rpm.
constexpr double fastest = 1e4;

double finite_or_zero(double value, Id owner, Notices& notices) {
    if (std::isfinite(value))
        return value;
    report(notices, {Notice::Kind::bad_formula, {owner}});
    return 0;
}

} // namespace

double Drive::travel(double from, double duration, Notices& notices) const {
    const double wanted = sense * finite_or_zero(profile.travel(from, duration), id, notices);
    const double most = fastest * stride * duration;
    if (std::abs(wanted) > most + 1e-9 * stride)
        report(notices, {Notice::Kind::speed_capped, {id}});
    return wanted * blocked > 0 ? 0 : std::clamp(wanted, -most, most);
}

double Drive::speed(double t) const {
    const double wanted = sense * profile.speed(t);
    return !std::isfinite(wanted) || wanted * blocked > 0 ? 0 : std::clamp(wanted, -fastest * stride, fastest * stride);
}

double Drive::acceleration(double t) const {
    const double wanted = sense * profile.speed(t);
    const bool follows_profile = wanted == 0 ? blocked == 0 : speed(t) == wanted;
    const double change = follows_profile ? sense * profile.acceleration(t) : 0;
    return std::isfinite(change) ? change : 0;
}

Load::Load(const Object& force) : id(force.id), target(std::get<Force>(force.part).target) {
    const auto& part = std::get<Force>(force.part);
    constant = polar(part.magnitude, part.direction);
    if (!part.formula_x.empty())
        x.emplace(part.formula_x);
    if (!part.formula_y.empty())
        y.emplace(part.formula_y);
}

Vec2 Load::at(double t, Notices& notices) const {
    return {x ? finite_or_zero((*x)(t), id, notices) : constant.x,
            y ? finite_or_zero((*y)(t), id, notices) : constant.y};
}

double Twist::at(double t, Notices& notices) const {
    return formula ? finite_or_zero((*formula)(t), id, notices) : constant;
}

void Applied::total(const Vector& q, const Vector& v, double t, Notices& notices, Vector& forces) const {
    forces = weight;
    const auto add = [&](Id, Slot slot, double force) { forces[slot] += force; };
    for_each_push(q, t, notices, add);
    for_each_pull(q, v, add);
}

} // namespace mw
