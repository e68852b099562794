#include "model/parts/belts/route.h"

#include "model/core/text.h"

namespace mw {
namespace {

/// As a share. Radii that were written to four digits still pass.
constexpr double pitch_tolerance = 1e-3;

/// Pulleys on one axle lie side by side, so they are in each other's way only if a span joins them.
void add_overlaps(const Surroundings& scene, const Belt& belt, const BeltPath& path, std::vector<RouteFault>& faults) {
    for (size_t i = 0; i < belt.wraps.size(); ++i) {
        for (size_t j = i + 1; j < belt.wraps.size(); ++j) {
            const Sheave& a = path.sheaves[i];
            const Sheave& b = path.sheaves[j];
            const bool are_neighbours = j == i + 1 || (belt.endless && path.after(j) == i);
            const bool share_axle = joint_at(scene, belt.wraps[i]) == joint_at(scene, belt.wraps[j]);
            const bool are_pulleys = a.radius != 0 && b.radius != 0;
            const bool must_clear =
                are_neighbours || (are_pulleys && (!share_axle || belt.wraps[i].part == belt.wraps[j].part));
            if (must_clear && distance(a.centre, b.centre) <= (std::abs(a.radius) + std::abs(b.radius)) * (1 - 1e-6))
                faults.push_back({RouteFault::Kind::overlap, {belt.wraps[i].part, belt.wraps[j].part}});
        }
    }
}

void add_cuts(const Surroundings& scene, const Belt& belt, const BeltPath& path, std::vector<RouteFault>& faults) {
    for (size_t i = 0; i < belt.wraps.size(); ++i) {
        const JointRef axle = joint_at(scene, belt.wraps[i]);
        const Sheave& sheave = path.sheaves[i];
        for (size_t span = 0; span < path.spans.size(); ++span) {
            if (joint_at(scene, belt.wraps[span]) == axle || joint_at(scene, belt.wraps[path.after(span)]) == axle)
                continue;
            const Vec2 nearest = nearest_on_segment(sheave.centre, path.start_of(span), path.end_of(span));
            if (distance(nearest, sheave.centre) < std::abs(sheave.radius) * (1 - 1e-9))
                faults.push_back({RouteFault::Kind::cuts_through, {belt.wraps[i].part}});
        }
    }
}

void add_odd_pitches(const Surroundings& scene, const Belt& belt, std::vector<RouteFault>& faults) {
    Ref<Pulley> first;
    for (const Wrap& wrap : belt.wraps) {
        const auto* pulley = scene.get<Pulley>(wrap.part);
        if (pulley == nullptr || pulley->teeth == 0)
            continue;
        if (!first)
            first = Id(wrap.part);
        if (std::abs(pulley->pitch() / scene[first].pitch() - 1) > pitch_tolerance)
            faults.push_back({RouteFault::Kind::pitches, {first, wrap.part}});
    }
}

} // namespace

JointRef joint_at(const Surroundings& scene, const Wrap& wrap) {
    const auto* pulley = scene.get<Pulley>(wrap.part);
    return pulley != nullptr ? pulley->centre : JointRef(Id(wrap.part));
}

BeltPath route_of(const Surroundings& scene, const Belt& belt) {
    std::vector<Sheave> sheaves;
    for (const Wrap& wrap : belt.wraps) {
        const auto* pulley = scene.get<Pulley>(wrap.part);
        const double radius = pulley != nullptr ? pulley->radius : 0;
        sheaves.push_back({scene.position(joint_at(scene, wrap)), wrap.clockwise ? -radius : radius});
    }
    return {std::move(sheaves), belt.endless};
}

std::string RouteFault::text(const Surroundings& scene, const std::string& belt) const {
    const std::string& first = scene.name_of(parts.front());
    const std::string& last = scene.name_of(parts.back());
    switch (kind) {
    case Kind::overlap:
        return first == last ? tr("{0} passes {1} twice.", belt, first)
                             : tr("{1} and {2} overlap, so {0} cannot run over both.", belt, first, last);
    case Kind::passes_by:
        return tr("{0} does not touch {1}. Move that, or take the other side of it.", belt, first);
    case Kind::cuts_through:
        return tr("{0} runs through {1}. Move that, or take the other side of a pulley.", belt, first);
    case Kind::pitches:
        return tr("{0} cannot fit the teeth of both {1} and {2}. Give them the same pitch.", belt, first, last);
    }
    return {};
}

std::vector<RouteFault> route_faults(const Surroundings& scene, const Belt& belt) {
    const BeltPath path = route_of(scene, belt);
    std::vector<RouteFault> faults;
    add_overlaps(scene, belt, path, faults);
    add_cuts(scene, belt, path, faults);
    for (size_t i = 0; i < belt.wraps.size(); ++i)
        if (path.wraps[i] < -1e-9)
            faults.push_back({RouteFault::Kind::passes_by, {belt.wraps[i].part}});
    add_odd_pitches(scene, belt, faults);
    return faults;
}

} // namespace mw
