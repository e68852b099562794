#include "model/edit/grouping.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/locks.h"
#include "model/edit/structure.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

Ref<LayerGroup>& group_member(Object& layer) {
    return layer.is<Picture>() ? layer.as<Picture>()->group : layer.as<LayerGroup>()->group;
}

/// Its foremost picture, or itself if it is no group.
Id front_of(const Scene& scene, Id object) {
    const std::vector<Id> pictures =
        scene.get<LayerGroup>(object) != nullptr ? pictures_in(scene, object) : std::vector<Id>();
    return pictures.empty() ? object : pictures.back();
}

/// Back to front.
void sort_layers(const Scene& scene, std::vector<Id>& layers) {
    std::ranges::sort(layers, {}, [&](Id id) {
        const Object& front = scene.object(front_of(scene, id));
        return std::pair(front.layer, front.id.value);
    });
}

} // namespace

std::vector<Id> outermost_layers(const Scene& scene, std::span<const Id> ids) {
    std::vector<Id> layers;
    for (const Id id : ids)
        if (is_layer(scene.object(id)) &&
            std::ranges::none_of(ids, [&](Id other) { return other != id && is_within(scene, id, other); }))
            layers.push_back(id);
    return layers;
}

Ref<LayerGroup> group_layers(Scene& scene, std::span<const Id> layers) {
    std::vector<Id> members = outermost_layers(scene, layers);
    if (members.empty())
        throw Error(tr("Select the pictures that belong together."));
    sort_layers(scene, members);
    const Object front = scene.object(members.back());
    const bool share_a_target =
        std::ranges::all_of(members, [&](Id id) { return target_of(scene.object(id)) == target_of(front); });
    const Ref<LayerGroup> group = scene.add(LayerGroup{group_of(front), share_a_target ? target_of(front) : Id()});
    for (const Id id : members)
        put_in_group(scene, id, group);
    move_layer_above(scene, group, front_of(scene, group));
    centre_group(scene, group);
    return group;
}

std::vector<Id> ungroup(Scene& scene, Ref<LayerGroup> group) {
    const Object outer = scene.object(group);
    require_unlocked(outer);
    std::vector<Id> members = members_of(scene, group);
    for (const Id id : members) {
        Object& member = scene.object(id);
        group_member(member) = group_of(outer);
        member.visible = member.visible && outer.visible;
        const auto take_look = [&](auto& layer) {
            layer.opacity *= scene[group].opacity;
            layer.tint = layer.tint ? layer.tint : scene[group].tint;
        };
        member.is<Picture>() ? take_look(*member.as<Picture>()) : take_look(*member.as<LayerGroup>());
    }
    remove_objects(scene, std::array{Id(group)});
    return members;
}

void put_in_group(Scene& scene, Id layer, Ref<LayerGroup> group) {
    if (group_of(scene.object(layer)) == group)
        return;
    require_unlocked(scene.object(layer));
    if (group && is_within(scene, group, layer))
        throw Error(tr("A group cannot go into itself."));
    const Ref<LayerGroup> left = std::exchange(group_member(scene.object(layer)), group);
    if (swap_group_of(scene, layer) && scene.object(layer).visible)
        set_visible(scene, layer, true);
    if (left && members_of(scene, left).empty())
        remove_objects(scene, std::array{Id(left)});
}

void centre_group(Scene& scene, Ref<LayerGroup> group) {
    Box box;
    for (const Id picture : pictures_in(scene, group))
        box.add(bounds_of(scene, scene.object(picture)));
    place_layer(scene, scene.object(group), {box.centre()});
}

void set_visible(Scene& scene, Id object, bool visible) {
    if (const Id group = swap_group_of(scene, object); group && visible)
        for (const Id other : members_of(scene, group))
            scene.object(other).visible = false;
    scene.object(object).visible = visible;
}

void set_locked(Scene& scene, Id object, bool locked) {
    for (Object& other : scene.objects())
        if (is_within(scene, other.id, object))
            other.locked = locked;
}

void set_alternatives(Scene& scene, Ref<LayerGroup> group, bool alternatives) {
    scene[group].alternatives = alternatives;
    std::vector<Id> members = members_of(scene, group);
    std::erase_if(members, [&](Id id) { return !scene.object(id).visible; });
    sort_layers(scene, members);
    if (!members.empty())
        set_visible(scene, members.back(), true);
}

void move_layer_above(Scene& scene, Id object, Id below) {
    below = front_of(scene, below);
    for (const Id moved : scene.get<LayerGroup>(object) != nullptr ? pictures_in(scene, object) : std::vector{object})
        move_above(scene, moved, std::exchange(below, moved));
}

void lift_above(Scene& scene, Id layer, Id below) {
    require_unlocked(scene.object(layer));
    int& lift = adjustment_of(scene.object(layer))->lift = 0;
    std::vector<const Object*> order = in_layer_order(scene);
    std::erase_if(order, [](const Object* object) { return !object->is<Picture>(); });
    std::ranges::sort(order, {}, [](const Object* it) { return std::pair(it->layer, it->id.value); });
    const auto rank = [&](Id picture) {
        return static_cast<int>(std::ranges::find(order, picture, &Object::id) - order.begin());
    };
    const std::vector<Id> own = pictures_in(scene, layer);
    const int wanted = below ? rank(front_of(scene, below)) : -1;
    if (!own.empty())
        lift = wanted > rank(own.back()) ? wanted - rank(own.back()) : std::min(0, wanted + 1 - rank(own.front()));
}

} // namespace mw
