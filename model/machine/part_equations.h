// What each kind of part adds to a blueprint. The part in hand is the builder's owner.
#pragma once

#include "model/scene/scene.h"
#include "model/solver/builder.h"
#include "model/solver/terms/force_load.h"

namespace mw {

void add(BlueprintBuilder& out, const Scene& scene, const Joint& joint);
void add(BlueprintBuilder& out, const Scene& scene, const Guide& guide);
void add(BlueprintBuilder& out, const Scene& scene, const Link& link);
void add(BlueprintBuilder& out, const Scene& scene, const Plate& plate);
void add(BlueprintBuilder& out, const Scene& scene, const Slider& slider);
void add(BlueprintBuilder& out, const Scene& scene, const Gear& gear);
void add(BlueprintBuilder& out, const Scene& scene, const GearMesh& mesh);
void add(BlueprintBuilder& out, const Scene& scene, const Rack& rack);
void add(BlueprintBuilder& out, const Scene& scene, const Driver& driver);
void add(BlueprintBuilder& out, const Scene& scene, const Force& force);
void add(BlueprintBuilder& out, const Scene& scene, const Torque& torque);
void add(BlueprintBuilder& out, const Scene& scene, const Spring& spring);

/// These take no part in a mechanism.
template <OneOf<Picture, Clip, Follower> Kind>
void add(BlueprintBuilder& /*out*/, const Scene& /*scene*/, const Kind& /*part*/) {}

/// It parses the force's formulas.
ForceLaw law_of(const Force& force);

} // namespace mw
