#include "model/solver/rows.h"

namespace mw {
namespace {

double* write(double* out, std::initializer_list<Vec2> parts) {
    for (const Vec2 part : parts) {
        *out++ = part.x;
        *out++ = part.y;
    }
    return out;
}

} // namespace

double Term::value(const Vector& q) const {
    if (measure == Measure::coordinate)
        return weight * q[slot];
    const Vec2 d = b.in(q)-a.in(q);
    if (measure == Measure::direction)
        return weight * unwrap(angle_of(d), q[slot]);
    return weight * dot(p.in(q)-from.in(q), measure == Measure::along ? unit(d) : perp(unit(d)));
}

std::vector<Slot> Term::slots() const {
    if (measure == Measure::coordinate)
        return {slot};
    if (measure == Measure::direction)
        return {a.x, a.x + 1, b.x, b.x + 1};
    return {a.x, a.x + 1, b.x, b.x + 1, from.x, from.x + 1, p.x, p.x + 1};
}

double* Term::gradient(const Vector& q, double* out) const {
    if (measure == Measure::coordinate) {
        *out = weight;
        return out + 1;
    }
    const Vec2 d = b.in(q)-a.in(q);
    const Vec2 turn = dot(d, d) > 0 ? perp(d) * (weight / dot(d, d)) : Vec2{};
    if (measure == Measure::direction)
        return write(out, {-turn, turn});
    // Moving a or b turns the axis, and the axis's derivative by its angle is perp(axis).
    const Vec2 axis = measure == Measure::along ? unit(d) : perp(unit(d));
    const double lever = dot(p.in(q)-from.in(q), perp(axis));
    return write(out, {-turn * lever, turn * lever, -axis * weight, axis * weight});
}

double Term::rate(const Vector& q, const Vector& v) const {
    double sum = 0;
    for_each_slot(q, [&](Id, Slot at, double slope) { sum += slope * v[at]; });
    return sum;
}

double Term::curvature(const Vector& q, const Vector& v) const {
    const Vec2 d = measure == Measure::coordinate ? Vec2{} : b.in(q)-a.in(q);
    if (d == Vec2{})
        return 0;
    const Vec2 d_rate = b.in(v)-a.in(v);
    const double omega = cross(d, d_rate) / dot(d, d);
    const double alpha = -2 * omega * dot(d, d_rate) / dot(d, d);
    if (measure == Measure::direction)
        return weight * alpha;
    // The Coriolis, Euler and centripetal terms of a point seen from the turning axis.
    const Vec2 axis = measure == Measure::along ? unit(d) : perp(unit(d));
    const Vec2 r = p.in(q)-from.in(q);
    return weight * (dot((p.in(v)-from.in(v)) * (2 * omega) + r * alpha, perp(axis)) - omega * omega * dot(r, axis));
}

double SumRow::value(const Vector& q) const {
    double sum = 0;
    for (const Term& term : terms)
        sum += term.value(q);
    return sum;
}

double SumRow::rate_at(const Vector& q, const Vector& v) const {
    double sum = 0;
    for (const Term& term : terms)
        sum += term.rate(q, v);
    return sum;
}

} // namespace mw
