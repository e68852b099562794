#include "model/synthesis/tuning/placing.h"

#include "model/edit/reshaping.h"
#include "model/scene/transform.h"

namespace mw {
namespace {

/// Procrustes' problem. The scale is the ratio of the two spreads, since that of least squares shrinks a curve of the
/// wrong shape.
Frame frame_onto(const Goal& goal, std::span<const Vec2> pen, const Leeway& leeway) {
    if (!leeway.turns)
        return {};
    Vec2 from = leeway.about.value_or(Vec2{});
    Vec2 to = from;
    for (size_t i = 0; i < pen.size() && !leeway.about; ++i) {
        from += pen[i] * goal.points[i].weight;
        to += goal.points[i].position * goal.points[i].weight;
    }
    Vec2 turn;
    double spread = 0;
    double wanted = 0;
    for (size_t i = 0; i < pen.size(); ++i) {
        const double weight = goal.points[i].weight;
        const Vec2 a = pen[i] - from;
        const Vec2 b = goal.points[i].position - to;
        turn += Vec2{dot(a, b), cross(a, b)} * weight;
        spread += weight * dot(a, a);
        wanted += weight * dot(b, b);
    }
    Frame frame{{}, angle_of(turn), leeway.scales && spread > 0 ? std::sqrt(wanted / spread) : 1};
    frame.origin = to - frame.to_world(from);
    return frame;
}

bool are_alike(const Siting& a, const Siting& b, double period) {
    const auto is_near = [&](double first, double second) {
        return std::abs(std::remainder(first - second, period)) < period / 7;
    };
    return a.sense == b.sense && is_near(a.match.phases.front(), b.match.phases.front()) &&
           is_near(a.match.phases.back(), b.match.phases.back());
}

} // namespace

Leeway leeway_of(const Scene& mechanism, const Locks& locks) {
    Leeway leeway{true, std::ranges::none_of(mechanism.objects(), [](const Object& object) {
                      return object.locked && !object.is<Joint>();
                  })};
    for (const Dimension& dimension : locks.dimensions) {
        if (dimension.kind != Dimension::Kind::pivot)
            leeway.scales = false;
        else if (std::exchange(leeway.about, mechanism.position(dimension.part)))
            return {};
    }
    return leeway;
}

std::vector<Siting> best_sitings(const Goal& goal, std::span<const PenLoop> loops, const Leeway& leeway, size_t most) {
    std::vector<Siting> all;
    for (const PenLoop& loop : loops) {
        for (Match& match : even_matches(goal, loop)) {
            std::vector<Vec2> pen = pen_places(match, loop);
            const Frame frame = frame_onto(goal, pen, leeway);
            const Vec2 axis = polar(frame.scale, frame.angle);
            for (Vec2& place : pen)
                place = frame.origin + turned(place, axis);
            all.push_back({frame, loop.sense(), std::move(match), weighted_squares(goal, pen)});
        }
    }
    std::ranges::stable_sort(all, {}, &Siting::squares);
    std::vector<Siting> best;
    for (Siting& siting : all)
        if (best.size() < most &&
            std::ranges::none_of(best, [&](const Siting& it) { return are_alike(it, siting, loops[0].period()); }))
            best.push_back(std::move(siting));
    return best;
}

Scene sited(Scene mechanism, const Frame& frame, const Locks& locks) {
    if (frame == Frame{})
        return mechanism;
    Scene moved = mechanism;
    if (frame.scale != 1)
        scale_scene(moved, frame.scale);
    transform(moved, {frame.origin, frame.angle});
    moved.settings = mechanism.settings;
    for (const Dimension& dimension : locks.dimensions)
        if (dimension.kind == Dimension::Kind::pivot)
            moved.put(mechanism.object(dimension.part));
    return moved;
}

} // namespace mw
