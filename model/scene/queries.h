// Questions about how a scene's objects hang together and where they are.
#pragma once

#include "model/scene/members.h"

#include <array>

namespace mw {

/// The joints that give an object its place: a link's ends and pins, a gear's centre and pins, a joint itself.
std::vector<JointRef> joints_of(const Object& object);
/// The first two, which a part that takes its direction from its joints points along.
std::array<JointRef, 2> axis_of(const Object& object);
std::optional<Wheel> wheel_of(const Object& object);
/// A body's bulk with its centre and inertia filled in.
Bulk resolved_bulk(const Scene& scene, const Object& body);

template <class Kind>
bool is_a(const Object& object) {
    return object.is<Kind>();
}
template <Trait Wanted>
bool has_trait(const Object& object) {
    return object.has(Wanted);
}
inline bool is_bone(const Object& object) {
    return object.is<Bone>();
}
/// A clip that is there to be played, and holds no parameter's poses.
inline bool is_playable(const Object& object) {
    return object.is<Clip>() && !object.as<Clip>()->parameter;
}

/// Whether its position is a length, which `travel_of` gives, and no angle.
inline bool has_travel(const Object& object) {
    return object.has(Trait::slides | Trait::extends);
}
/// Whether a driver can turn it, move it along its rail or extend it.
inline bool can_drive(const Object& object) {
    return object.has(Trait::turnable) || has_travel(object);
}
/// It means nothing outside a figure, as a clip does. A bone is at least a bar there.
inline bool needs_figure(const Object& object) {
    return !object.has(Trait::of_mechanism | Trait::placed);
}

/// Calls `visit` for each object that `object` refers to.
void for_each_reference(const Object& object, const ReferenceVisitor& visit);
/// Replaces every reference with what `map` gives for it. Nothing drops it from a list, or its item with it.
void remap_references(Object& object, const std::function<Id(Id)>& map);
void remap_references(Scene& scene, const std::function<Id(Id)>& map);

/// The origin and direction of a part: a link's first joint and the way it points, a gear's centre and angle, a
/// slider's joint and its rail's direction. The world's frame for nothing.
Frame frame_of(const Scene& scene, Id part);

inline bool any_has(const Scene& scene, Trait traits) {
    return std::ranges::any_of(scene.objects(), [traits](const Object& object) { return object.has(traits); });
}

/// The first object of this kind whose `target` is `target`.
template <class Kind>
Ref<Kind> attached_to(const Scene& scene, Id target) {
    for (const Object& object : scene.objects())
        if (const Kind* part = object.as<Kind>(); part != nullptr && part->target == target)
            return object.id;
    return {};
}

/// The first object of this kind, or nothing.
template <class Kind>
Ref<Kind> first_of(const Scene& scene) {
    const auto found = std::ranges::find_if(scene.objects(), &Object::is<Kind>);
    return found != scene.objects().end() ? found->id : Id();
}

/// Around one object, or all of them.
Box bounds_of(const Scene& scene, const Object& object);
Box bounds_of(const Scene& scene);
/// The diagonal of its bounds, without its aims.
double extent_of(const Scene& scene);

/// Whether two scenes have the same parts in the same places, so that a pose of one is a pose of the other.
bool same_geometry(const Scene& a, const Scene& b);

} // namespace mw
