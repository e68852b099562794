// Belts, ropes and springs in a kit. They are bought, lie in a layer, and change their shape with the pose.
#pragma once

#include "model/geometry/belt_path.h"
#include "model/workshop/kit.h"

namespace mw {

/// Half the thickness of a belt, and of a spring.
inline constexpr double belt_half = 1;
inline constexpr double spring_half = 2.5;

/// The joints that it passes, in order.
std::vector<JointRef> strand_joints(const Scene& scene, Id strand);
/// Its middle line, given the places of those. It lies on the tips of any teeth.
BeltPath strand_way(const Scene& scene, Id strand, std::span<const Vec2> places);
double strand_half(const Scene& scene, Id strand);
/// It stops at the spacers of the pins that it is tied to.
Region strand_area(const Scene& posed, Id strand, const KitSettings& settings);
Purchase strand_purchase(const Scene& scene, Id strand);

} // namespace mw
