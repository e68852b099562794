#include "model/synthesis/textbook/algebra.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace mw::textbook {
namespace {

/// Gram-Schmidt, done twice, which leaves only rounding error along the basis.
void extend_basis(std::vector<Row>& basis, Row vector) {
    for (int pass = 0; pass < 2; ++pass)
        for (const Row& known : basis)
            vector -= known * Row(known * vector).sum();
    if (const double length = std::sqrt(Row(vector * vector).sum()); length > 1e-10)
        basis.emplace_back(vector / length);
}

/// Of at most the fourth degree, with the constant first.
Row product(const Row& a, const Row& b) {
    Row result(5);
    for (size_t i = 0; i < 5; ++i)
        for (size_t k = 0; i + k < 5; ++k)
            result[i + k] += a[i] * b[k];
    return result;
}

template <class Coefficients>
double value_at(const Coefficients& coefficients, double t) {
    double value = 0;
    for (size_t i = coefficients.size(); i-- > 0;)
        value = value * t + coefficients[i];
    return value;
}

/// A form at e0 + t·e1 + z·e2, as a·z² + b(t)·z + c(t).
struct Conic {
    Conic(QuadraticForm form, const std::vector<Row>& e) : a(form(e[2])) {
        const auto mixed = [&](size_t i, size_t k) { return form(e[i] + e[k]) - form(e[i]) - form(e[k]); };
        b = {mixed(0, 2), mixed(1, 2), 0, 0, 0};
        c = {form(e[0]), mixed(0, 1), form(e[1]), 0, 0};
    }

    double a;
    Row b;
    Row c;
};

} // namespace

std::vector<Row> null_space(const std::vector<Row>& rows, size_t dimensions) {
    std::vector<Row> basis;
    for (const Row& row : rows)
        extend_basis(basis, row);
    const auto rank = std::ssize(basis);
    std::minstd_rand random; // its sequence is fixed by the standard
    for (size_t tries = 0; basis.size() < dimensions && tries < 2 * dimensions; ++tries) {
        Row any(dimensions);
        for (double& entry : any)
            entry = static_cast<double>(random() % 10007) / 10007 - 0.5;
        extend_basis(basis, any);
    }
    return {basis.begin() + rank, basis.end()};
}

double bisected(const std::function<double(double)>& function, double low, double high) {
    const bool rises = function(low) < 0;
    for (int i = 0; i < 200; ++i) {
        const double middle = (low + high) / 2;
        if (middle == low || middle == high)
            break;
        ((function(middle) < 0) == rises ? low : high) = middle;
    }
    return low;
}

std::vector<double> real_roots(std::vector<double> coefficients) {
    while (!coefficients.empty() && coefficients.back() == 0)
        coefficients.pop_back();
    if (coefficients.size() < 2)
        return {};
    // It is monotonic between the roots of its derivative, and has none beyond Cauchy's bound.
    std::vector<double> slope;
    double bound = 1;
    for (size_t i = 1; i < coefficients.size(); ++i) {
        slope.push_back(static_cast<double>(i) * coefficients[i]);
        bound = std::max(bound, 1 + std::abs(coefficients[i - 1] / coefficients.back()));
    }
    std::vector<double> ends = real_roots(std::move(slope));
    ends.push_back(bound);
    const auto value = [&](double t) { return value_at(coefficients, t); };
    std::vector<double> roots;
    double low = -bound;
    for (const double high : ends) {
        if ((value(low) < 0) != (value(high) < 0))
            roots.push_back(bisected(value, low, high));
        low = high;
    }
    return roots;
}

std::vector<Row> common_zeros(QuadraticForm first, QuadraticForm second, const std::vector<Row>& basis) {
    // Taking out z² leaves linear(t)·z + constant(t) = 0, and taking out z as well leaves their resultant, a quartic.
    const Conic f(first, basis);
    const Conic g(second, basis);
    const Row linear = f.a * g.b - g.a * f.b;
    const Row constant = f.a * g.c - g.a * f.c;
    const Row resultant = product(constant, constant) - product(linear, product(f.b, g.c) - product(g.b, f.c));
    std::vector<Row> zeros;
    for (const double t : real_roots({std::begin(resultant), std::end(resultant)}))
        zeros.emplace_back((basis[0] + t * basis[1]) * value_at(linear, t) - basis[2] * value_at(constant, t));
    return zeros;
}

} // namespace mw::textbook
