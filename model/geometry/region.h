// Areas of the plane that can be joined, cut and offset. They are exact to a thousandth of their unit, which suits
// millimetres.
#pragma once

#include "model/core/plane.h"

#include <span>
#include <vector>

namespace mw {

using Boundary = std::vector<Vec2>;

class Region {
public:
    Region() = default;
    /// Filled by the even-odd rule. They may cross.
    explicit Region(const std::vector<Boundary>& loops);

    /// All that any of them encloses.
    static Region covering(const std::vector<Boundary>& loops);
    /// Within the true circle.
    static Region disc(Vec2 centre, double radius);
    /// All within `radius` of the convex hull of the points.
    static Region around(std::vector<Vec2> points, double radius);
    /// All within `radius` of a line through the points.
    static Region along(const std::vector<Vec2>& line, double radius);
    static Region of(const Box& box);

    /// None crosses another. Those round metal run counter-clockwise, and those round holes clockwise.
    const std::vector<Boundary>& loops() const { return loops_; }
    bool empty() const { return loops_.empty(); }
    double area() const;
    Box bounds() const;
    /// Of all its loops.
    std::vector<Vec2> corners() const;
    /// The pieces that it would fall into, the smallest first.
    std::vector<Region> islands() const;
    bool contains(Vec2 point) const;
    Vec2 nearest_on_edge(Vec2 point) const;
    /// From the edge: positive inside, and negative outside.
    double depth_at(Vec2 point) const;

    Region operator+(const Region& other) const;
    Region operator-(const Region& other) const;
    Region operator&(const Region& other) const;
    /// With round corners. A negative distance shrinks it.
    Region grown(double distance) const;
    /// Without slivers, and without places where loops touch.
    Region tidied() const;
    Region placed(const Frame& frame) const;
    /// The outer edge of its largest island.
    Boundary largest_loop() const;

private:
    friend struct RegionBridge;
    std::vector<Boundary> loops_;
};

/// Positive if it runs counter-clockwise.
double signed_area(const Boundary& loop);
/// Enough corners to stay within 0.004 of the true circle.
int corners_for_circle(double radius);

} // namespace mw
