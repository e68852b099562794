#include "view/forms/tree_entries.h"

#include "model/rig/rig.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "view/tools/picking.h"

#include <unordered_map>

namespace mw {
namespace {

bool matches(const Object& object, const std::string& search) {
    return lowered(object.name).find(search) != std::string::npos ||
           lowered(tr(label_of(object))).find(search) != std::string::npos;
}

/// A picture is under its group and not its part, since its place in the drawing order matters more.
bool is_nested(const Object& object) {
    return is_layer(object) ? static_cast<bool>(group_of(object)) : static_cast<bool>(target_of(object));
}

/// From front to back, each group just before its foremost picture.
std::vector<const Object*> listed_objects(const Scene& scene) {
    std::vector<const Object*> order = in_layer_order(scene);
    std::ranges::reverse(order);
    std::ranges::stable_partition(order, [](const Object* object) { return !object->is<LayerGroup>(); });
    std::vector<const Object*> objects;
    std::unordered_set<Id> listed;
    for (const Object* object : order) {
        const std::ptrdiff_t place = std::ssize(objects);
        for (const Object* outer = object;
             outer != nullptr && !outer->has(Trait::unlisted) && listed.insert(outer->id).second;
             outer = scene.find(group_of(*outer)))
            objects.insert(objects.begin() + place, outer);
    }
    return objects;
}

} // namespace

std::vector<TreeEntry> list_objects(const Scene& scene, std::span<const TreeBranch> branches, std::string_view search) {
    const std::vector<const Object*> objects = listed_objects(scene);
    std::vector<TreeEntry> entries;
    if (const std::string wanted = lowered(trimmed(search)); !wanted.empty()) {
        for (const Object* object : objects)
            if (matches(*object, wanted))
                entries.push_back({object->id});
        return entries;
    }

    std::unordered_map<Id, size_t> places;
    for (const TreeBranch& branch : branches) {
        std::optional<size_t> parent;
        for (const Object* object : objects) {
            if (is_nested(*object) || places.contains(object->id) || !branch.takes(*object))
                continue;
            if (!parent && *branch.title != '\0') {
                parent = entries.size();
                entries.push_back({.branch = &branch});
            }
            places[object->id] = entries.size();
            entries.push_back({object->id, parent});
        }
    }
    for (const Object* object : objects) {
        if (places.contains(object->id))
            continue;
        const auto target = places.find(is_layer(*object) ? Id(group_of(*object)) : target_of(*object));
        const std::optional<size_t> parent = target != places.end() ? std::optional(target->second) : std::nullopt;
        places[object->id] = entries.size();
        entries.push_back({object->id, parent});
    }
    return entries;
}

std::vector<TreeEntry> list_bones(const Scene& scene) {
    static constexpr TreeBranch unbound{translatable("Not bound"), nullptr};
    std::map<Id, std::vector<Id>> riders;
    std::unordered_set<Id> listed;
    for (const Object* object : listed_objects(scene))
        if (const Id piece = object->is<Picture>() ? piece_of(scene, object->id) : Id();
            piece && listed.insert(piece).second)
            riders[scene.get<Bone>(target_of(*object)) != nullptr ? target_of(*object) : Id()].push_back(piece);
    std::vector<TreeEntry> entries;
    const auto add_riders = [&](Id bone) {
        const size_t place = entries.size() - 1;
        for (const Id rider : riders[bone])
            entries.push_back({rider, place});
    };
    if (riders.contains({})) {
        entries.push_back({.branch = &unbound});
        add_riders({});
    }
    const Rig rig(scene);
    std::vector<size_t> places;
    for (const RiggedBone& bone : rig.bones()) {
        if (const Id target = attached_to<LimbTarget>(scene, scene.get<Bone>(bone.id)->b))
            riders[bone.id].push_back(target);
        entries.push_back({bone.id, bone.parent ? std::optional(places[*bone.parent]) : std::nullopt});
        places.push_back(entries.size() - 1);
        add_riders(bone.id);
    }
    return entries;
}

} // namespace mw
