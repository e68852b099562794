// Edits that make cams and their followers. Each leaves a valid scene valid, or throws Error.
#pragma once

#include "model/scene/scene.h"

namespace mw {

enum class TappetMotion { slides, swings };

/// A cam with a program to start from, and the roller that it is designed for, which is at about `roller`. The roller's
/// guide or pivot is on `frame`, or on the ground if that is nothing.
Ref<Cam> add_cam(Scene& scene, JointRef centre, Vec2 roller, TappetMotion motion, BodyRef frame);

/// The part that slides or swings a joint, for a follower there. Nothing if there is none.
Id carrier_for_tappet(const Scene& scene, Ref<Cam> cam, JointRef joint);

// A cam that is designed for no follower is designed for the one that these add.

Ref<Tappet> add_tappet(Scene& scene, Ref<Cam> cam, JointRef joint, Id carrier);
/// With a guide that points at the cam's centre from `direction`.
Ref<Tappet> add_sliding_tappet(Scene& scene, Ref<Cam> cam, double direction, BodyRef frame);
/// With an arm from `pivot` to about `tip`.
Ref<Tappet> add_swinging_tappet(Scene& scene, Ref<Cam> cam, JointRef pivot, Vec2 tip);

/// Brings a cam's followers onto its outline, without turning it.
void seat_tappets(Scene& scene, Ref<Cam> cam);

/// A spring that presses a follower on its cam, which it may then leave.
Ref<Spring> add_return_spring(Scene& scene, Ref<Tappet> tappet);
/// A body other than a wheel that carries a moving centre, and so can carry a guide or a pivot beside it.
BodyRef frame_around(const Scene& scene, JointRef centre);

/// Settles a scene after a change to a part. If that is a cam or its follower, the follower gives way where it can.
void settle_around(Scene& scene, Id changed);

/// The least base radius, to five digits of the unit so that it can be typed again. A flat face would leave a cusp at
/// the very least, so it gets enough more for a radius of curvature of a tenth of its lift.
std::optional<double> offered_base_radius(CamDesign design, LengthUnit lengths);

} // namespace mw
