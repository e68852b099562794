// Makes the kit of a draft whose blanks have their layers.
#pragma once

#include "model/workshop/draft.h"

namespace mw {

struct Assembly {
    Draft& draft;
    /// For each blank.
    std::vector<int> layers;
    Kit kit;
    /// Those that pins make, for each blank.
    std::vector<std::vector<Hole>> holes;

    double bottom_of(int layer) const { return layer * draft.hardware.pitch(); }
    double top_of(int layer) const { return bottom_of(layer) + draft.hardware.thickness; }
    /// The first and last layer that it passes.
    std::pair<int, int> span_of(const PinDraft& pin) const;
    /// How far forward the tip of a pin may reach.
    double room_in_front(const PinDraft& pin) const;
    /// `solid` has all but its slabs.
    void add_solid(Solid solid, std::vector<Slab> slabs);
};

Kit assemble(Draft& draft, std::vector<int> layers);

// Its steps.

/// Holes, pins, spacers, nuts and caps.
void add_pins(Assembly& assembly);
/// Rings on both faces of a pulley, which keep its belt on.
void add_flanges(Assembly& assembly);
/// Gives the base its outline and its feet.
void add_stand(Assembly& assembly);

} // namespace mw
