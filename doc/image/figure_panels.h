// A figure's pictures as stiff pieces, for a machine.
#pragma once

#include "model/automaton/performance.h"

namespace mw {

/// Those that show at the start of its clip, from the back. One that bends is cut into a panel for each of its bones,
/// and these overlap in a disc round each joint.
std::vector<FigurePanel> panels_of(const RigidFigure& figure);

} // namespace mw
