#include "model/edit/copies.h"

#include "model/edit/bones.h"
#include "model/edit/structure.h"
#include "model/scene/layers.h"
#include "model/scene/remarks.h"

#include <set>

namespace mw {
namespace {

/// Raises `added` as a whole above those of `others` that are of the same kinds, if both have pictures. Bare mechanisms
/// keep the layers of their kinds, so that a joint shows on any link.
void raise_above(Scene& scene, std::span<const Id> added, std::span<const Object> others) {
    std::set<size_t> kinds;
    double lowest = infinity;
    for (const Id id : added) {
        kinds.insert(scene.object(id).part.index());
        lowest = std::min<double>(lowest, scene.object(id).layer);
    }
    if (!kinds.contains(Part(Picture()).index()) || std::ranges::none_of(others, &Object::is<Picture>))
        return;
    double rise = 0; // equal layers go by id
    for (const Object& other : others)
        if (kinds.contains(other.part.index()))
            rise = std::max(rise, other.layer - lowest);
    for (const Id id : added)
        scene.object(id).layer = static_cast<int>(std::min(scene.object(id).layer + rise, range::any.high));
}

/// Gives each copy the tracks that its original has in `home`, in those clips that are still there.
void copy_tracks(Scene& scene, const Scene& home, const Scene& fragment, std::span<const Id> added) {
    for (const Object& object : home.objects()) {
        auto* clip = object.is<Clip>() ? scene.get<Clip>(object.id) : nullptr;
        if (clip == nullptr || scene.object(object.id).locked)
            continue;
        // The copies have the highest ids, in the order of their originals, so the tracks stay in order.
        for (const Track& track : object.as<Clip>()->tracks)
            if (const Id original = track.channel.target; fragment.find(original) != nullptr)
                clip->tracks.push_back(
                    {{added[fragment.index_of(original)], track.channel.attribute}, track.keys, track.spins});
    }
}

/// Puts the copy of a layer into its original's group, and a group's on its original's part, unless those were copied
/// too.
void rejoin(const Scene& scene, Object& copy, const Object* original, Vec2 offset) {
    if (original == nullptr || !is_layer(copy))
        return;
    if (!group_of(copy) && scene.find(group_of(*original)) != nullptr) {
        (copy.is<Picture>() ? copy.as<Picture>()->group : copy.as<LayerGroup>()->group) = group_of(*original);
        copy.visible = copy.visible && !swap_group_of(scene, copy.id);
    }
    if (auto* group = copy.as<LayerGroup>();
        group != nullptr && !group->target && scene.find(target_of(*original)) != nullptr) {
        group->target = target_of(*original);
        const Frame was = placement_of(scene, *original);
        place_layer(scene, copy, Frame{offset} * was);
    }
}

void keep_bones(const Scene& scene, Skin& copy, const Skin* original) {
    for (size_t i = 0; original != nullptr && i < copy.vertices.size(); ++i)
        for (size_t k = 0; k < copy.vertices[i].influences.size(); ++k)
            if (const Id bone = original->vertices[i].influences.at(k).bone;
                !copy.vertices[i].influences.at(k).bone && scene.find(bone) != nullptr)
                copy.vertices[i].influences.at(k).bone = bone;
}

/// Lowers the pictures as a whole until none is above any part of `over`.
void sink_pictures(Scene& scene, const Scene& over) {
    double lowest = infinity;
    for (const Object& object : over.objects())
        if (!object.has(Trait::unlisted))
            lowest = std::min<double>(lowest, object.layer);
    double fall = 0;
    for (const Object& object : scene.objects())
        if (object.is<Picture>())
            fall = std::max(fall, object.layer - lowest);
    for (Object& object : scene.objects())
        if (object.is<Picture>())
            object.layer = static_cast<int>(std::max(object.layer - fall, range::any.low));
}

} // namespace

std::vector<Id> insert_copies(Scene& scene, const Scene& home, const Scene& fragment, Vec2 offset) {
    const Id last_earlier = scene.last_id();
    std::vector<Id> added = insert(scene, fragment, offset);
    for (size_t i = 0; i < added.size(); ++i) {
        if (const Object* remark = home.find(fragment.objects()[i].id); remark != nullptr && remark->has(Trait::remark))
            point_as_original(scene, scene.object(added[i]), *remark);
        const auto* original = home.get<Picture>(fragment.objects()[i].id);
        if (auto* copy = scene.get<Picture>(added[i]);
            original != nullptr && !copy->target && scene.find(original->target) != nullptr) {
            const Ref<LayerGroup> group = copy->group;
            *copy = *original;
            copy->group = group;
            copy->offset += rotated(offset, -mount_of(scene, *copy).angle);
        }
        if (auto* skin = scene.get<Skin>(added[i])) // it bends with the original's bones, where those were not copied
            keep_bones(scene, *skin, home.get<Skin>(fragment.objects()[i].id));
        rejoin(scene, scene.object(added[i]), home.find(fragment.objects()[i].id), offset);
    }
    copy_tracks(scene, home, fragment, added);
    // Earlier copies count too, so that pasting twice makes a pile.
    std::vector<Object> below(fragment.objects().begin(), fragment.objects().end());
    for (const Object& object : scene.objects())
        if (object.id > home.last_id() && object.id <= last_earlier)
            below.push_back(object);
    raise_above(scene, added, below);
    return added;
}

std::vector<Id> insert_strangers(Scene& scene, Scene fragment, Vec2 offset) {
    for (Object& object : fragment.objects())
        if (auto* follower = object.as<Follower>())
            follower->source = 0;
    const size_t count = scene.objects().size();
    std::vector<Id> added = insert(scene, std::move(fragment), offset);
    raise_above(scene, added, scene.objects().first(count));
    return added;
}

Scene with_keepsakes(Scene fresh, const Scene& old, const std::function<bool(const Picture&)>& is_own) {
    std::vector<Id> wanted;
    for (const Object& object : old.objects())
        if (object.is<Picture>() ? is_own(*object.as<Picture>()) : object.locked)
            wanted.push_back(object.id);
    for (size_t i = 0; i < wanted.size(); ++i)
        if (const Id group = group_of(old.object(wanted[i])); group && std::ranges::count(wanted, group) == 0)
            wanted.push_back(group);
    if (wanted.empty())
        return fresh;
    Scene resting = old;
    reset_pose(resting);
    Scene scene = extract(resting, wanted);
    scene.settings = fresh.settings;
    sink_pictures(scene, fresh);
    insert(scene, std::move(fresh), {});
    return scene;
}

} // namespace mw
