#include "model/scene/layers.h"

#include "model/scene/queries.h"

#include <unordered_map>

namespace mw {
namespace {

Colour multiplied(Colour a, Colour b) {
    const auto product = [](unsigned first, unsigned second) {
        return static_cast<uint8_t>((first * second + 127) / 255);
    };
    return {product(a.red, b.red), product(a.green, b.green), product(a.blue, b.blue), 255};
}

/// The innermost of a layer and its groups that keys lift, or null.
const Object* lifter_of(const Scene& scene, const Object& layer) {
    const Object* outer = &layer;
    while (outer != nullptr && adjustment_of(*outer)->lift == 0)
        outer = scene.find(group_of(*outer));
    return outer;
}

/// The pictures trade places among themselves, and all else stays. Those of a group move as a block.
void lift_pictures(const Scene& scene, std::vector<const Object*>& order) {
    std::vector<std::pair<double, const Object*>> ranked;
    std::unordered_map<Id, Range> blocks;
    for (const Object* object : order) {
        if (!object->is<Picture>())
            continue;
        const auto rank = static_cast<double>(ranked.size());
        ranked.emplace_back(rank, object);
        if (const Object* lifter = lifter_of(scene, *object))
            blocks.try_emplace(lifter->id, Range{rank, rank}).first->second.high = rank;
    }
    for (auto& [rank, picture] : ranked) {
        if (const Object* lifter = lifter_of(scene, *picture)) {
            const int lift = adjustment_of(*lifter)->lift;
            rank = lift + (lift > 0 ? blocks[lifter->id].high + 0.5 : blocks[lifter->id].low - 0.5);
        }
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<double, const Object*>::first);
    auto next = ranked.begin();
    for (const Object*& object : order)
        if (object->is<Picture>())
            object = next++->second;
}

} // namespace

Ref<LayerGroup> group_of(const Object& object) {
    return object.is<Picture>()      ? object.as<Picture>()->group
           : object.is<LayerGroup>() ? object.as<LayerGroup>()->group
                                     : Ref<LayerGroup>();
}

const Adjustment* adjustment_of(const Object& object) {
    return object.is<Picture>()      ? &object.as<Picture>()->adjustment
           : object.is<LayerGroup>() ? &object.as<LayerGroup>()->adjustment
                                     : nullptr;
}

Adjustment* adjustment_of(Object& object) {
    return const_cast<Adjustment*>(adjustment_of(std::as_const(object)));
}

bool is_within(const Scene& scene, Id layer, Id outer) {
    while (layer && layer != outer)
        layer = group_of(scene.object(layer));
    return static_cast<bool>(layer);
}

std::vector<Id> members_of(const Scene& scene, Id group) {
    std::vector<Id> members;
    for (const Object& object : scene.objects())
        if (is_layer(object) && group_of(object) == group)
            members.push_back(object.id);
    return members;
}

std::vector<Id> pictures_in(const Scene& scene, Id layer) {
    if (scene.object(layer).is<Picture>())
        return {layer};
    std::vector<Id> pictures;
    for (const Object& object : scene.objects())
        if (object.is<Picture>() && is_within(scene, object.id, layer))
            pictures.push_back(object.id);
    std::ranges::stable_sort(pictures, {}, [&](Id id) { return scene.object(id).layer; });
    return pictures;
}

Ref<LayerGroup> swap_group_of(const Scene& scene, Id layer) {
    const Object* object = scene.find(layer);
    const Ref<LayerGroup> group = object != nullptr ? group_of(*object) : Ref<LayerGroup>();
    return group && scene[group].alternatives ? group : Ref<LayerGroup>();
}

Id piece_of(const Scene& scene, Id picture) {
    const Object& own = scene.object(picture);
    Id piece = picture;
    for (Ref<LayerGroup> outer = group_of(own); outer; outer = scene[outer].group)
        if (scene[outer].target && scene[outer].target == target_of(own))
            piece = outer;
    const auto is_loose = [&](Id id) { return scene.object(id).is<Picture>() && !target_of(scene.object(id)); };
    return piece == picture && group_of(own) && std::ranges::all_of(members_of(scene, group_of(own)), is_loose)
               ? Id(group_of(own))
               : piece;
}

bool is_visible(const Scene& scene, const Object& object) {
    const Object* outer = &object;
    while (outer != nullptr && outer->visible)
        outer = group_of(*outer) ? scene.find(group_of(*outer)) : nullptr;
    return outer == nullptr;
}

Colouring colouring_of(const Scene& scene, const Picture& picture) {
    Colouring all{picture.opacity, picture.tint.value_or(Colouring().tint)};
    for (Ref<LayerGroup> outer = picture.group; outer; outer = scene[outer].group)
        all = {all.opacity * scene[outer].opacity, multiplied(all.tint, scene[outer].tint.value_or(Colouring().tint))};
    return all;
}

Frame placement_of(const Scene& scene, const Object& layer) {
    const auto* group = layer.as<LayerGroup>();
    return group != nullptr ? frame_of(scene, group->target) * Frame{group->offset, group->angle}
                            : pixel_frame(scene, *layer.as<Picture>());
}

void place_layer(const Scene& scene, Object& layer, const Frame& world) {
    if (auto* picture = layer.as<Picture>()) {
        place_picture(scene, *picture, world);
        return;
    }
    LayerGroup& group = *layer.as<LayerGroup>();
    const Frame mount = frame_of(scene, group.target);
    group.offset = mount.to_local(world.origin);
    group.angle = std::remainder(world.angle - mount.angle, 2 * pi);
}

std::vector<const Object*> in_layer_order(const Scene& scene) {
    std::vector<const Object*> objects;
    objects.reserve(scene.objects().size());
    for (const Object& object : scene.objects())
        objects.push_back(&object);
    std::ranges::stable_sort(objects, {}, &Object::layer);
    if (std::ranges::any_of(objects, [](const Object* it) { return is_layer(*it) && adjustment_of(*it)->lift != 0; }))
        lift_pictures(scene, objects);
    return objects;
}

} // namespace mw
