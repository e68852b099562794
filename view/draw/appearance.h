// What to show of a scene, and which of its objects to mark.
#pragma once

#include "model/analysis/inputs.h"
#include "model/sim/guide_travels.h"
#include "model/sim/traces.h"
#include "view/draw/draw_list.h"

#include <unordered_set>

namespace mw {

struct Appearance {
    Display display = Display::all;
    bool names = false;
    bool dimensions = false;
    /// For drivers and loads that change.
    double time = 0;
    Inputs inputs;
    const Traces* traces = nullptr;
    const GuideTravels* travels = nullptr;
    bool hides_traces = false;
    std::unordered_set<Id> selected;
    /// What a tool is about to act on.
    std::unordered_set<Id> lit;
    std::unordered_set<Id> faulty;
    /// Drawn over the scenery at the very back, and under all else.
    const DrawList* ghosts = nullptr;
};

} // namespace mw
