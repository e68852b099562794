#include "model/geometry/strip_tree.h"

#include "model/geometry/polygons.h"
#include "model/geometry/thinning.h"

namespace mw {
namespace {

double distance_of_segments(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    if (cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0)
        return 0;
    const auto square = [](Vec2 point, Vec2 from, Vec2 to) {
        const Vec2 off = point - nearest_on_segment(point, from, to);
        return dot(off, off);
    };
    return std::sqrt(std::min({square(a, c, d), square(b, c, d), square(c, a, b), square(d, a, b)}));
}

} // namespace

struct StripTree::GapSearch {
    const StripTree& a;
    const Placing& at_a;
    const StripTree& b;
    const Placing& at_b;
    double exact_below;
    double least = infinity;

    void visit(size_t i, size_t j) {
        const Node& one = a.nodes_[i];
        const Node& other = b.nodes_[j];
        const double widths = one.width + other.width;
        const double gap = distance_of_segments(at_a(one.from), at_a(one.to), at_b(other.from), at_b(other.to)) -
                           widths - a.padding_ - b.padding_;
        if (gap >= least || least <= 0)
            return;
        if ((one.halves == 0 && other.halves == 0) || (gap >= exact_below && gap >= 2 * widths)) {
            least = gap;
        } else if (other.halves == 0 || (one.halves != 0 && one.width > other.width)) {
            visit(one.halves, j);
            visit(one.halves + 1, j);
        } else {
            visit(i, other.halves);
            visit(i, other.halves + 1);
        }
    }
};

StripTree::StripTree(const Region& region, double tolerance) : padding_(tolerance), centre_(region.bounds().centre()) {
    for (Boundary loop : region.loops()) {
        loop.push_back(loop.front());
        loops_.push_back(thinned(loop, tolerance));
        roots_.push_back(nodes_.size());
        nodes_.emplace_back();
        split(roots_.back(), loops_.back());
        for (const Vec2 point : loops_.back())
            reach_ = std::max(reach_, distance(point, centre_));
    }
}

StripTree::StripTree(Vec2 a, Vec2 b, double radius)
    : nodes_{{a, b}}, roots_{0}, padding_(radius), centre_(lerp(a, b, 0.5)), reach_(distance(a, b) / 2) {}

void StripTree::split(size_t node, std::span<const Vec2> points) {
    Node made{points.front(), points.back()};
    for (const Vec2 point : points)
        made.width = std::max(made.width, distance(point, nearest_on_segment(point, made.from, made.to)));
    if (points.size() > 2) {
        made.halves = nodes_.size();
        nodes_.resize(nodes_.size() + 2);
        split(made.halves, points.first(points.size() / 2 + 1));
        split(made.halves + 1, points.subspan(points.size() / 2));
    }
    nodes_[node] = made;
}

double gap_between(const StripTree& a, const Placing& at_a, const StripTree& b, const Placing& at_b,
                   double exact_below) {
    StripTree::GapSearch search{a, at_a, b, at_b, exact_below};
    for (const size_t i : a.roots_)
        for (const size_t j : b.roots_)
            search.visit(i, j);
    return search.least;
}

bool StripTree::encloses(const Placing& at, const StripTree& other, const Placing& other_at) const {
    return !loops_.empty() && std::ranges::any_of(other.roots_, [&](size_t root) {
        const Vec2 point = at.undo(other_at(other.nodes_[root].from));
        return std::ranges::count_if(loops_, [&](const Boundary& loop) { return polygon_contains(loop, point); }) % 2 ==
               1;
    });
}

} // namespace mw
