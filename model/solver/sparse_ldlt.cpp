#include "model/solver/sparse_ldlt.h"

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCholesky>

#include <algorithm>

namespace mw {
namespace {

using Matrix = Eigen::SparseMatrix<double>;

Matrix matrix_with(int size, std::span<const SparseLdlt::Entry> entries) {
    std::vector<Eigen::Triplet<double>> triplets;
    triplets.reserve(entries.size() + static_cast<size_t>(size));
    for (int i = 0; i < size; ++i)
        triplets.emplace_back(i, i, 1);
    for (const auto& [row, column] : entries)
        triplets.emplace_back(row, column, 1);
    Matrix matrix(size, size);
    matrix.setFromTriplets(triplets.begin(), triplets.end());
    return matrix;
}

} // namespace

struct SparseLdlt::Pattern {
    Matrix matrix;
};

/// The matrix comes ordered and as its upper triangle, so Eigen factorises it without making a permuted copy.
struct SparseLdlt::Factor {
    explicit Factor(const Matrix& pattern) : matrix(pattern) { solver.analyzePattern(matrix); }

    void update(std::span<const double> values) {
        std::ranges::copy(values, matrix.valuePtr());
        solver.factorize(matrix);
        diagonal = solver.vectorD();
    }

    /// Eigen's own `solve` multiplies by the reciprocals of the pivots, which rounds twice.
    void solve_in_place(Eigen::Map<Eigen::VectorXd> vector) const {
        solver.matrixL().solveInPlace(vector);
        vector.array() /= diagonal.array();
        solver.matrixU().solveInPlace(vector);
    }

    std::span<const double> pivots() const { return {diagonal.data(), static_cast<size_t>(diagonal.size())}; }

    Matrix matrix;
    Eigen::SimplicialLDLT<Matrix, Eigen::Upper, Eigen::NaturalOrdering<int>> solver;
    Eigen::VectorXd diagonal;
};

std::vector<int> SparseLdlt::ordering(int size, std::span<const Entry> entries) {
    if (size == 0)
        return {};
    Eigen::PermutationMatrix<Eigen::Dynamic, Eigen::Dynamic, int> old_places;
    Eigen::AMDOrdering<int>()(matrix_with(size, entries), old_places);
    std::vector<int> places(static_cast<size_t>(size));
    for (int i = 0; i < size; ++i)
        places[static_cast<size_t>(old_places.indices()[i])] = i;
    return places;
}

SparseLdlt::SparseLdlt() = default;
SparseLdlt::SparseLdlt(SparseLdlt&&) noexcept = default;
SparseLdlt& SparseLdlt::operator=(SparseLdlt&&) noexcept = default;
SparseLdlt::~SparseLdlt() = default;

SparseLdlt::SparseLdlt(int size, std::span<const Entry> entries) {
    if (size == 0)
        return;
    pattern_ = std::make_shared<Pattern>(Pattern{matrix_with(size, entries)});
    values_.resize(static_cast<size_t>(pattern_->matrix.nonZeros()));
}

SparseLdlt::SparseLdlt(const SparseLdlt& other) : pattern_(other.pattern_), values_(other.values_) {}

SparseLdlt& SparseLdlt::operator=(const SparseLdlt& other) {
    return *this = SparseLdlt(other);
}

int SparseLdlt::place(Entry entry) const {
    const Matrix& matrix = pattern_->matrix;
    const int* rows = matrix.innerIndexPtr();
    const int* starts = matrix.outerIndexPtr();
    return static_cast<int>(
        std::lower_bound(rows + starts[entry.second], rows + starts[entry.second + 1], entry.first) - rows);
}

void SparseLdlt::factorise() {
    if (!pattern_)
        return;
    if (!factor_)
        factor_ = std::make_unique<Factor>(pattern_->matrix);
    factor_->update(values_);
}

SparseLdlt::Factor& SparseLdlt::factor() {
    if (!factor_)
        factorise();
    return *factor_;
}

void SparseLdlt::solve_in_place(std::span<double> vector) {
    if (!pattern_)
        return;
    if (factor().solver.info() == Eigen::Success)
        factor().solve_in_place({vector.data(), static_cast<Eigen::Index>(vector.size())});
    else
        std::ranges::fill(vector, 0.0); // an exactly zero pivot: the caller sees no progress and tries another step
}

std::span<const double> SparseLdlt::pivots() {
    return pattern_ ? factor().pivots() : std::span<const double>();
}

} // namespace mw
