// The little algebra that exact synthesis needs: null spaces, and where two conics meet.
#pragma once

#include <functional>
#include <valarray>
#include <vector>

namespace mw::textbook {

using Row = std::valarray<double>;

/// An orthonormal basis of the vectors that are perpendicular to `rows`, whose entries are about 1 in size. It is in
/// general position: none of its vectors lines up with an axis, or with a symmetry of the rows, unless it must.
std::vector<Row> null_space(const std::vector<Row>& rows, size_t dimensions);

/// Where a polynomial changes sign, in rising order. The constant comes first.
std::vector<double> real_roots(std::vector<double> coefficients);

/// A point between two at which `function` has opposite signs, to the last digit.
double bisected(const std::function<double(double)>& function, double low, double high);

using QuadraticForm = double (*)(const Row&);
/// The real directions, in the span of three vectors in general position, along which both forms vanish: at most four.
std::vector<Row> common_zeros(QuadraticForm first, QuadraticForm second, const std::vector<Row>& basis);

} // namespace mw::textbook
