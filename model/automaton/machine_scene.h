// Builds a plan from ordinary parts.
#pragma once

#include "model/automaton/plan.h"

namespace mw {

/// The figure's joints have their own names, and a driver `Motor` turns it once in the clip's time.
Scene machine_scene(const Performance& performance, const AutomatonPlan& plan, std::span<const FigurePanel> panels);

} // namespace mw
