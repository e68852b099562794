// The distances and angles among the joints of one body, and the shape that it takes when one of them is changed.
#pragma once

#include "model/parts/base/joint_moves.h"
#include "model/scene/scene.h"

namespace mw {

/// Two joints, for the distance between them; or three, for the angle at the second, counter-clockwise from the first
/// to the third.
using JointSpan = std::vector<JointRef>;

double size_of_span(const Scene& scene, const JointSpan& span);

/// Its first side; each further joint's distance and angle from both ends of that; and a plate's other sides and
/// corners. That is more than fix its shape.
std::vector<JointSpan> spans_of(const Scene& scene, const Object& body);

/// The places of the body's joints once `span` has this size. Of its other spans it keeps as many as it can: first
/// those that follow formulas and a link's length, then those that are round numbers, as typed ones are, then the
/// sides that join it to other parts. Throws Unmet if those leave no such shape.
JointMoves shape_with(const Scene& scene, const Object& body, const JointSpan& span, double size);

} // namespace mw
