#include "model/edit/bones.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/body_names.h"
#include "model/edit/locks.h"
#include "model/edit/pictures.h"
#include "model/edit/structure.h"
#include "model/rig/keying.h"
#include "model/rig/rig.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

#include <map>
#include <tuple>
#include <unordered_set>
#include <utility>

namespace mw {
namespace {

/// Goes as far from 0 towards 1 as `change` can with the pins staying put.
void pose_with_pins(Scene& scene, std::optional<size_t> held,
                    const std::function<void(const Rig&, Pose&, double share)>& change) {
    const Rig rig(scene);
    const Pose start = rig.pose_of(scene);
    const auto attempt = [&](double share) -> std::optional<Pose> {
        Pose pose = start;
        change(rig, pose, share);
        for (const size_t pin : rig.pins()) {
            if (pin == held)
                continue;
            rig.reach(pose, pin, start[pin].position, {}, true);
            if (distance(pose[pin].position, start[pin].position) > 1e-8 * scene.settings.part_size)
                return std::nullopt;
            pose[pin].position = start[pin].position;
        }
        return pose;
    };
    std::optional<Pose> best = attempt(1);
    if (!best) {
        double share = 0;
        for (int halvings = 1; halvings <= 8; ++halvings) {
            if (auto pose = attempt(share + std::ldexp(1, -halvings))) {
                best = std::move(pose);
                share += std::ldexp(1, -halvings);
            }
        }
    }
    if (best)
        adopt(scene, *best);
}

/// Sets rest angles so that each of these bones is bent by the given angle now.
void set_bends(Scene& scene, const std::map<Id, double>& bends) {
    const Rig rig(scene);
    const Pose pose = rig.pose_of(scene);
    for (const auto& [id, bend] : bends) {
        const auto bone = rig.bone_with(id);
        if (!bone)
            continue;
        double& rest = scene.get<Bone>(id)->hinge.rest_angle;
        const double wanted = std::remainder(rig.angle_in(pose, *bone) - bend, 2 * pi);
        if (std::abs(std::remainder(wanted - rest, 2 * pi)) > 1e-12)
            rest = wanted;
    }
}

/// Makes bones of the links that lead on from `top`, pointing away from it. Returns false if they close a loop.
bool grow_bones(Scene& scene, Id top, std::unordered_map<Id, std::vector<Id>>& links_at,
                std::unordered_set<Id>& reached) {
    std::vector<Id> joints{top};
    for (size_t i = 0; i < joints.size(); ++i) {
        for (const Id id : links_at[joints[i]]) {
            const Link* link = scene.get<Link>(id);
            if (link == nullptr)
                continue;
            const JointRef tip = link->a == joints[i] ? link->b : link->a;
            if (!reached.insert(tip).second)
                return false;
            scene.object(id).part =
                Bone{joints[i], tip, link->pins, link->length, link->width, link->bulk, link->hinge};
            scene[tip].pinned = std::exchange(scene[tip].fixed, false);
            joints.push_back(tip);
        }
    }
    return true;
}

/// For a figure at rest. Returns each new bone with its original.
std::map<Id, Id> add_mirrored(Scene& scene, Ref<Bone> bone) {
    const Rig rig(scene);
    const size_t top = *rig.bone_with(bone);
    std::vector<Id> limb{bone};
    for (const RiggedBone& other : rig.bones())
        if (other.parent && std::ranges::count(limb, rig.bones()[*other.parent].id) > 0)
            limb.push_back(other.id);
    const JointRef start = scene[bone].a;
    // An arm hangs from a shoulder, but the body's middle is the bone above the fork that the shoulder starts at.
    size_t first = top;
    while (rig.bones()[first].parent && rig.bones()[*rig.bones()[first].parent].children == 1)
        first = *rig.bones()[first].parent;
    const auto parent = rig.bones()[first].parent;
    const Frame mirror = parent ? frame_of(scene, rig.bones()[*parent].id)
                                : Frame{scene.position(scene.get<Bone>(rig.bones()[first].id)->a), pi / 2};

    Scene fragment = extract(scene, limb);
    fragment.erase_if([&](const Object& object) { return object.is<Follower>() || target_of(object) == Id(start); });
    for (Object& object : fragment.objects()) {
        object.name = mirrored_name(object.name);
        if (auto* joint = object.as<Joint>()) {
            const Vec2 local = mirror.to_local(joint->position);
            *joint = {.position = mirror.to_world({local.x, -local.y}), .mass = joint->mass, .pinned = joint->pinned};
        } else if (auto* target = object.as<LimbTarget>()) {
            target->side = target->side == LimbTarget::Side::clockwise ? LimbTarget::Side::anticlockwise
                                                                       : LimbTarget::Side::clockwise;
        } else if (object.is<Bone>()) {
            Hinge& hinge = object.as<Bone>()->hinge;
            std::tie(hinge.low_limit, hinge.high_limit) = std::pair(-hinge.high_limit, -hinge.low_limit);
        } else if (auto* picture = object.as<Picture>()) { // a mirror in the bone's axis is a flip and half a turn
            picture->offset.y = -picture->offset.y;
            picture->angle = std::remainder(pi - picture->angle, 2 * pi);
            picture->flipped = !picture->flipped;
        } else if (auto* group = object.as<LayerGroup>()) {
            group->offset.y = -group->offset.y;
            group->angle = std::remainder(pi - group->angle, 2 * pi);
        }
    }
    std::map<Id, double> bends;
    std::map<Id, Id> originals;
    const std::vector<Id> added = insert(scene, fragment, {});
    for (const Id id : limb) {
        bends[added[fragment.index_of(id)]] = 0;
        originals[added[fragment.index_of(id)]] = id;
    }

    const JointRef twin = added[fragment.index_of(start)];
    const auto there = std::ranges::find_if(scene.objects(), [&](const Object& object) {
        return object.is<Joint>() &&
               distance(object.as<Joint>()->position, scene.position(twin)) < 1e-6 * scene.settings.part_size;
    });
    if (const Id existing = there->id; existing != twin) {
        scene.erase_if([&](const Object& object) { return object.id == twin; });
        remap_references(scene, [&](Id id) { return id == twin ? existing : id; });
    } else if (const auto carrier = parent ? parent : rig.bones()[top].parent) {
        scene.get<Bone>(rig.bones()[*carrier].id)->pins.push_back(twin);
    }
    set_bends(scene, bends);
    return originals;
}

} // namespace

Ref<Bone> add_bone(Scene& scene, JointRef start, Vec2 tip) {
    const double length = distance(scene.position(start), tip);
    if (length < 1e-3 * scene.settings.part_size)
        throw Error(tr("A link needs two joints in different places."));
    const Ref<Bone> bone = scene.add(Bone{.a = start, .b = scene.add(Joint{tip}), .length = length});
    set_bends(scene, {{bone, 0}});
    for (const Id added : {Id(bone), Id(scene[bone].b)})
        keep_over_pictures(scene, added);
    return bone;
}

void make_bones(Scene& scene) {
    if (!std::ranges::all_of(scene.objects(), &Object::is<Joint, Link, Bone, Picture, LayerGroup>))
        return;
    Scene rigged = scene;
    std::unordered_map<Id, std::vector<Id>> links_at;
    for (const Object& object : scene.objects())
        if (const auto* link = object.as<Link>())
            for (const Id end : {link->a, link->b})
                links_at[end].push_back(object.id);
    std::unordered_set<Id> reached;
    std::map<Id, double> bends;
    for (const bool fixed_only : {true, false})
        for (const Object& top : scene.objects())
            if (top.is<Joint>() && (!fixed_only || top.as<Joint>()->fixed) && reached.insert(top.id).second &&
                !grow_bones(rigged, top.id, links_at, reached))
                return;
    for (const Object& object : scene.objects())
        if (object.is<Link>())
            bends[object.id] = 0;
    set_bends(rigged, bends);
    keep_pictures_in_place(scene, rigged);
    scene = std::move(rigged);
}

void pose_joint(Scene& scene, JointRef joint, Vec2 target) {
    const size_t place = scene.index_of(joint);
    const Vec2 from = scene.position(joint);
    pose_with_pins(scene, place, [&](const Rig& rig, Pose& pose, double share) {
        if (rig.carrier_of(place)) {
            rig.reach(pose, place, lerp(from, target, share), {}, scene[joint].pinned);
            return;
        }
        rig.carry(pose, place, lerp(from, target, share));
    });
}

void pose_bone(Scene& scene, Ref<Bone> bone, double bend) {
    const double from = bend_of(scene, bone);
    pose_with_pins(scene, std::nullopt, [&](const Rig& rig, Pose& pose, double share) {
        const size_t index = *rig.bone_with(bone);
        rig.turn(pose, index, rig.bones()[index].rest + from + (bend - from) * share);
    });
}

double bend_of(const Scene& scene, Ref<Bone> bone) {
    const Rig rig(scene);
    return rig.angle_in(rig.pose_of(scene), *rig.bone_with(bone)) - scene[bone].hinge.rest_angle;
}

void reset_pose(Scene& scene) {
    const Rig rig(scene);
    Pose pose = rig.pose_of(scene);
    for (size_t i = 0; i < rig.bones().size(); ++i)
        if (std::abs(rig.angle_in(pose, i) - rig.bones()[i].rest) > 1e-12)
            rig.turn(pose, i, rig.bones()[i].rest);
    adopt(scene, pose);
}

void set_root(Scene& scene, JointRef joint) {
    require_unlocked(scene.object(joint));
    for (Object& object : scene.objects())
        if (object.is<Joint>())
            object.as<Joint>()->root = object.id == joint;
}

std::vector<Id> mirror_limb(Scene& scene, Ref<Bone> bone) {
    const Scene posed = scene;
    ChannelValues pose = values_of(scene);
    reset_pose(scene);
    std::vector<Id> bones;
    for (const auto& [twin, original] : add_mirrored(scene, bone)) {
        pose[{twin}] = -pose.at({original});
        bones.push_back(twin);
    }
    apply_values(scene, pose);
    take_pose(scene, posed); // to the last bit
    return bones;
}

void adopt_stranded(const Scene& before, Scene& after) {
    const Rig rig(before);
    const auto bone_from = [&](Id joint) {
        const auto found = std::ranges::find_if(
            after.objects(), [&](const Object& object) { return is_bone(object) && object.as<Bone>()->a == joint; });
        return found != after.objects().end() ? found->id : Id{};
    };
    // For each bone, itself or the nearest above that is left, and the top joint of its tree.
    std::vector<std::pair<Id, Id>> lines;
    std::unordered_map<Id, Id> new_tops;
    for (const RiggedBone& bone : rig.bones()) {
        lines.push_back(bone.parent ? lines[*bone.parent] : std::pair(Id{}, before.objects()[bone.start].id));
        auto& [heir, top] = lines.back();
        if (after.find(bone.id) != nullptr) {
            heir = bone.id;
            continue;
        }
        for (const auto& [place, local] : bone.carried) {
            const JointRef joint = before.objects()[place].id;
            if (after.find(joint) == nullptr)
                continue;
            const Id carrier = heir ? heir : bone_from(new_tops.contains(top) ? new_tops.at(top) : top);
            if (carrier && std::ranges::count(parts_on(after, joint), carrier) == 0) {
                after.get<Bone>(carrier)->pins.push_back(joint);
            } else if (!carrier && bone_from(joint)) {
                new_tops[top] = joint;
                if (root_of(before) == top && !after.object(joint).locked)
                    set_root(after, joint);
            }
        }
    }
}

void keep_bends(const Scene& before, Scene& after) {
    const Rig rig(before);
    if (rig.bones().empty())
        return;
    const Pose pose = rig.pose_of(before);
    std::map<Id, double> bends;
    for (size_t i = 0; i < rig.bones().size(); ++i)
        bends[rig.bones()[i].id] = rig.angle_in(pose, i) - rig.bones()[i].rest;
    set_bends(after, bends);
}

} // namespace mw
