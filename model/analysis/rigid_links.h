// A mechanism as a textbook counts its links: the ground, each rigid group of bodies, and each slider's block.
#pragma once

#include "model/analysis/measurement.h"

namespace mw {

/// How a rigid thing moves at one moment, given at one of its points.
struct RigidMotion {
    Vec2 point;
    Vec2 velocity;
    Vec2 acceleration;
    double omega = 0;
    double alpha = 0;

    Vec2 velocity_at(Vec2 place) const { return velocity + perp(place - point) * omega; }
    Vec2 normal_part(Vec2 place) const { return (point - place) * (omega * omega); }
    Vec2 tangential_part(Vec2 place) const { return perp(place - point) * alpha; }
    Vec2 acceleration_at(Vec2 place) const { return acceleration + normal_part(place) + tangential_part(place); }
};

struct RigidLink {
    /// Bodies that are pinned into a triangle cannot move against each other, so they are one link.
    std::vector<Id> parts;
    /// Those on the ground come first, then those nearest to a driver.
    std::vector<JointRef> joints;
    /// Of a block.
    RailRef rail;

    bool has(Id part) const { return std::ranges::find(parts, part) != parts.end(); }
    bool holds(JointRef joint) const { return std::ranges::find(joints, joint) != joints.end(); }
};

/// The ground, and then the others by their distance from a driver.
std::vector<RigidLink> rigid_links(const Scene& scene);

/// At its first joint. `now` is a measurement of `scene`.
RigidMotion motion_of(const RigidLink& link, const Scene& scene, const Measurement& now);

/// A part on its rail.
struct Sliding {
    /// At the rail's first joint.
    RigidMotion rail;
    Vec2 direction;
    /// Relative to the rail.
    Vec2 velocity;
    Vec2 acceleration;

    Vec2 coriolis() const { return perp(velocity) * (2 * rail.omega); }
};

Sliding sliding_of(const Object& part, const Scene& scene, const Measurement& now);

} // namespace mw
