#include "model/geometry/shape.h"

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

    const auto close = [&](Edge& left, double y) {
        if (const Edge* right = std::exchange(left.partner, nullptr)) {
            const Vec2 a{left.x_at(left.since), left.since};
            const Vec2 c{right->x_at(y), y};
            shape->triangles.insert(shape->triangles.end(),
                                    {a, {right->x_at(left.since), left.since}, c, a, c, {left.x_at(y), y}});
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
    return shape;
}

} // namespace mw
