// Edits to what a scene is made of. Each leaves a valid scene valid, or throws Error.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Also removes what depends on them, and the joints that only they were using. Their pictures stay where they are,
/// bound to nothing, and the bones below them stay part of the figure.
void remove_objects(Scene& scene, std::span<const Id> ids);

/// The parts that are attached to a joint.
std::vector<Id> parts_on(const Scene& scene, JointRef joint);
/// Whether one part has both joints.
bool share_a_part(const Scene& scene, JointRef a, JointRef b);
/// Whether two bodies have a joint in common, mesh, or are fastened together.
bool are_joined(const Scene& scene, Id a, Id b);

/// Has a body carry a joint, where that is.
void pin_to(Scene& scene, Id body, JointRef joint);
/// A new joint that a body carries, or that slides on a rail that is no body.
JointRef add_pin(Scene& scene, Id part, Vec2 at);

/// Moves `gone` onto `kept`, which takes over its parts.
void merge_joints(Scene& scene, JointRef gone, JointRef kept);
bool can_split(const Scene& scene, JointRef joint);
/// Gives each part on the joint one of its own, in the same place. Returns the new ones.
std::vector<Id> split_joint(Scene& scene, JointRef joint);

/// A scene of these objects, all that they need, and the meshes, drivers, forces, pictures and followers that go with
/// them.
Scene extract(const Scene& scene, std::span<const Id> ids);
/// Adds all of `fragment`, moved by `offset`, under new ids and unique names. Returns the new ids, in its order.
/// A named value that the scene has already is not added again, and gives the id of that.
std::vector<Id> insert(Scene& scene, Scene fragment, Vec2 offset);

/// Adds another scene to the right of what is there. An empty scene takes its settings too.
std::vector<Id> insert_beside(Scene& scene, Scene other);

/// Puts an object directly above `below` in the drawing order, or at the very back if that is nothing.
void move_above(Scene& scene, Id object, Id below);

} // namespace mw
