// Makes room for the pins of hinges that are close together on one piece, as a side view's shoulders are.
#pragma once

#include "model/automaton/plan.h"

namespace mw {

/// Those that nearly coincide share an axle, and others move apart. The figure's joints stay on the piece, and the
/// members that hung from them hang from new points. `pieces` are those that it would have as it is.
Performance with_spaced_hinges(Performance performance, std::span<const FigurePiece> pieces);

} // namespace mw
