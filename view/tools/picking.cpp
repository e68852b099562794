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
    return !object.locked && is_shown(context.as_seen(), object, context.display);
}

/// Where the middle lines of two bars cross between their ends.
std::optional<Vec2> crossing_of_bars(const Scene& scene, const Object& first, const Object& second) {
    const std::vector<Vec2> p = positions_of(scene, axis_of(first));
    const std::vector<Vec2> q = positions_of(scene, axis_of(second));
    const double area = cross(p[1] - p[0], q[1] - q[0]);
    if (area == 0)
        return std::nullopt;
    const double along_first = cross(q[0] - p[0], q[1] - q[0]) / area;
    const double along_second = cross(q[0] - p[0], p[1] - p[0]) / area;
    if (std::min(along_first, along_second) <= 0 || std::max(along_first, along_second) >= 1)
        return std::nullopt;
    return lerp(p[0], p[1], along_first);
}

/// Adds the other bodies under the pointer to an anchor on a body, and moves it to where bars cross.
void add_crossed(const ToolContext& context, Vec2 at, const Filter& parts, Anchor& anchor) {
    const Scene& scene = context.scene;
    const double reach = std::max(joint_reach * context.pixel, scene.settings.part_size);
    std::vector<Id> pinned{anchor.part};
    Id bar = scene.object(anchor.part).has(Trait::bar) ? anchor.part : Id{};
    bool is_on_crossing = false;
    for (const Object& other : scene.objects()) {
        if (other.id == anchor.part || !other.has(Trait::turnable) || !is_pickable(context, other) || !parts(other))
            continue;
        Vec2 place = anchor.at;
        if (bar && other.has(Trait::bar)) {
            const std::optional<Vec2> crossing = crossing_of_bars(scene, scene.object(bar), other);
            if (!crossing ||
                (is_on_crossing ? distance(*crossing, anchor.at) > context.pixel : distance(*crossing, at) > reach))
                continue;
            place = *crossing;
        } else if (!look_of(other).covers(other, {scene, at, context.pixel, context.time})) {
            continue;
        } else if (other.has(Trait::bar)) {
            const auto [a, b] = axis_of(other);
            place = nearest_on_line(anchor.at, scene.position(a), scene.position(b));
        }
        // A second pin would weld two bodies that are joined already.
        if (std::ranges::any_of(pinned, [&](Id body) { return are_joined(scene, body, other.id); }))
            continue;
        is_on_crossing = is_on_crossing || (bar && other.has(Trait::bar));
        if (!bar && other.has(Trait::bar))
            bar = other.id;
        anchor.at = place;
        pinned.push_back(other.id);
    }
    anchor.crossed.assign(pinned.begin() + 1, pinned.end());
}

} // namespace

Id pick(const ToolContext& context, Vec2 at, const Filter& filter) {
    const Scene& seen = context.as_seen();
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
    // Where joints lie on each other, as in a figure seen from the side, the one that is selected can still be held.
    for (const Object* object : objects)
        if (object->is<Joint>() && context.animates && context.selection == std::vector{object->id} &&
            distance(at, object->as<Joint>()->position) < joint_reach * context.pixel)
            nearest = object->id;
    for (size_t i = objects.size(); i-- > 0 && !nearest;)
        if (const auto covers = look_of(*objects[i]).covers;
            covers != nullptr &&
            covers(*objects[i], {seen, at, context.pixel, context.time, context.inputs, context.travels}))
            nearest = objects[i]->id;
    return nearest;
}

Id pick_to_point_at(const ToolContext& context, Vec2 at) {
    Scene unlocked = context.scene;
    for (Object& object : unlocked.objects())
        object.locked = false;
    return pick({unlocked, context.selection, context.display, context.pixel}, at, has_trait<Trait::placed>);
}

std::vector<Id> pick_within(const ToolContext& context, const Box& box) {
    std::vector<Id> found;
    for (const Object& object : context.scene.objects()) {
        std::vector<Vec2> points;
        for (const JointRef joint : joints_of(object))
            points.push_back(context.scene.position(joint));
        if (const auto* picture = object.as<Picture>())
            std::ranges::copy(corners_of(context.scene, *picture), std::back_inserter(points));
        if (const Box aim = object.has(Trait::aim | Trait::remark) ? bounds_of(context.scene, object) : Box();
            !aim.empty())
            points = {aim.low, aim.high};
        if (is_pickable(context, object) && !points.empty() &&
            std::ranges::all_of(points, [&](Vec2 point) { return box.contains(point); }))
            found.push_back(object.id);
    }
    for (Id& id : found) // a piece goes as one
        id = context.scene.object(id).is<Picture>() ? piece_of(context.scene, id) : id;
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

Vec2 snapped_to_grid(const ToolContext& context, Vec2 at) {
    return context.grid > 0 ? Vec2{std::round(at.x / context.grid), std::round(at.y / context.grid)} * context.grid
                            : at;
}

JointRef Anchor::realise(Scene& scene, bool fixed) const {
    if (joint)
        return joint;
    const JointRef made = part ? add_pin(scene, part, at) : scene.add(Joint{at, fixed});
    for (const Id body : crossed)
        pin_to(scene, body, made);
    return made;
}

void Anchor::light(std::vector<Id>& lit) const {
    lit.push_back(target());
    lit.insert(lit.end(), crossed.begin(), crossed.end());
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
        return norm(at) < joint_reach * context.pixel ? Anchor{} : anchor;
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
    if (object.has(Trait::turnable))
        add_crossed(context, at, parts, anchor);
    return anchor;
}

} // namespace mw
