#include "model/geometry/shape.h"

#include <map>
#include <set>
#include <utility>

namespace mw {
namespace {

struct Edge {
    Vec2 low;
    Vec2 high;
    /// While it is the left side of an open trapezoid: the right side, and where that began.
    const Edge* partner = nullptr;
    double since = 0;

    double x_at(double y) const { return low.x + (high.x - low.x) * (y - low.y) / (high.y - low.y); }
};

/// A horizontal side of a trapezoid.
struct LevelSide {
    double y;
    double left;
    double right;
};

struct Trapezoid {
    LevelSide bottom;
    LevelSide top;
};

/// Each base is cut wherever a neighbour has a corner on it. Otherwise rounding opens a crack beside that corner.
std::vector<Vec2> triangles_of(const std::vector<Trapezoid>& trapezoids) {
    std::map<double, std::set<double>> corners;
    for (const Trapezoid& trapezoid : trapezoids)
        for (const LevelSide& base : {trapezoid.bottom, trapezoid.top})
            corners[base.y].insert({base.left, base.right});

    std::vector<Vec2> triangles;
    const auto add_fan = [&](const LevelSide& base, Vec2 apex) {
        const std::set<double>& cuts = corners[base.y];
        double from = base.left;
        for (auto cut = cuts.upper_bound(from); cut != cuts.end() && *cut <= base.right; from = *cut++)
            triangles.insert(triangles.end(), {{from, base.y}, {*cut, base.y}, apex});
    };
    for (const auto& [bottom, top] : trapezoids) {
        add_fan(bottom, {top.right, top.y});
        add_fan(top, {bottom.left, bottom.y});
    }
    return triangles;
}

} // namespace

std::shared_ptr<const Shape> make_shape(std::vector<std::vector<Vec2>> contours) {
    auto shape = std::make_shared<Shape>(Shape{std::move(contours), {}});
    std::vector<Edge> edges;
    std::vector<double> levels;
    for (const auto& contour : shape->contours) {
        for (size_t i = 0; i < contour.size(); ++i) {
            const Vec2 a = contour[i];
            const Vec2 b = contour[(i + 1) % contour.size()];
            if (a.y < b.y || b.y < a.y)
                edges.push_back(a.y < b.y ? Edge{a, b} : Edge{b, a});
            if (std::isfinite(a.y))
                levels.push_back(a.y);
        }
    }
    std::ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.low.y; });

    std::vector<Trapezoid> trapezoids;
    const auto close = [&](Edge& left, double y) {
        if (const Edge* right = std::exchange(left.partner, nullptr)) {
            const auto base_at = [&](double level) { return LevelSide{level, left.x_at(level), right->x_at(level)}; };
            const Trapezoid trapezoid{base_at(left.since), base_at(y)};
            if (std::isfinite(trapezoid.bottom.left + trapezoid.bottom.right + trapezoid.top.left +
                              trapezoid.top.right))
                trapezoids.push_back(trapezoid);
        }
    };
    std::vector<Edge*> crossing;
    auto next = edges.begin();
    for (size_t i = 0; i < levels.size(); ++i) {
        const double y = levels[i];
        for (Edge* edge : crossing)
            if (edge->high.y <= y)
                close(*edge, y);
        std::erase_if(crossing, [&](const Edge* edge) { return edge->high.y <= y; });
        for (; next != edges.end() && next->low.y <= y; ++next)
            crossing.push_back(&*next);
        if (crossing.empty() || i + 1 == levels.size())
            continue;
        std::ranges::sort(crossing, {},
                          [middle = (y + levels[i + 1]) / 2](const Edge* edge) { return edge->x_at(middle); });
        for (size_t k = 0; k < crossing.size(); ++k) {
            const Edge* partner = k % 2 == 0 && k + 1 < crossing.size() ? crossing[k + 1] : nullptr;
            if (crossing[k]->partner == partner)
                continue;
            close(*crossing[k], y);
            crossing[k]->partner = partner;
            crossing[k]->since = y;
        }
    }
    shape->triangles = triangles_of(trapezoids);
    return shape;
}

std::shared_ptr<const Shape> make_convex_shape(std::vector<Vec2> contour) {
    auto shape = std::make_shared<Shape>();
    shape->triangles.reserve(3 * contour.size());
    for (size_t i = 2; i < contour.size(); ++i)
        shape->triangles.insert(shape->triangles.end(), {contour[0], contour[i - 1], contour[i]});
    shape->contours.push_back(std::move(contour));
    return shape;
}

} // namespace mw
