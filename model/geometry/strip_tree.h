// Finds the distance between two shapes in any places, quickly however many corners they have.
#pragma once

#include "model/geometry/region.h"

namespace mw {

/// A Frame with its sine and cosine worked out.
struct Placing {
    Vec2 origin;
    Vec2 axis{1, 0};

    static Placing of(const Frame& frame) { return {frame.origin, polar(frame.scale, frame.angle)}; }
    Vec2 operator()(Vec2 point) const { return origin + turned(point, axis); }
    Vec2 undo(Vec2 point) const { return turned(point - origin, {axis.x, -axis.y}) / dot(axis, axis); }
};

/// Each node is a stretch of the edge, which lies within a known width of its chord. Widths are not scaled with it.
class StripTree {
public:
    /// It is taken as up to `tolerance` larger than it is.
    StripTree(const Region& region, double tolerance);
    /// All within `radius` of a segment, which may be a point.
    StripTree(Vec2 a, Vec2 b, double radius);

    /// Of a circle round it, less the padding that is not scaled.
    Vec2 centre() const { return centre_; }
    double reach() const { return reach_; }
    double padding() const { return padding_; }

    /// At most the distance between their edges. It is that distance where this is under `exact_below`, and else at
    /// least half of it.
    friend double gap_between(const StripTree& a, const Placing& at_a, const StripTree& b, const Placing& at_b,
                              double exact_below);
    /// Whether a part of the other lies wholly inside it, given that their edges do not cross.
    bool encloses(const Placing& at, const StripTree& other, const Placing& other_at) const;

private:
    struct Node {
        Vec2 from;
        Vec2 to;
        double width = 0;
        /// The first of its two halves, or 0.
        size_t halves = 0;
    };
    struct GapSearch;

    void split(size_t node, std::span<const Vec2> points);

    std::vector<Node> nodes_;
    std::vector<size_t> roots_;
    std::vector<Boundary> loops_;
    double padding_ = 0;
    Vec2 centre_;
    double reach_ = 0;
};

} // namespace mw
