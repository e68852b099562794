// The way that a taut belt takes: straight spans, and the arcs between them.
#pragma once

#include "model/core/plane.h"

namespace mw {

struct Sheave {
    Vec2 centre;
    /// Positive if the belt goes round it counter-clockwise, and 0 for a point.
    double radius = 0;

    /// Where the belt is on it while it runs in `direction`.
    Vec2 touched_at(double direction) const { return centre - perp(polar(radius, direction)); }
};

/// A common tangent of two sheaves. With d from centre to centre and e the second radius less the first,
/// its length is L = √(|d|² - e²) and its direction that of d less atan(e / L).
struct BeltSpan {
    BeltSpan(Vec2 offset, double radius_change);

    double length;
    double direction;
};

struct BeltPath {
    /// There must be at least two sheaves.
    BeltPath(std::vector<Sheave> passed, bool endless);

    std::vector<Sheave> sheaves;
    /// Each begins at the sheave with the same index.
    std::vector<BeltSpan> spans;
    /// The angle of the arc on each sheave: 0 at an end or a point, and negative where the belt passes by.
    std::vector<double> wraps;

    size_t after(size_t sheave) const { return (sheave + 1) % sheaves.size(); }
    size_t before(size_t sheave) const { return (sheave + sheaves.size() - 1) % sheaves.size(); }
    bool is_end(size_t sheave) const { return spans.size() < sheaves.size() && sheave % spans.size() == 0; }
    Vec2 start_of(size_t span) const { return sheaves[span].touched_at(spans[span].direction); }
    Vec2 end_of(size_t span) const { return sheaves[after(span)].touched_at(spans[span].direction); }
    /// Without what is wound up on the sheaves at its ends.
    double length() const;
};

/// The edge of a sprocket about the origin, with the seat of a roller on the x axis.
std::vector<Vec2> sprocket_outline(double pitch_radius, int teeth);
/// Of a chain's roller, in pitches.
inline constexpr double chain_roller_radius = 0.27;

} // namespace mw
