#include "model/rig/reaching.h"

#include <map>

namespace mw {

Reacher::Reacher(const Scene& scene, const Rig& rig, Ref<LimbTarget> target)
    : id(target), joint(scene.index_of(scene[target].target)) {
    for (auto bone = rig.carrier_of(joint); bone && std::ssize(limb) < scene[target].chain;
         bone = rig.bones()[*bone].parent)
        limb.insert(limb.begin(), *bone);
    for (size_t i = 0; i < rig.bones().size(); ++i)
        if (rig.bones()[i].start == joint)
            hanging.push_back(i);
}

/// A bone that is shifted, or carries the next on a pin, does not grow in proportion, so this takes a few rounds.
void Reacher::stretch(const Rig& rig, Pose& pose, Vec2 goal, double scale, std::span<Strain> strains) const {
    const Physique physique{scale, strains};
    double grown = 1;
    for (int round = 0; round < 4; ++round) {
        double length = 0;
        for (size_t i = 0; i < limb.size(); ++i)
            length += distance(rig.pivot_of(pose, limb[i], physique),
                               i + 1 < limb.size() ? rig.pivot_of(pose, limb[i + 1], physique) : pose[joint].position);
        const double factor =
            std::min(distance(rig.pivot_of(pose, limb[0], physique), goal) / length, LimbTarget::most_stretch / grown);
        if (!(factor > 1 + 1e-12))
            return;
        grown *= factor;
        for (const size_t bone : limb)
            strains[bone].scale.x *= factor;
        rig.take_up(pose, physique);
    }
}

/// The first bone and the rest of the limb are two sides of a triangle, so the law of cosines gives the knee. A longer
/// limb keeps the bends of its lower joints for as long as it can.
void Reacher::bend(const Rig& rig, Pose& pose, const LimbTarget& target, const Physique& physique) const {
    const Vec2 goal = target.place();
    const Vec2 base = rig.pivot_of(pose, limb[0], physique);
    const auto turn_by = [&](size_t bone, double change) {
        rig.turn(pose, bone, rig.angle_in(pose, bone) + std::remainder(change, 2 * pi), physique);
    };
    if (limb.size() > 1) {
        const Vec2 upper = rig.pivot_of(pose, limb[1], physique) - base;
        const Vec2 lower = pose[joint].position - base - upper;
        const double cosine =
            (dot(goal - base, goal - base) - dot(upper, upper) - dot(lower, lower)) / (2 * norm(upper) * norm(lower));
        const double knee = std::acos(std::isfinite(cosine) ? std::clamp(cosine, -1.0, 1.0) : 1);
        turn_by(limb[1],
                (target.side == LimbTarget::Side::clockwise ? -knee : knee) - angle_of(lower) + angle_of(upper));
    }
    turn_by(limb[0], angle_of(goal - base) - angle_of(pose[joint].position - base));
    if (limb.size() > 2 && distance(pose[joint].position, goal) > 1e-9 * distance(base, goal))
        rig.reach_with(pose, limb, joint, goal, physique);
}

void Reacher::reach(const Rig& rig, Pose& pose, const LimbTarget& target, std::span<const double> directions,
                    double scale, std::span<Strain> strains) const {
    if (limb.empty() || target.blend <= 0)
        return;
    const Physique physique{scale, strains};
    std::map<size_t, std::pair<double, double>> keyed; // each bone's angle and stretch
    for (const auto* bones : {&limb, &hanging})
        for (const size_t bone : *bones)
            keyed[bone] = {rig.angle_in(pose, bone), strains[bone].scale.x};

    if (target.stretches)
        stretch(rig, pose, target.place(), scale, strains);
    bend(rig, pose, target, physique);
    for (size_t i = 0; i < hanging.size() && target.level; ++i) {
        const double tilt = std::remainder(directions[i] - pose[rig.bones()[hanging[i]].object].angle, 2 * pi);
        rig.turn(pose, hanging[i], rig.angle_in(pose, hanging[i]) + tilt, physique);
    }
    if (target.blend >= 1)
        return;

    for (auto& [bone, values] : keyed) {
        values.first = std::lerp(values.first, rig.angle_in(pose, bone), target.blend);
        strains[bone].scale.x = std::lerp(values.second, strains[bone].scale.x, target.blend);
    }
    rig.turn_each(pose, physique,
                  [&](size_t bone) { return keyed.contains(bone) ? std::optional(keyed[bone].first) : std::nullopt; });
}

} // namespace mw
