#include "view/tools/picking.h"

#include "model/edit/structure.h"
#include "model/scene/queries.h"
#include "view/draw/look.h"
#include "view/draw/sizes.h"

namespace mw {
namespace {

/// In pixels.
constexpr double joint_reach = 9;

bool is_pickable(const ToolContext& context, const Object& object) {
    return !object.locked && is_shown(object, context.display);
}

} // namespace

Id pick(const ToolContext& context, Vec2 at, const Filter& filter) {
    const Scene& seen = context.seen != nullptr ? *context.seen : context.scene;
    std::vector<const Object*> objects = in_layer_order(seen);
    std::erase_if(objects,
                  [&](const Object* object) { return !is_pickable(context, *object) || (filter && !filter(*object)); });
    Id nearest;
    double reach = std::max(joint_reach * context.pixel, 1.2 * joint_radius(context.scene, context.pixel));
    for (const Object* object : objects) {
        if (const auto* joint = object->as<Joint>(); joint != nullptr && distance(at, joint->position) <= reach) {
            nearest = object->id;
            reach = distance(at, joint->position);
        }
    }
    for (size_t i = objects.size(); i-- > 0 && !nearest;)
        if (const auto covers = look_of(*objects[i]).covers;
            covers != nullptr && covers(*objects[i], {seen, at, context.pixel, context.time}))
            nearest = objects[i]->id;
    return nearest;
}

std::vector<Id> pick_within(const ToolContext& context, const Box& box) {
    std::vector<Id> found;
    for (const Object& object : context.scene.objects()) {
        std::vector<Vec2> points;
        for (const JointRef joint : joints_of(object))
            points.push_back(context.scene.position(joint));
        if (const auto* picture = object.as<Picture>())
            std::ranges::copy(corners_of(context.scene, *picture), std::back_inserter(points));
        if (const Box aim = object.has(Trait::aim) ? bounds_of(context.scene, object) : Box(); !aim.empty())
            points = {aim.low, aim.high};
        if (is_pickable(context, object) && !points.empty() &&
            std::ranges::all_of(points, [&](Vec2 point) { return box.contains(point); }))
            found.push_back(object.id);
    }
    return found;
}

Vec2 snapped_to_grid(const ToolContext& context, Vec2 at) {
    return context.grid > 0 ? Vec2{std::round(at.x / context.grid), std::round(at.y / context.grid)} * context.grid
                            : at;
}

JointRef Anchor::realise(Scene& scene, bool fixed) const {
    if (joint)
        return joint;
    return part ? add_pin(scene, part, at) : scene.add(Joint{at, fixed});
}

Anchor find_anchor(const ToolContext& context, Vec2 at, const Filter& parts) {
    const Scene& scene = context.scene;
    if (context.exact) {
        const JointRef there = pick(context, at, is_a<Joint>);
        return there && distance(at, scene.position(there)) < 1e-6 * scene.settings.part_size
                   ? Anchor{scene.position(there), there}
                   : Anchor{at};
    }
    const Id found =
        pick(context, at, [&](const Object& object) { return object.is<Joint>() || (parts && parts(object)); });
    Anchor anchor{snapped_to_grid(context, at)};
    if (!found)
        return anchor;
    const Object& object = scene.object(found);
    if (object.is<Joint>())
        return {scene.position(found), found};
    anchor.part = found;
    if (object.has(Trait::rail)) {
        const auto [a, b] = axis_of(object);
        const Vec2 middle = lerp(scene.position(a), scene.position(b), 0.5);
        anchor.at = distance(at, middle) < joint_reach * context.pixel
                        ? middle
                        : nearest_on_line(anchor.at, scene.position(a), scene.position(b));
    }
    return anchor;
}

} // namespace mw
