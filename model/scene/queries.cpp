#include "model/scene/queries.h"

#include "model/scene/part_kinds.h"

namespace mw {
namespace {

bool has_geometry(const Object& object) {
    return std::ranges::any_of(kind_of(object.part).properties, &PropertyInfo::geometric);
}

bool geometry_within(const Scene& scene, const Scene& other) {
    return std::ranges::all_of(scene.objects(), [&](const Object& object) {
        if (!has_geometry(object))
            return true;
        const Object* twin = other.find(object.id);
        if (twin == nullptr || twin->part.index() != object.part.index())
            return false;
        return twin->part == object.part ||
               std::ranges::all_of(kind_of(object.part).properties, [&](const auto& property) {
                   return !property.geometric || property.get(object) == property.get(*twin);
               });
    });
}

} // namespace

std::vector<JointRef> joints_of(const Object& object) {
    if (object.is<Joint>())
        return {object.id};
    return object.has(Trait::placed) ? kind_of(object.part).joints(object) : std::vector<JointRef>();
}

std::array<JointRef, 2> axis_of(const Object& object) {
    const std::vector<JointRef> joints = joints_of(object);
    return {joints.at(0), joints.at(1)};
}

std::optional<Wheel> wheel_of(const Object& object) {
    return object.has(Trait::wheel) ? std::optional(kind_of(object.part).wheel(object)) : std::nullopt;
}

Bulk resolved_bulk(const Scene& scene, const Object& body) {
    const Bulk& bulk = *bulk_of(body);
    return bulk.uniform ? kind_of(body.part).even_spread(body, scene) : bulk;
}

void for_each_reference(const Object& object, const ReferenceVisitor& visit) {
    for (const auto& property : kind_of(object.part).properties)
        if (holds_references(property))
            for_each_reference(property, property.get(object), visit);
}

void remap_references(Object& object, const std::function<Id(Id)>& map) {
    for (const auto& property : kind_of(object.part).properties)
        if (holds_references(property))
            property.set(object, remapped(property, property.get(object), map));
}

void remap_references(Scene& scene, const std::function<Id(Id)>& map) {
    for (Object& object : scene.objects())
        remap_references(object, map);
    for (Stack& stack : scene.script)
        for_each_block(stack.blocks,
                       [&](Block& block, size_t) { block.target = block.target ? map(block.target) : Id{}; });
}

Frame frame_of(const Scene& scene, Id part) {
    const Object* object = scene.find(part);
    return object != nullptr && object->has(Trait::placed) ? kind_of(object->part).frame(*object, scene) : Frame{};
}

Box bounds_of(const Scene& scene, const Object& object) {
    Box box;
    for (const JointRef joint : joints_of(object))
        box.add(scene.position(joint), scene.settings.part_size * (scene[joint].fixed ? 2.4 : 1.5));
    if (const auto bounds = kind_of(object.part).bounds)
        box.add(bounds(object, scene));
    return box;
}

Box bounds_of(const Scene& scene) {
    Box box;
    for (const Object& object : scene.objects())
        box.add(bounds_of(scene, object));
    return box;
}

double extent_of(const Scene& scene) {
    Box box;
    for (const Object& object : scene.objects())
        if (!object.has(Trait::aim | Trait::remark))
            box.add(bounds_of(scene, object));
    return norm(box.size());
}

bool same_geometry(const Scene& a, const Scene& b) {
    return geometry_within(a, b) && geometry_within(b, a);
}

} // namespace mw
