// What the canvas shows of a scene, apart from where its camera is.
#pragma once

#include "model/sim/player.h"

namespace mw {

struct ViewOptions {
    Display display = Display::all;
    bool grid = true;
    bool snap = false;
    bool names = false;
    bool dimensions = false;
    bool tints_by_bone = false;

    /// As the toolbar has it, unless a script has chosen.
    Display display_in(const Player& player) const { return player.simulation().runner().display.value_or(display); }
};

} // namespace mw
