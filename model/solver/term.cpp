#include "model/solver/term.h"

#include <stdexcept>

namespace mw {

Measure::Measure(std::initializer_list<TermPoint> points, const std::vector<Input>& others) {
    const size_t count = 2 * points.size() + others.size();
    if (count > most_inputs)
        throw std::length_error("a measure has more inputs than Measure::most_inputs");
    inputs_.reserve(count);
    for (const auto& [point, bearer] : points) {
        inputs_.push_back({point.x, bearer});
        inputs_.push_back({point.x + 1, bearer});
    }
    inputs_.insert(inputs_.end(), others.begin(), others.end());
}

void Measure::write(std::span<double> out, std::initializer_list<Vec2> gradients) {
    size_t i = 0;
    for (const Vec2 gradient : gradients) {
        out[i++] = gradient.x;
        out[i++] = gradient.y;
    }
}

double Term::rate(const Vector& q, const Vector& v) const {
    double sum = 0;
    for_each_slot(q, [&](Id, Slot at, double slope) { sum += slope * v[at]; });
    return sum;
}

double SumRow::value(const Vector& q) const {
    double sum = 0;
    for (const Term& term : terms)
        sum += term.value(q);
    return sum;
}

double SumRow::residual(const Vector& q) const {
    double sum = -target;
    double magnitude = std::abs(target);
    for (const Term& term : terms) {
        const double share = term.value(q);
        sum += share;
        magnitude += std::abs(share);
    }
    return std::abs(sum) < 4 * std::numeric_limits<double>::epsilon() * magnitude ? 0 : sum;
}

double SumRow::rate_at(const Vector& q, const Vector& v) const {
    double sum = 0;
    for (const Term& term : terms)
        sum += term.rate(q, v);
    return sum;
}

double SumRow::curvature(const Vector& q, const Vector& v) const {
    double sum = 0;
    for (const Term& term : terms)
        sum += term.coordinate ? 0 : term.curvature(q, v);
    return sum;
}

void SumRow::push(const Vector& q, double force, Vector& forces) const {
    for (const Term& term : terms)
        term.for_each_slot(q, [&](Id, Slot slot, double slope) { forces[slot] += slope * force; });
}

} // namespace mw
