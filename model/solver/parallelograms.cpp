#include "model/solver/parallelograms.h"

#include "model/solver/known_distances.h"
#include "model/solver/projection.h"

#include <set>

namespace mw {
namespace {

/// In order round it.
using Corners = std::array<Point, 4>;
/// A sum of points, each known by its x, with whole weights.
using PointSum = std::map<Slot, int>;

Vec2 skew_of(const Corners& loop, const Vector& values) {
    return offset_between(loop[0], loop[1], values) - offset_between(loop[3], loop[2], values);
}

/// Each once, in the order of their last corners.
std::vector<Corners> find_parallelograms(const System& system, const Vector& v) {
    const KnownDistances distances(system.equations());
    const double fastest = largest_change(Vector(v.size()), v);
    // At the flat pose only the speeds tell the two assemblies apart.
    const auto is_open = [&](const Corners& loop) {
        return norm(skew_of(loop, system.q)) <= system.acceptable() && norm(skew_of(loop, v)) <= 1e-3 * fastest;
    };
    const auto match = [&](double a, double b) { return std::abs(a - b) <= system.tight() / 50; };

    std::map<std::set<Slot, std::greater<>>, Corners> found;
    for (const DistanceRow& coupler : system.equations().distances) {
        const auto& lefts = distances.bars().at(coupler.a.x);
        const auto& rights = distances.bars().at(coupler.b.x);
        for (size_t i = 0; i < lefts.size() && std::max(lefts.size(), rights.size()) <= KnownDistances::most_bars;
             ++i) {
            for (const KnownDistances::Bar& right : rights) {
                const Corners loop{lefts[i].to, coupler.a, coupler.b, right.to};
                if (match(lefts[i].length, right.length) && is_open(loop) &&
                    match(distances.between(loop[0], loop[3]).value_or(infinity), coupler.length))
                    found.try_emplace({loop[0].x, loop[1].x, loop[2].x, loop[3].x}, loop);
            }
        }
    }
    std::vector<Corners> loops;
    for (const auto& [points, loop] : found)
        if (points.size() == loop.size())
            loops.push_back(loop);
    return loops;
}

void add_times(PointSum& sum, int factor, const PointSum& other) {
    for (const auto& [point, weight] : other)
        if ((sum[point] += factor * weight) == 0)
            sum.erase(point);
}

/// Gaussian elimination on sums of points.
class Eliminator {
public:
    explicit Eliminator(const std::vector<bool>& known) : known_(known) {}

    const std::map<Slot, PointSum>& solved() const { return solved_; }

    /// b - a, in points that are not solved for.
    PointSum offset(Point a, Point b) const {
        PointSum sum = sum_for(b);
        add_times(sum, -1, sum_for(a));
        return sum;
    }

    /// Solves `zero` = 0 for its last point that can move.
    void impose(PointSum zero) {
        const auto pivot = std::find_if(zero.rbegin(), zero.rend(), [&](const auto& term) {
            return !known_[term.first] && std::abs(term.second) == 1;
        });
        if (pivot == zero.rend())
            return;
        const auto [point, sign] = *pivot;
        for (auto other = solved_.begin(); other != solved_.end() && used_.contains(point); ++other)
            if (const auto term = other->second.find(point); term != other->second.end())
                add_times(other->second, -term->second * sign, zero);
        zero.erase(point);
        add_times(solved_[point], -sign, zero);
        for (const auto& term : zero)
            used_.insert(term.first);
    }

private:
    PointSum sum_for(Point point) const {
        return solved_.contains(point.x) ? solved_.at(point.x) : PointSum{{point.x, 1}};
    }

    const std::vector<bool>& known_;
    std::map<Slot, PointSum> solved_;
    std::set<Slot> used_;
};

} // namespace

Reduction reduce_parallelograms(const System& system, const Vector& v) {
    Eliminator eliminator(system.equations().known);
    for (const Corners& loop : find_parallelograms(system, v)) {
        PointSum zero = eliminator.offset(loop[0], loop[1]);
        add_times(zero, -1, eliminator.offset(loop[3], loop[2]));
        eliminator.impose(std::move(zero));
    }

    Reduction reduction;
    for (const auto& [point, sum] : eliminator.solved()) {
        for (const Slot axis : {0U, 1U}) {
            reduction.dependents.push_back({point + axis, {}});
            for (const auto& [other, weight] : sum)
                reduction.dependents.back().shares.push_back({other + axis, static_cast<double>(weight)});
        }
    }
    std::set<PointSum> offsets;
    const std::vector<DistanceRow>& rows = system.equations().distances;
    for (size_t i = 0; i < rows.size() && !reduction.dependents.empty(); ++i) {
        if (!offsets.insert(eliminator.offset(rows[i].a, rows[i].b)).second)
            reduction.repeats.push_back(i);
        offsets.insert(eliminator.offset(rows[i].b, rows[i].a));
    }
    return reduction;
}

} // namespace mw
