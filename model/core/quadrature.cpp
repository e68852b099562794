// Clenshaw-Curtis rules of 17 and 9 points, on whichever piece they disagree about most. Their nodes include the ends,
// near which a kink would escape every node of Gauss's rules.
#include "model/core/quadrature.h"

#include "model/core/plane.h"

#include <array>
#include <queue>

namespace mw {
namespace {

constexpr size_t gaps = 16;
constexpr size_t most_pieces = 8192;

/// For the nodes cos(π k / count), over a length of 1.
template <size_t count>
std::array<double, count + 1> chebyshev_weights() {
    std::array<double, count + 1> weights{};
    for (size_t k = 0; k <= count; ++k) {
        double sum = 1;
        for (size_t j = 1; j <= count / 2; ++j)
            sum -= (2 * j == count ? 1 : 2) * std::cos(2 * pi * static_cast<double>(j * k) / count) /
                   static_cast<double>(4 * j * j - 1);
        weights[k] = sum / count * (k == 0 || k == count ? 0.5 : 1);
    }
    return weights;
}

struct Piece {
    double from = 0;
    double to = 0;
    double value = 0;
    double doubt = 0;
    /// The integral of the function's magnitude.
    double bulk = 0;

    bool operator<(const Piece& other) const { return doubt < other.doubt; }
};

Piece piece_of(const std::function<double(double)>& function, double from, double to) {
    static const auto fine = chebyshev_weights<gaps>();
    static const auto coarse = chebyshev_weights<gaps / 2>();
    Piece piece{from, to};
    double rough = 0;
    for (size_t k = 0; k <= gaps; ++k) {
        const double share = (1 - std::cos(pi * static_cast<double>(k) / gaps)) / 2;
        const double area = function(std::lerp(from, to, share)) * (to - from);
        piece.value += fine[k] * area;
        piece.bulk += fine[k] * std::abs(area);
        rough += k % 2 == 0 ? coarse[k / 2] * area : 0;
    }
    piece.doubt = std::abs(piece.value - rough);
    return piece;
}

} // namespace

Integral integrate(const std::function<double(double)>& function, double from, double to) {
    Piece total = piece_of(function, from, to);
    // The finer rule is far better than the doubt says. Late times are themselves rounded, which sets a floor.
    const double lateness = std::abs(to) / std::max(std::abs(to - from), 1e-300);
    const double tolerance = 1e-11 + 1e-15 * std::min(lateness, 1e8);
    std::priority_queue<Piece> pieces;
    pieces.push(total);
    while (total.doubt > tolerance * total.bulk + 1e-15 && pieces.size() < most_pieces) {
        const Piece worst = pieces.top();
        pieces.pop();
        const double middle = (worst.from + worst.to) / 2;
        for (const Piece& half : {piece_of(function, worst.from, middle), piece_of(function, middle, worst.to)}) {
            total.value += half.value - worst.value / 2;
            total.doubt += half.doubt - worst.doubt / 2;
            total.bulk += half.bulk - worst.bulk / 2;
            pieces.push(half);
        }
    }
    return {total.value, !(total.doubt > 1e-4 * total.bulk + 1e-15)};
}

} // namespace mw
