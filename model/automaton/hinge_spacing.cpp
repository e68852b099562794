#include "model/automaton/hinge_spacing.h"

namespace mw {
namespace {

constexpr double least_spacing = 7.2;

struct Axle {
    /// In the world at the start.
    Vec2 at;
    /// The piece itself turns on it, so it cannot move.
    bool is_own = false;
    std::vector<size_t> points;
};

std::vector<Axle> axles_on(const Performance& figure, const FigurePiece& piece, std::span<const FigurePiece> pieces) {
    std::vector<Axle> axles;
    const auto add = [&](size_t point, bool is_own) {
        const Vec2 at = figure.points[point].path[0];
        const auto twin =
            std::ranges::find_if(axles, [&](const Axle& it) { return distance(it.at, at) < least_spacing / 2; });
        if (twin == axles.end()) {
            axles.push_back({at, is_own, {point}});
        } else if (std::ranges::count(twin->points, point) == 0) {
            twin->points.push_back(point);
            twin->at = twin->is_own ? twin->at : lerp(twin->at, at, 1.0 / static_cast<double>(twin->points.size()));
        }
    };
    const size_t own = figure.members[piece.members[0].first].start;
    const auto is_hinge = [&](size_t point) {
        return std::ranges::any_of(pieces, [&](const FigurePiece& it) {
            return it.kind() != DriveKind::none && figure.members[it.members[0].first].start == point;
        });
    };
    if (is_hinge(own))
        add(own, true);
    for (const auto& [member, offset] : piece.members)
        for (const auto& [point, local] : figure.members[member].carried)
            if (is_hinge(point))
                add(point, false);
    return axles;
}

void spread_out(std::vector<Axle>& axles) {
    for (int round = 0; round < 20; ++round) {
        for (Axle& one : axles) {
            for (const Axle& other : axles)
                if (const double lack = least_spacing - distance(one.at, other.at);
                    &one != &other && !one.is_own && lack > 0)
                    one.at += unit(one.at - other.at) * (0.3 * lack);
        }
    }
}

/// The members that start at `from` and are not of `piece` start at `to`, and keep their points' places on average.
void rehang(Performance& figure, const FigurePiece& piece, size_t from, size_t to) {
    for (size_t i = 0; i < figure.members.size(); ++i) {
        Performance::Member& member = figure.members[i];
        if (member.start != from || std::ranges::count(piece.members, i, &std::pair<size_t, double>::first) > 0)
            continue;
        Vec2 shift;
        for (size_t beat = 0; beat < beats; ++beat)
            shift +=
                rotated(figure.points[to].path[beat] - figure.points[from].path[beat], -member.angle[beat]) / beats;
        member.start = to;
        for (auto& [point, local] : member.carried)
            local -= shift;
    }
}

} // namespace

Performance with_spaced_hinges(Performance performance, std::span<const FigurePiece> pieces) {
    for (const FigurePiece& piece : pieces) {
        std::vector<Axle> axles = axles_on(performance, piece, pieces);
        spread_out(axles);
        for (const Axle& axle : axles) {
            size_t point = axle.points[0];
            if (!axle.is_own && axle.at != performance.points[point].path[0]) {
                Performance::Member& host = performance.members[piece.members[0].first];
                const Swing swing{performance.points[host.start].path, host.angle};
                const Vec2 local = swing.at(0).to_local(axle.at);
                performance.points.push_back({tr("{0} axle", performance.points[point].name), swing.path_of(local)});
                host.carried.emplace_back(point = performance.points.size() - 1, local);
            }
            for (const size_t old : axle.points)
                rehang(performance, piece, old, point);
        }
    }
    return performance;
}

} // namespace mw
