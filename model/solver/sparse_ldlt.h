// Eigen's sparse LDLT for one fixed pattern, behind a copyable interface that keeps Eigen out of other headers.
#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace mw {

class SparseLdlt {
public:
    using Entry = std::pair<int, int>;

    /// The new place of each unknown, chosen to keep the factor sparse.
    static std::vector<int> ordering(int size, std::span<const Entry> entries);

    SparseLdlt();
    /// `entries` are (row, column) with row <= column, in any order and with repeats. The diagonal is always there.
    SparseLdlt(int size, std::span<const Entry> entries);
    /// A copy shares the pattern, and factorises the same values again when it first needs to.
    SparseLdlt(const SparseLdlt& other);
    SparseLdlt& operator=(const SparseLdlt& other);
    SparseLdlt(SparseLdlt&&) noexcept;
    SparseLdlt& operator=(SparseLdlt&&) noexcept;
    ~SparseLdlt();

    /// Where an entry lies in `values`.
    int place(Entry entry) const;
    std::span<double> values() { return values_; }

    void factorise();
    void solve_in_place(std::span<double> vector);
    /// The diagonal D.
    std::span<const double> pivots();

private:
    struct Pattern;
    struct Factor;
    Factor& factor();

    std::shared_ptr<const Pattern> pattern_;
    std::vector<double> values_;
    std::unique_ptr<Factor> factor_;
};

} // namespace mw
