// How far the sliders and racks of a scene go along their guides.
#pragma once

#include "model/core/progress.h"
#include "model/sim/setup.h"

#include <map>

namespace mw {

/// For each part that slides on a guide: its least and greatest distance along that from its first joint.
using GuideTravels = std::map<Id, Range>;

/// Whether the object slides on a rail that is no body, and so has no length of its own.
bool slides_on_guide(const Scene& scene, const Object& object);

/// Over one cycle. A part that runs off without end is left out.
GuideTravels guide_travels(const Setup& setup, const Progress& progress = {});

} // namespace mw
