// A smooth curve through points, which may have corners.
#pragma once

#include "model/core/plane.h"

#include <array>

namespace mw {

struct Knot {
    Vec2 position;
    bool corner = false;
};

/// A cubic spline by chord length. Between two corners it is straight. A place on it is the index of a knot plus the
/// share of the span that follows.
class Spline {
public:
    /// A span that ends in a corner keeps bending as a parabola does, or runs out straight as a draughtsman's lath
    /// does.
    enum class Ends { parabolic, natural };

    /// Needs at least two knots.
    Spline(std::vector<Knot> knots, bool closed, Ends ends = Ends::parabolic);

    size_t spans() const { return closed_ ? knots_.size() : knots_.size() - 1; }
    Vec2 at(double place) const;
    /// Of the powers 0 to 3 of the share of a span.
    std::array<Vec2, 4> coefficients(size_t span) const;
    /// Places from its start to its end, every knot's among them, between which it is within `tolerance` of straight.
    std::vector<double> places(double tolerance) const;
    /// The place that is nearest to `point`.
    double nearest(Vec2 point) const;

private:
    size_t after(size_t knot) const { return (knot + 1) % knots_.size(); }
    /// The derivatives at the two ends of a span, by its share.
    std::pair<Vec2, Vec2> end_rates(size_t span) const;

    std::vector<Knot> knots_;
    bool closed_;
    /// The rate at a corner is the chord less this share of what the rate at the span's other end exceeds it by.
    double end_share_;
    /// The derivative by chord length at each knot that is no corner.
    std::vector<Vec2> slopes_;
};

} // namespace mw
