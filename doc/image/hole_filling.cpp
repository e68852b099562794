#include "doc/image/hole_filling.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace mw {
namespace {

/// What the lines through a pixel of the hole have met.
struct Gathered {
    std::array<float, 3> colour{};
    float weight = 0;
    int lines = 0;

    void add(uint32_t value, float share) {
        for (unsigned i = 0; i < 3; ++i)
            colour.at(i) += share * static_cast<float>(value >> (8 * i) & 0xFFU);
        weight += share;
    }

    uint32_t mean() const {
        uint32_t value = 0xFF000000;
        for (unsigned i = 0; i < 3; ++i)
            value |= static_cast<uint32_t>(std::lround(colour.at(i) / weight)) << (8 * i);
        return value;
    }
};

class HoleFiller {
public:
    HoleFiller(Pixels& pixels, const std::vector<bool>& hole) : pixels_(pixels), hole_(hole), places_(hole.size()) {
        for (size_t i = 0; i < hole.size(); ++i) {
            places_[i] = static_cast<uint32_t>(gathered_.size());
            if (hole[i])
                gathered_.emplace_back();
        }
    }

    void cross_hole(int dx, int dy) {
        for (int y = 0; y < pixels_.height; ++y)
            for (int x = 0; x < pixels_.width; ++x)
                if (is_hole(x, y) && !is_hole(x - dx, y - dy))
                    cross_from(x, y, dx, dy);
    }

    void paint() {
        for (size_t i = 0; i < hole_.size(); ++i)
            if (hole_[i] && gathered_[places_[i]].lines >= 2)
                pixels_.values[i] = gathered_[places_[i]].mean();
    }

private:
    bool is_inside(int x, int y) const { return x >= 0 && y >= 0 && x < pixels_.width && y < pixels_.height; }
    size_t index(int x, int y) const {
        return static_cast<size_t>(y) * static_cast<size_t>(pixels_.width) + static_cast<size_t>(x);
    }
    bool is_hole(int x, int y) const { return is_inside(x, y) && hole_[index(x, y)]; }

    /// A little beyond the edge, which often has what is left of the slice's outline. Zero unless that is opaque.
    uint32_t paint_from(int x, int y, int dx, int dy) const {
        uint32_t found = 0;
        for (int step = 0; step < 4 && is_inside(x, y) && pixels_.at(x, y) >> 24U >= 250; ++step, x += dx, y += dy)
            found = pixels_.at(x, y);
        return found;
    }

    void cross_from(int x, int y, int dx, int dy) {
        int length = 0;
        while (is_hole(x + length * dx, y + length * dy))
            ++length;
        const uint32_t before = paint_from(x - dx, y - dy, -dx, -dy);
        const uint32_t after = paint_from(x + length * dx, y + length * dy, dx, dy);
        for (int i = 0; i < length && before != 0 && after != 0; ++i) {
            Gathered& own = gathered_[places_[index(x + i * dx, y + i * dy)]];
            own.add(before, 1.0F / static_cast<float>(i + 1));
            own.add(after, 1.0F / static_cast<float>(length - i));
            ++own.lines;
        }
    }

    Pixels& pixels_;
    const std::vector<bool>& hole_;
    /// For each pixel of the hole, its place in `gathered_`.
    std::vector<uint32_t> places_;
    std::vector<Gathered> gathered_;
};

} // namespace

void fill_hole(Pixels& pixels, const std::vector<bool>& hole) {
    HoleFiller filler(pixels, hole);
    for (const auto& [dx, dy] : {std::pair(1, 0), {0, 1}, {1, 1}, {1, -1}})
        filler.cross_hole(dx, dy);
    filler.paint();
}

} // namespace mw
