// What to show of a scene, and which of its objects to mark.
#pragma once

#include "model/analysis/inputs.h"
#include "model/sim/guide_travels.h"
#include "model/sim/traces.h"
#include "view/draw/draw_list.h"

#include <unordered_set>

namespace mw {

class TagMemory;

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
    /// Where the tags were in the last frame, so that they do not jump. It is told where they are in this one.
    TagMemory* tags = nullptr;
    /// Dimensions can be clicked, and those of the selection show in any case.
    bool offers_dimensions = false;
    /// What is there only to be worked with: targets and the export frame.
    bool shows_aids = false;
    /// Each bone has a colour of its own, and its pictures are washed with that.
    bool tints_by_bone = false;
    /// What will be drawn over the scene, so that tags keep clear of it.
    std::vector<Box> reserved;
};

} // namespace mw
