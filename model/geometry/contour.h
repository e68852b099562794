// A curve that something runs along or against, such as a slot or a cam. It is made of pieces that are given exactly,
// and finds its nearest and farthest points on them to rounding error. Its samples only say where to look.
#pragma once

#include "model/core/plane.h"

#include <functional>

namespace mw {

class Spline;

/// A point of a contour, which is gone through by some parameter.
struct ContourPoint {
    Vec2 position;
    /// Of length 1.
    Vec2 tangent;
    /// How fast the position moves along the tangent, and how fast that turns counter-clockwise. Only an envelope that
    /// folds over itself moves backwards.
    double speed = 0;
    double turn = 0;

    /// From a position and its first two derivatives.
    static ContourPoint of(Vec2 position, Vec2 first, Vec2 second);
    /// To the right, which is out of a loop that runs counter-clockwise.
    Vec2 normal() const { return -perp(tangent); }
};

/// A place on it is the index of a piece plus a share of that.
class Contour {
public:
    struct Piece {
        /// For a share from 0 to 1.
        std::function<ContourPoint(double)> at;
        /// So many stretches are each nearly straight.
        int stretches = 16;
    };
    /// The nearest point to another. An open contour goes straight on beyond its ends.
    struct Foot {
        double place = 0;
        ContourPoint point;
        /// Along the normal.
        double offset = 0;
        /// How far it is beyond an end; negative before the start.
        double beyond = 0;
    };
    struct Sample {
        double place = 0;
        ContourPoint point;
        /// From the start, along the contour.
        double length = 0;
    };

    /// Each piece starts where the one before ends, and there may be a corner.
    Contour(std::vector<Piece> pieces, bool closed);

    static Piece line(Vec2 from, Vec2 to);
    static Piece arc(Vec2 centre, double radius, double from, double sweep);
    static std::vector<Piece> pieces_of(const Spline& spline);

    bool is_closed() const { return closed_; }
    double length() const { return samples_.back().length; }
    /// A length over which its shape may change altogether.
    double grain() const { return grain_; }
    /// Both ends of every piece are among them.
    const std::vector<Sample>& samples() const { return samples_; }
    ContourPoint at(double place) const;
    double length_to(double place) const;

    Foot foot_of(Vec2 point) const;
    /// Where a flat face with this unit normal touches a loop that runs counter-clockwise.
    Foot farthest(Vec2 direction) const;

    bool has_corners() const { return !corners_.empty(); }
    /// The same for two places only if no corner is between them.
    int run_at(double place) const;

private:
    /// Of a function that is positive at a sample and not at the next, with its derivative by the place.
    using Aim = std::function<std::pair<double, double>(const ContourPoint&)>;

    Foot root_after(size_t sample, const Aim& aim) const;
    /// The sample is the last of a piece, and the next is the first of one.
    bool is_join(size_t sample) const;
    bool is_corner(size_t sample) const;
    const Sample& after(size_t sample) const { return samples_[(sample + 1) % samples_.size()]; }
    Foot foot_after(size_t sample, Vec2 point) const;

    std::vector<Piece> pieces_;
    bool closed_;
    std::vector<Sample> samples_;
    /// Their places, in order.
    std::vector<double> corners_;
    double grain_ = infinity;
    double longest_stretch_ = 0;
};

} // namespace mw
