#include "model/analysis/instant_centres.h"

#include "model/scene/queries.h"

namespace mw {
namespace {

/// A point or a line in homogeneous coordinates, so that those at infinity are no special case.
struct Projective {
    Vec2 xy;
    double w = 0;

    double size() const { return std::hypot(norm(xy), w); }
};

/// The line through two points, or the point on two lines. Nothing if they are the same.
std::optional<Projective> joined(const Projective& a, const Projective& b) {
    const Projective both{perp(b.xy * a.w - a.xy * b.w), cross(a.xy, b.xy)};
    return both.size() > 1e-7 * a.size() * b.size() ? std::optional(both) : std::nullopt;
}

/// It works about the mechanism's middle and in units of its size, where one tolerance fits all.
class CentreFinder {
public:
    CentreFinder(const Scene& scene, const Measurement& now, std::span<const RigidLink> links)
        : scene_(scene), now_(now), links_(links) {
        Box box;
        for (const RigidLink& link : links) {
            motions_.push_back(motion_of(link, scene, now));
            for (const JointRef joint : link.joints)
                box.add(position(joint), scene.settings.part_size);
        }
        frame_ = {box.centre(), 0, std::max(norm(box.size()), 1e-9)};
        for (size_t i = 1; i < links.size(); ++i) {
            top_rate_ = std::max(top_rate_, by_velocity(0, i).size());
            top_second_rate_ = std::max(top_second_rate_, by_acceleration(0, i).size());
        }
    }

    std::optional<Projective> primary(size_t a, size_t b) const {
        for (const JointRef joint : links_[b].joints)
            if (links_[a].holds(joint))
                return Projective{frame_.to_local(position(joint)), 1};
        for (const auto& [block, other] : {std::pair(a, b), {b, a}})
            if (const RailRef rail = links_[block].rail;
                rail && std::ranges::all_of(axis_of(scene_.object(rail)),
                                            [&, on = other](JointRef end) { return links_[on].holds(end); }))
                return Projective{perp(sliding_of(scene_.object(links_[block].parts[0]), scene_, now_).direction), 0};
        return std::nullopt;
    }

    /// Two links that are at rest against each other for a moment start to turn about their centre.
    std::optional<Projective> from_motion(size_t a, size_t b) const {
        if (const Projective centre = by_velocity(a, b); centre.size() > 1e-12 + 1e-8 * top_rate_)
            return centre;
        if (const Projective centre = by_acceleration(a, b); centre.size() > 1e-10 + 1e-7 * top_second_rate_)
            return centre;
        return std::nullopt;
    }

    InstantCentre in_world(size_t a, size_t b, const Projective& centre) const {
        const bool at_infinity = std::abs(centre.w) < 1e-7 * centre.size();
        return {{a, b},
                at_infinity ? unit(centre.xy) : frame_.to_world(centre.xy / centre.w),
                at_infinity,
                primary(a, b).has_value()};
    }

private:
    Vec2 position(JointRef joint) const { return now_.readings[scene_.index_of(joint)].position; }
    Projective by_velocity(size_t a, size_t b) const {
        return {perp(motions_[b].velocity_at(frame_.origin) - motions_[a].velocity_at(frame_.origin)) / frame_.scale,
                motions_[b].omega - motions_[a].omega};
    }
    Projective by_acceleration(size_t a, size_t b) const {
        return {perp(motions_[b].acceleration_at(frame_.origin) - motions_[a].acceleration_at(frame_.origin)) /
                    frame_.scale,
                motions_[b].alpha - motions_[a].alpha};
    }

    const Scene& scene_;
    const Measurement& now_;
    std::span<const RigidLink> links_;
    std::vector<RigidMotion> motions_;
    Frame frame_;
    double top_rate_ = 0;
    double top_second_rate_ = 0;
};

using CentreGrid = std::vector<std::vector<std::optional<Projective>>>;

/// The three centres of three links lie on a line, so two such lines give a centre.
std::optional<Projective> by_kennedy(const CentreGrid& known, size_t a, size_t b) {
    std::optional<Projective> first;
    for (size_t third = 0; third < known.size(); ++third) {
        const auto& from = known[a][third];
        const auto& to = known[b][third];
        const auto line = from && to ? joined(*from, *to) : std::nullopt;
        if (const auto crossing = line && first ? joined(*first, *line) : std::nullopt)
            return crossing;
        first = first ? first : line;
    }
    return std::nullopt;
}

void complete_by_kennedy(CentreGrid& known) {
    for (bool has_grown = true; std::exchange(has_grown, false);)
        for (size_t a = 0; a < known.size(); ++a)
            for (size_t b = 0; b < a; ++b)
                if (const auto found = known[a][b] ? std::nullopt : by_kennedy(known, a, b)) {
                    known[a][b] = known[b][a] = Projective{found->xy / found->size(), found->w / found->size()};
                    has_grown = true;
                }
}

std::string subscript_of(size_t number) {
    std::string text;
    for (const char digit : std::to_string(number))
        text += {'\xE2', '\x82', static_cast<char>(0x80 + digit - '0')};
    return text;
}

} // namespace

std::string InstantCentre::name() const {
    return "P" + subscript_of(links[0] + 1) + (links[1] + 1 > 9 ? "," : "") + subscript_of(links[1] + 1);
}

std::vector<InstantCentre> instant_centres(const Scene& scene, const Measurement& now, std::span<const RigidLink> links,
                                           std::optional<size_t> only) {
    constexpr size_t most_for_kennedy = 12;
    const CentreFinder finder(scene, now, links);
    const auto directly = [&](size_t a, size_t b) {
        const auto primary = finder.primary(a, b);
        return primary ? primary : finder.from_motion(a, b);
    };
    const size_t count = links.size() <= most_for_kennedy ? links.size() : 0;
    CentreGrid known(count, std::vector<std::optional<Projective>>(count));
    for (size_t b = 0; b < count; ++b)
        for (size_t a = 0; a < b; ++a)
            known[a][b] = known[b][a] = directly(a, b);
    complete_by_kennedy(known);

    std::vector<InstantCentre> centres;
    for (size_t a = 0; a < links.size(); ++a)
        for (size_t b = a + 1; b < links.size(); ++b)
            if (!only || a == only || b == only)
                if (const auto centre = count > 0 ? known[a][b] : directly(a, b))
                    centres.push_back(finder.in_world(a, b, *centre));
    return centres;
}

} // namespace mw
