#include "model/geometry/region.h"

#include "model/geometry/circles.h"
#include "model/geometry/polygons.h"

#include <clipper.hpp>

namespace mw {
namespace {

constexpr double region_grid = 1000;
constexpr double chord_error = 0.004;

ClipperLib::Path path_on_grid(const Boundary& loop) {
    ClipperLib::Path path;
    path.reserve(loop.size());
    for (const Vec2 point : loop)
        path.emplace_back(std::llround(point.x * region_grid), std::llround(point.y * region_grid));
    return path;
}

ClipperLib::Paths paths_on_grid(const std::vector<Boundary>& loops) {
    ClipperLib::Paths paths;
    std::ranges::transform(loops, std::back_inserter(paths), path_on_grid);
    return paths;
}

} // namespace

struct RegionBridge {
    static Region from(const ClipperLib::Paths& paths) {
        Region region;
        for (const ClipperLib::Path& path : paths) {
            if (path.size() < 3)
                continue;
            Boundary& loop = region.loops_.emplace_back();
            for (const ClipperLib::IntPoint& point : path)
                loop.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / region_grid);
        }
        return region;
    }

    static Region clipped(ClipperLib::ClipType how, const ClipperLib::Paths& subject, const ClipperLib::Paths& clip,
                          ClipperLib::PolyFillType fill = ClipperLib::pftEvenOdd) {
        ClipperLib::Clipper clipper;
        clipper.AddPaths(subject, ClipperLib::ptSubject, true);
        clipper.AddPaths(clip, ClipperLib::ptClip, true);
        ClipperLib::Paths result;
        clipper.Execute(how, result, fill, fill);
        return from(result);
    }

    static Region offset(const ClipperLib::Paths& paths, ClipperLib::JoinType joins, ClipperLib::EndType ends,
                         double distance) {
        ClipperLib::ClipperOffset offsetter(4, chord_error * region_grid);
        offsetter.AddPaths(paths, joins, ends);
        ClipperLib::Paths result;
        offsetter.Execute(result, distance * region_grid);
        return from(result);
    }
};

double signed_area(const Boundary& loop) {
    double twice = 0;
    for (size_t i = 2; i < loop.size(); ++i)
        twice += cross(loop[i - 1] - loop[0], loop[i] - loop[0]);
    return twice / 2;
}

int corners_for_circle(double radius) {
    const double needed = pi / std::acos(1 - std::min(chord_error / radius, 0.02));
    return 4 * static_cast<int>(std::ceil(std::min(needed, 2000.0) / 4));
}

Region::Region(const std::vector<Boundary>& loops)
    : Region(RegionBridge::clipped(ClipperLib::ctUnion, paths_on_grid(loops), {})) {}

Region Region::covering(const std::vector<Boundary>& loops) {
    ClipperLib::Paths paths = paths_on_grid(loops);
    for (ClipperLib::Path& path : paths)
        if (!ClipperLib::Orientation(path))
            ClipperLib::ReversePath(path);
    return RegionBridge::clipped(ClipperLib::ctUnion, paths, {}, ClipperLib::pftNonZero);
}

Region Region::disc(Vec2 centre, double radius) {
    return radius > 0 ? RegionBridge::from({path_on_grid(circle_points(centre, radius, corners_for_circle(radius)))})
                      : Region();
}

Region Region::around(std::vector<Vec2> points, double radius) {
    Boundary hull = convex_hull(std::move(points));
    const Region inside({hull});
    hull.push_back(hull.front());
    return inside + along(hull, radius);
}

Region Region::along(const std::vector<Vec2>& line, double radius) {
    return RegionBridge::offset({path_on_grid(line)}, ClipperLib::jtRound, ClipperLib::etOpenRound, radius);
}

Region Region::of(const Box& box) {
    return Region({Boundary{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}});
}

double Region::area() const {
    double sum = 0;
    for (const Boundary& loop : loops_)
        sum += signed_area(loop);
    return sum;
}

Box Region::bounds() const {
    Box box;
    for (const Boundary& loop : loops_)
        for (const Vec2 point : loop)
            box.add(point);
    return box;
}

std::vector<Vec2> Region::corners() const {
    std::vector<Vec2> all;
    for (const Boundary& loop : loops_)
        all.insert(all.end(), loop.begin(), loop.end());
    return all;
}

std::vector<Region> Region::islands() const {
    std::vector<Boundary> edges = loops_;
    std::erase_if(edges, [](const Boundary& loop) { return signed_area(loop) <= 0; });
    if (edges.size() == 1)
        return {*this};
    std::ranges::sort(edges, {}, signed_area);
    std::vector<Region> all;
    Region rest = *this;
    for (const Boundary& edge : edges) {
        all.push_back(rest & Region({edge}));
        rest = rest - Region({edge});
    }
    return all;
}

bool Region::contains(Vec2 point) const {
    return std::ranges::count_if(loops_, [&](const Boundary& loop) { return polygon_contains(loop, point); }) % 2 == 1;
}

Vec2 Region::nearest_on_edge(Vec2 point) const {
    Vec2 nearest{infinity, infinity};
    double least = infinity;
    for (const Boundary& loop : loops_) {
        for (size_t i = 0, before = loop.size() - 1; i < loop.size(); before = i++) {
            const Vec2 foot = nearest_on_segment(point, loop[before], loop[i]);
            if (const double square = dot(foot - point, foot - point); square < least) {
                least = square;
                nearest = foot;
            }
        }
    }
    return nearest;
}

double Region::depth_at(Vec2 point) const {
    return distance(point, nearest_on_edge(point)) * (contains(point) ? 1 : -1);
}

Region Region::operator+(const Region& other) const {
    return RegionBridge::clipped(ClipperLib::ctUnion, paths_on_grid(loops_), paths_on_grid(other.loops_));
}

Region Region::operator-(const Region& other) const {
    return RegionBridge::clipped(ClipperLib::ctDifference, paths_on_grid(loops_), paths_on_grid(other.loops_));
}

Region Region::operator&(const Region& other) const {
    return RegionBridge::clipped(ClipperLib::ctIntersection, paths_on_grid(loops_), paths_on_grid(other.loops_));
}

Region Region::grown(double distance) const {
    return distance == 0 ? *this
                         : RegionBridge::offset(paths_on_grid(loops_), ClipperLib::jtRound, ClipperLib::etClosedPolygon,
                                                distance);
}

Region Region::tidied() const {
    constexpr double hair = 0.003;
    const auto mitred = [](const Region& region, double distance) {
        return RegionBridge::offset(paths_on_grid(region.loops_), ClipperLib::jtMiter, ClipperLib::etClosedPolygon,
                                    distance);
    };
    ClipperLib::Paths paths = paths_on_grid(mitred(mitred(*this, -hair), hair).loops_);
    ClipperLib::CleanPolygons(paths, 2);
    std::erase_if(paths, [](const ClipperLib::Path& path) {
        return std::abs(ClipperLib::Area(path)) < 0.01 * region_grid * region_grid;
    });
    return RegionBridge::from(paths);
}

Region Region::placed(const Frame& frame) const {
    Region moved = *this;
    for (Boundary& loop : moved.loops_)
        loop = mw::placed(std::move(loop), frame);
    return moved;
}

Boundary Region::largest_loop() const {
    return loops_.empty() ? Boundary() : std::ranges::max(loops_, {}, signed_area);
}

} // namespace mw
