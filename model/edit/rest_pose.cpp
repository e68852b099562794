#include "model/edit/rest_pose.h"

#include "model/edit/bones.h"
#include "model/rig/rig.h"
#include "model/scene/layers.h"

namespace mw {
namespace {

double distance_to_bones(const Scene& scene, Vec2 place) {
    double least = infinity;
    for (const Object& object : scene.objects())
        if (const auto* bone = object.as<Bone>())
            least = std::min(least, distance(place, lerp(scene.position(bone->a), scene.position(bone->b), 0.5)));
    return least;
}

Id parent_of(const Rig& rig, size_t bone) {
    const auto parent = rig.bones()[bone].parent;
    return parent ? rig.bones()[*parent].id : Id{};
}

} // namespace

void change_at_rest(Scene& scene, const std::function<void(Scene&)>& change) {
    const Scene posed = scene;
    reset_pose(scene);
    change(scene);
    take_pose(scene, posed);
}

bool belongs_to_rest(const Scene& scene, Ref<Picture> picture) {
    const Picture& own = scene[picture];
    if (own.target || !own.source.empty())
        return true;
    Scene resting = scene;
    reset_pose(resting);
    return distance_to_bones(resting, own.offset) < distance_to_bones(scene, own.offset) / 2;
}

void rest_for_removal(Scene& scene, const std::function<bool(Id)>& is_removed) {
    if (std::ranges::none_of(scene.objects(),
                             [&](const Object& object) { return is_bone(object) && is_removed(object.id); }))
        return;
    change_at_rest(scene, [&](Scene& resting) {
        for (Object& object : resting.objects()) {
            if (!is_layer(object) || resting.get<Bone>(target_of(object)) == nullptr || !is_removed(target_of(object)))
                continue;
            const Frame world = placement_of(resting, object);
            (object.is<Picture>() ? object.as<Picture>()->target : object.as<LayerGroup>()->target) = {};
            place_layer(resting, object, world);
        }
    });
    const Rig rig(scene);
    Pose pose = rig.pose_of(scene);
    rig.turn_each(pose, {}, [&](size_t index) {
        const RiggedBone& bone = rig.bones()[index];
        const bool is_bent = std::abs(rig.angle_in(pose, index) - bone.rest) > 1e-12;
        return is_removed(bone.id) && is_bent ? std::optional(bone.rest) : std::nullopt;
    });
    adopt(scene, pose);
}

void keep_rests(const Scene& before, Scene& after) {
    const Rig old(before);
    std::unordered_map<Id, double> directions{{Id{}, 0}};
    for (size_t i = 0; i < old.bones().size(); ++i)
        directions[old.bones()[i].id] = directions[parent_of(old, i)] + old.bones()[i].rest;

    const Rig rig(after);
    const Pose pose = rig.pose_of(after);
    for (size_t i = 0; i < rig.bones().size(); ++i) {
        const Id id = rig.bones()[i].id;
        const auto was = old.bone_with(id);
        if (!was || parent_of(old, *was) == parent_of(rig, i))
            continue;
        Hinge& hinge = after.get<Bone>(id)->hinge;
        double rest = directions[id] - directions[parent_of(rig, i)];
        if (hinge.has_limits) {
            const double bend = unwrap(rig.angle_in(pose, i) - rest, (hinge.low_limit + hinge.high_limit) / 2);
            rest += bend - std::clamp(bend, hinge.low_limit, hinge.high_limit);
        }
        hinge.rest_angle = std::remainder(rest, 2 * pi);
    }
}

} // namespace mw
