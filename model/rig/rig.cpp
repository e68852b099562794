#include "model/rig/rig.h"

#include "model/solver/handle.h"
#include "model/solver/terms/direction.h"

#include <tuple>
#include <unordered_set>

namespace mw {

JointRef root_of(const Scene& scene) {
    for (bool Joint::*flag : {&Joint::root, &Joint::fixed})
        for (const Object& object : scene.objects())
            if (object.is<Joint>() && object.as<Joint>()->*flag)
                return object.id;
    const auto bone = std::ranges::find_if(scene.objects(), is_bone);
    return bone != scene.objects().end() ? bone->as<Bone>()->a : JointRef();
}

Rig::Rig(const Scene& scene) {
    std::unordered_map<Id, std::vector<const Object*>> starting_at;
    std::unordered_map<Id, bool> is_carried;
    std::unordered_set<Id> following;
    for (const Object& object : scene.objects()) {
        if (const auto* follower = object.as<Follower>(); follower != nullptr && follower->enabled)
            following.insert(follower->target);
        if (!is_bone(object))
            continue;
        starting_at[object.as<Bone>()->a].push_back(&object);
        for (const JointRef joint : joints_of(object))
            is_carried[joint] |= joint != object.as<Bone>()->a;
    }
    const auto add = [&](const Object& object, std::optional<size_t> parent) {
        const Bone& part = *object.as<Bone>();
        if (!by_id_.try_emplace(object.id, bones_.size()).second)
            return;
        RiggedBone bone{
            object.id, parent, scene.index_of(object.id), scene.index_of(part.a), {}, part.hinge.rest_angle};
        bone.anchored = scene[part.a].fixed || scene[part.a].pinned || following.contains(part.a) ||
                        (parent && following.contains(bones_[*parent].id));
        bone.rest_direction = bone.rest + (parent ? bones_[*parent].rest_direction : 0);
        if (part.hinge.has_limits)
            std::tie(bone.low, bone.high) = std::minmax(
                {part.hinge.rest_angle + part.hinge.low_limit, part.hinge.rest_angle + part.hinge.high_limit});
        for (const JointRef joint : joints_of(object)) {
            if (joint == part.a || !carriers_.try_emplace(scene.index_of(joint), bones_.size()).second)
                continue;
            bone.carried.emplace_back(scene.index_of(joint),
                                      frame_of(scene, object.id).to_local(scene.position(joint)));
            if (scene[joint].pinned)
                pins_.push_back(scene.index_of(joint));
        }
        if (parent)
            ++bones_[*parent].children;
        bones_.push_back(std::move(bone));
    };
    // The second pass takes in any ring of bones, which has no top of its own.
    size_t next = 0;
    for (const bool tops_only : {true, false}) {
        for (const Object& object : scene.objects()) {
            if (is_bone(object) && (!tops_only || !is_carried[object.as<Bone>()->a]))
                add(object, std::nullopt);
            for (; next < bones_.size(); ++next)
                for (size_t i = 0; i < bones_[next].carried.size(); ++i)
                    for (const Object* child : starting_at[scene.objects()[bones_[next].carried[i].first].id])
                        add(*child, next);
        }
    }
}

std::optional<size_t> Rig::bone_with(Id id) const {
    return by_id_.contains(id) ? std::optional(by_id_.at(id)) : std::nullopt;
}

std::optional<size_t> Rig::carrier_of(size_t joint) const {
    return carriers_.contains(joint) ? std::optional(carriers_.at(joint)) : std::nullopt;
}

double Rig::angle_in(const Pose& pose, size_t bone) const {
    const auto parent = bones_[bone].parent;
    return pose[bones_[bone].object].angle - (parent ? pose[bones_[*parent].object].angle : 0);
}

Pose Rig::pose_of(const Scene& scene) const {
    Pose pose = mw::pose_of(scene);
    for (const RiggedBone& bone : bones_) {
        const double usual = std::isfinite(bone.low) ? (bone.low + bone.high) / 2 : bone.rest;
        pose[bone.object].angle =
            unwrap(pose[bone.object].angle, usual + (bone.parent ? pose[bones_[*bone.parent].object].angle : 0));
    }
    return pose;
}

void Rig::place(Pose& pose, size_t bone, double angle, const Physique& physique) const {
    const RiggedBone& own = bones_[bone];
    pose[own.object].angle = angle + (own.parent ? pose[bones_[*own.parent].object].angle : 0);
    const Vec2 axis = polar(physique.scale, pose[own.object].angle);
    const Vec2 pivot = pivot_of(pose, bone, physique);
    const Vec2 scale = physique.strains.empty() ? Vec2{1, 1} : physique.strains[bone].scale;
    for (const auto& [joint, local] : own.carried)
        pose[joint].position = pivot + turned({local.x * scale.x, local.y * scale.y}, axis);
}

Vec2 Rig::pivot_of(const Pose& pose, size_t bone, const Physique& physique) const {
    const RiggedBone& own = bones_[bone];
    if (physique.strains.empty())
        return pose[own.start].position;
    const double turn = own.parent ? pose[bones_[*own.parent].object].angle - bones_[*own.parent].rest_direction
                                   : pose[own.start].angle;
    return pose[own.start].position + rotated(physique.strains[bone].shift * physique.scale, turn);
}

void Rig::take_up(Pose& pose, const Physique& physique) const {
    for (size_t i = 0; i < bones_.size(); ++i)
        place(pose, i, angle_in(pose, i), physique);
}

void Rig::turn_each(Pose& pose, const Physique& physique, const NewAngle& new_angle) const {
    // Only the bones that turn and their descendants are touched, so the rest of the body stays put to the last bit.
    std::vector<std::optional<double>> changes(bones_.size());
    const auto turn_by = [&](size_t bone, double change) {
        changes[bone] = changes[bone].value_or(0) + change;
        pose[bones_[bone].object].angle += change;
        place(pose, bone, angle_in(pose, bone), physique);
    };
    for (size_t i = 0; i < bones_.size(); ++i) {
        const RiggedBone& bone = bones_[i];
        if (const std::optional<double> inherited = bone.parent ? changes[*bone.parent] : std::nullopt)
            turn_by(i, *inherited);
        if (const std::optional<double> angle = new_angle(i)) {
            const double offset = bone.parent ? 0 : pose[bone.start].angle;
            turn_by(i, std::clamp(*angle, bone.low + offset, bone.high + offset) - angle_in(pose, i));
        }
    }
}

void Rig::turn(Pose& pose, size_t bone, double angle, const Physique& physique) const {
    turn_each(pose, physique, [&](size_t other) { return other == bone ? std::optional(angle) : std::nullopt; });
}

void Rig::turn_limb(Pose& pose, std::span<const size_t> limb, const Physique& physique,
                    const std::function<double(size_t)>& change_of) const {
    size_t next = 0;
    turn_each(pose, physique, [&](size_t bone) -> std::optional<double> {
        if (next == limb.size() || bone != limb[next])
            return std::nullopt;
        return angle_in(pose, bone) + change_of(next++);
    });
}

void Rig::carry(Pose& pose, size_t joint, Vec2 to, const Physique& physique) const {
    pose[joint].position = to;
    turn_from(pose, joint, 0, physique);
}

void Rig::turn_from(Pose& pose, size_t joint, double change, const Physique& physique) const {
    turn_each(pose, physique, [&](size_t bone) {
        return bones_[bone].start == joint ? std::optional(angle_in(pose, bone) + change) : std::nullopt;
    });
}

void Rig::turn_all(Pose& pose, std::span<const double> angles) const {
    for (size_t i = 0; i < bones_.size(); ++i)
        place(pose, i, std::clamp(angles[i], bones_[i].low, bones_[i].high), {});
}

std::vector<size_t> Rig::limb_to(size_t joint) const {
    std::vector<size_t> limb;
    for (auto bone = carrier_of(joint); bone; bone = bones_[*bone].parent) {
        limb.push_back(*bone);
        const RiggedBone& own = bones_[*bone];
        if (own.anchored || (own.parent && bones_[*own.parent].children > 1))
            break;
    }
    std::ranges::reverse(limb);
    return limb;
}

void Rig::pull_limb(Pose& pose, std::span<const size_t> limb, size_t joint, Vec2 target,
                    const Physique& physique) const {
    // To the solver the limb is a chain of bars from a fixed joint, with a stop at each end of each bone's range.
    Equations equations;
    equations.size = 0;
    std::vector<Point> points{equations.add_point(pivot_of(pose, limb[0], physique), true)};
    std::vector<Term> directions;
    std::vector<double> skews;
    for (size_t i = 0; i < limb.size(); ++i) {
        const RiggedBone& bone = bones_[limb[i]];
        const Vec2 end = i + 1 < limb.size() ? pivot_of(pose, limb[i + 1], physique) : pose[joint].position;
        const double length = distance(pivot_of(pose, limb[i], physique), end);
        if (length == 0)
            return;
        points.push_back(equations.add_point(end, false));
        equations.add(DistanceRow{points[i], points[i + 1], length}, bone.id);
        equations.size += length;
        directions.push_back(direction_term(equations, {points[i]}, {points[i + 1]}));
        skews.push_back(pose[bone.object].angle - directions[i].value(equations.start));

        SumRow row{.terms = {directions[i].times(length)}, .active = false};
        if (i > 0)
            row.terms.push_back(directions[i - 1].times(-length));
        const double now = row.value(equations.start);
        const double angle = angle_in(pose, limb[i]) - (bone.parent ? 0 : pose[bone.start].angle);
        for (const auto& [sense, room] : {std::pair(SumRow::Sense::at_least, std::min(bone.low - angle, 0.0)),
                                          {SumRow::Sense::at_most, std::max(bone.high - angle, 0.0)}}) {
            row.sense = sense;
            row.target =
                now + std::clamp(room, -1e3, 1e3) * length; // also without limits, so that the turns are counted
            equations.add(row, bone.id);
        }
    }
    System system(std::move(equations));
    pull(system, {points.back(), points.back()}, target, [] {});
    turn_limb(pose, limb, physique,
              [&](size_t i) { return directions[i].value(system.q) + skews[i] - pose[bones_[limb[i]].object].angle; });
}

/// Lays the limb straight towards a target that is too far off. Returns false if it is not, or if limits are in the
/// way.
bool Rig::stretch(Pose& pose, std::span<const size_t> limb, size_t joint, Vec2 target, const Physique& physique) const {
    const auto span_of = [&](const Pose& in, size_t i) {
        return (i + 1 < limb.size() ? pivot_of(in, limb[i + 1], physique) : in[joint].position) -
               pivot_of(in, limb[i], physique);
    };
    const Vec2 base = pivot_of(pose, limb[0], physique);
    double length = 0;
    for (size_t i = 0; i < limb.size(); ++i)
        length += norm(span_of(pose, i));
    if (distance(base, target) < length)
        return false;
    Pose straight = pose;
    turn_limb(straight, limb, physique, [&](size_t i) {
        return std::remainder(angle_of(target - base) - angle_of(span_of(straight, i)), 2 * pi);
    });
    if (distance(straight[joint].position, base + unit(target - base) * length) > 1e-9 * length)
        return false;
    pose = std::move(straight);
    return true;
}

void Rig::reach(Pose& pose, size_t joint, Vec2 target, const Physique& physique, bool level) const {
    const std::vector<size_t> limb = limb_to(joint);
    if (limb.empty())
        return;
    const double last_angle = pose[bones_[limb.back()].object].angle;
    reach_with(pose, limb, joint, target, physique);
    if (const double tilt = last_angle - pose[bones_[limb.back()].object].angle; level && tilt != 0)
        turn_from(pose, joint, tilt, physique);
}

void Rig::reach_with(Pose& pose, std::span<const size_t> limb, size_t joint, Vec2 target,
                     const Physique& physique) const {
    const double close = 1e-9 * distance(pose[bones_[limb[0]].start].position, target);
    if (distance(pose[joint].position, target) <= 1e-3 * close)
        return;
    const bool is_stretched = stretch(pose, limb, joint, target, physique);
    if (!is_stretched)
        pull_limb(pose, limb, joint, target, physique);
    if (!is_stretched && distance(pose[joint].position, target) > close && limb.size() > 1) {
        // A straight limb has no reason to bend either way, so it is bent towards the middle of its range and tried
        // again.
        Pose bent = pose;
        const auto joints = limb.subspan(1);
        turn_limb(bent, joints, physique, [&](size_t i) {
            return angle_in(bent, joints[i]) > (bones_[joints[i]].low + bones_[joints[i]].high) / 2 ? -0.3 : 0.3;
        });
        pull_limb(bent, limb, joint, target, physique);
        if (distance(bent[joint].position, target) < distance(pose[joint].position, target) - 1e3 * close)
            pose = std::move(bent);
    }
}

} // namespace mw
