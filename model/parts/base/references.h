// What the header of every kind of part needs: the usual references, and the name of its definition.
#pragma once

#include "model/core/plane.h"
#include "model/core/trait.h"

namespace mw {

struct Joint;

using JointRef = Ref<Joint>;
using RailRef = RefTo<Trait::rail>;
using BodyRef = RefTo<Trait::body>;
using PlacedRef = RefTo<Trait::placed>;

template <class Kind>
struct Definition;

} // namespace mw
