#include "model/edit/rerigging.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/locks.h"
#include "model/edit/pictures.h"
#include "model/edit/structure.h"
#include "model/rig/keying.h"
#include "model/rig/rig.h"
#include "model/scene/layers.h"
#include "model/scene/names.h"

namespace mw {
namespace {

void rerig(Scene& scene, const std::function<void()>& change) {
    const ChannelValues pose = values_of(scene);
    reset_pose(scene);
    const Scene resting = scene;
    change();
    for (Object& object : scene.objects())
        if (auto* bone = object.as<Bone>();
            bone != nullptr && (resting.get<Bone>(object.id) == nullptr || *resting.get<Bone>(object.id) != *bone))
            bone->length = distance(scene.position(bone->a), scene.position(bone->b));
    keep_pictures_in_place(resting, scene);
    const Rig rig(scene);
    const Pose now = rig.pose_of(scene);
    for (size_t i = 0; i < rig.bones().size(); ++i)
        if (double& rest = scene.get<Bone>(rig.bones()[i].id)->hinge.rest_angle;
            std::abs(std::remainder(rig.angle_in(now, i) - rest, 2 * pi)) > 1e-12)
            rest = std::remainder(rig.angle_in(now, i), 2 * pi);
    apply_values(scene, pose);
}

/// A joint that no bone starts or ends at, and that nothing is attached to, has no use any more.
void drop_if_unused(Scene& scene, JointRef joint) {
    const auto needs_it = [&](const Object& object) {
        const auto* bone = object.as<Bone>();
        bool refers = false;
        for_each_reference(object, [&](const PropertyInfo&, Id id) { refers = refers || id == joint; });
        return bone != nullptr ? bone->a == joint || bone->b == joint : refers;
    };
    if (scene.object(joint).locked || std::ranges::any_of(scene.objects(), needs_it))
        return;
    scene.erase_if([&](const Object& object) { return object.id == joint; });
    remap_references(scene, [&](Id id) { return id == joint ? Id() : id; });
}

void hand_over_layers(Scene& scene, Id from, Id to, const std::function<bool(Vec2 centre)>& goes) {
    std::vector<Id> layers;
    for (const Object& object : scene.objects()) {
        // A group that is bound as one goes by its own centre.
        const Id piece = object.is<Picture>() ? piece_of(scene, object.id) : object.id;
        if (is_layer(object) && target_of(object) == from && goes(placement_of(scene, scene.object(piece)).origin))
            layers.push_back(object.id);
    }
    for (const Id id : layers) {
        Object& layer = scene.object(id);
        (layer.is<Picture>() ? layer.as<Picture>()->target : layer.as<LayerGroup>()->target) = to;
    }
}

Ref<Bone> add_bone_like(Scene& scene, Ref<Bone> model, JointRef a, JointRef b, const std::string& name) {
    const Ref<Bone> added = scene.add(Bone{.a = a, .b = b, .width = scene[model].width}, Names(scene).claim(name));
    scene.object(added).layer = scene.object(model).layer;
    return added;
}

JointRef add_joint_along(Scene& scene, Ref<Bone> bone, double share) {
    const JointRef joint = scene.add(Joint{lerp(scene.position(scene[bone].a), scene.position(scene[bone].b), share)});
    keep_over_pictures(scene, joint);
    return joint;
}

} // namespace

Ref<Bone> parent_bone(const Scene& scene, Ref<Bone> bone) {
    const Rig rig(scene);
    const std::optional<size_t> parent = rig.bones()[*rig.bone_with(bone)].parent;
    return parent ? rig.bones()[*parent].id : Id();
}

void set_parent(Scene& scene, Ref<Bone> bone, Ref<Bone> parent) {
    if (parent_bone(scene, bone) == parent)
        return;
    require_unlocked(scene.object(bone));
    for (Ref<Bone> above = parent; above; above = parent_bone(scene, above))
        if (above == bone)
            throw Error(tr("{0} hangs from {1}, so it cannot be its parent.", scene.object(parent).name,
                           scene.object(bone).name));
    rerig(scene, [&] {
        const JointRef old = scene[bone].a;
        const std::vector<JointRef> carried =
            parent ? followed_by({scene[parent].b}, scene[parent].pins) : std::vector<JointRef>();
        const auto there = std::ranges::find_if(carried, [&](JointRef joint) {
            return distance(scene.position(joint), scene.position(old)) < 1e-6 * scene.settings.part_size;
        });
        const JointRef start = there != carried.end() ? *there : add_joint_along(scene, bone, 0);
        if (!parent)
            scene[start].fixed = true;
        else if (there == carried.end())
            scene[parent].pins.push_back(start);
        scene[bone].a = start;
        drop_if_unused(scene, old);
    });
}

void hang_on(Scene& scene, std::span<const Id> objects, Ref<Bone> bone) {
    for (const Id id : objects) {
        if (scene.get<Bone>(id) != nullptr && id != bone) {
            set_parent(scene, id, bone);
        } else if (scene.find(id) != nullptr && is_layer(scene.object(id))) {
            require_unlocked(scene.object(id));
            rebind(scene, id, bone);
        }
    }
}

Ref<Bone> split_bone(Scene& scene, Ref<Bone> bone) {
    require_unlocked(scene.object(bone));
    Ref<Bone> added;
    rerig(scene, [&] {
        const auto is_beyond = [frame = frame_of(scene, bone), half = scene[bone].length / 2](Vec2 place) {
            return frame.to_local(place).x > 1.01 * half;
        };
        const JointRef middle = add_joint_along(scene, bone, 0.5);
        added = add_bone_like(scene, bone, middle, scene[bone].b, std::string(scene.object(bone).name));
        hand_over_layers(scene, bone, added, is_beyond);
        scene[added].hinge.springy = scene[bone].hinge.springy;
        scene[added].hinge.stiffness = scene[bone].hinge.stiffness;
        scene[bone].b = middle;
        for (const JointRef pin : std::exchange(scene[bone].pins, {}))
            scene[is_beyond(scene.position(pin)) ? added : bone].pins.push_back(pin);
    });
    return added;
}

Ref<Bone> insert_bone(Scene& scene, Ref<Bone> bone) {
    require_unlocked(scene.object(bone));
    const Ref<Bone> parent = parent_bone(scene, bone);
    const std::string name = tr("{0} base", scene.object(bone).name);
    Ref<Bone> added;
    rerig(scene, [&] {
        const JointRef start = scene[bone].a;
        const Vec2 foot = parent ? nearest_on_segment(scene.position(start), scene.position(scene[parent].a),
                                                      scene.position(scene[parent].b))
                                 : scene.position(start);
        if (distance(foot, scene.position(start)) < scene.settings.part_size / 2) {
            const JointRef quarter = add_joint_along(scene, bone, 0.25);
            scene[bone].a = quarter;
            added = add_bone_like(scene, bone, start, quarter, name);
            return;
        }
        std::erase(scene[parent].pins, start);
        const bool is_at_tip = distance(foot, scene.position(scene[parent].b)) < scene.settings.part_size / 2;
        added = add_bone_like(scene, bone, is_at_tip ? scene[parent].b : add_pin(scene, parent, foot), start, name);
    });
    return added;
}

void dissolve_bone(Scene& scene, Ref<Bone> bone) {
    require_unlocked(scene.object(bone));
    const Ref<Bone> parent = parent_bone(scene, bone);
    if (!parent)
        throw Error(tr("{0} has no parent to dissolve into.", scene.object(bone).name));
    rerig(scene, [&] {
        for (Object& object : scene.objects())
            if (object.is<Skin>())
                remap_references(object, [&](Id id) { return id == bone ? Id(parent) : id; });
        const Bone gone = scene[bone];
        const bool continues = gone.a == scene[parent].b && parts_on(scene, gone.a).size() == 2 &&
                               distance(scene.position(scene[parent].a), scene.position(gone.b)) > scene[parent].length;
        hand_over_layers(scene, bone, parent, [](Vec2) { return true; });
        std::vector<JointRef>& pins = scene[parent].pins;
        pins.insert(pins.end(), gone.pins.begin(), gone.pins.end());
        pins.push_back(continues ? std::exchange(scene[parent].b, gone.b) : gone.b);
        scene.erase_if([&](const Object& object) {
            return object.id == bone || (object.is<Follower>() && target_of(object) == bone) ||
                   (object.is<Binding>() && object.as<Binding>()->number.owner == bone);
        });
        remap_references(scene, [&](Id id) { return id == bone ? Id() : id; });
        for (const JointRef end : {gone.a, gone.b})
            drop_if_unused(scene, end);
    });
}

} // namespace mw
