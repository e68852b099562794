// Questions about how a scene's objects hang together and where they are.
#pragma once

#include "model/scene/property.h"

#include <array>

namespace mw {

/// The joints that give an object its place: a link's ends and pins, a gear's centre and pins, a joint itself.
std::vector<JointRef> joints_of(const Object& object);
/// The two joints that a link, guide, spring or plate points along.
std::array<JointRef, 2> axis_of(const Object& object);
/// The guide of a slider or rack; nothing for other kinds.
RailRef rail_of(const Object& object);

/// Calls `visit` for each object that `object` refers to.
void for_each_reference(const Object& object, const ReferenceVisitor& visit);
/// Replaces every reference with what `map` gives for it. Nothing drops it from a list, or its item with it.
void remap_references(Object& object, const std::function<Id(Id)>& map);
void remap_references(Scene& scene, const std::function<Id(Id)>& map);

/// The origin and direction of a part: a link's first joint and the way it points, a gear's centre and angle, a
/// slider's joint and its guide's direction. The world's frame for nothing.
Frame frame_of(const Scene& scene, Id part);
/// The frame that a picture's offset and angle are measured in.
Frame mount_of(const Scene& scene, const Picture& picture);
/// Takes pixels, measured from the image's centre with y up, to the world, flipping aside.
Frame frame_of(const Scene& scene, const Picture& picture);
/// Top left, top right, bottom right and bottom left of the image.
std::array<Vec2, 4> corners_of(const Scene& scene, const Picture& picture);

double rack_length(const Scene& scene, const Rack& rack);
/// The distance that a mesh keeps between the centres.
double centre_distance(const Scene& scene, const GearMesh& mesh);
/// How far a slider's or rack's joint is along its guide, from the guide's first joint.
double travel_of(const Scene& scene, const Object& object);

/// The first object of this kind whose `target` is `target`.
template <class Kind>
Ref<Kind> attached_to(const Scene& scene, Id target) {
    for (const Object& object : scene.objects())
        if (const Kind* part = object.as<Kind>(); part != nullptr && part->target == target)
            return object.id;
    return {};
}

/// Around one object, or all of them.
Box bounds_of(const Scene& scene, const Object& object);
Box bounds_of(const Scene& scene);

/// Whether two scenes have the same parts in the same places, so that a pose of one is a pose of the other.
bool same_geometry(const Scene& a, const Scene& b);

} // namespace mw
