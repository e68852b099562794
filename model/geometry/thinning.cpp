#include "model/geometry/thinning.h"

namespace mw {

std::vector<Vec2> thinned(std::span<const Vec2> points, double tolerance) {
    if (points.size() < 3)
        return {points.begin(), points.end()};
    std::vector<Vec2> kept{points[0]};
    std::vector<size_t> ends{points.size() - 1};
    for (size_t from = 0; !ends.empty();) {
        size_t farthest = 0;
        double most = tolerance * tolerance;
        const Vec2 chord = points[ends.back()] - points[from];
        const Vec2 measure = chord == Vec2{} ? chord : chord / dot(chord, chord);
        for (size_t i = from + 1; i < ends.back(); ++i) {
            const Vec2 reach = points[i] - points[from];
            const Vec2 aside = reach - chord * std::clamp(dot(reach, measure), 0.0, 1.0);
            const double off = dot(aside, aside);
            if (off > most) {
                most = off;
                farthest = i;
            }
        }
        if (farthest > 0) {
            ends.push_back(farthest);
            continue;
        }
        from = ends.back();
        ends.pop_back();
        kept.push_back(points[from]);
    }
    return kept;
}

} // namespace mw
