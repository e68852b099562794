// Random driven mechanisms, grown from a crank one group of parts at a time.
#pragma once

#include "tests/support/scenes.h"

namespace mw::test {

/// What can be added to a mechanism without giving it more freedom.
enum class Group {
    pin_dyad,
    slider_dyad,
    slot_dyad,
    plate_dyad,
    triangle,
    parallelogram,
    gear_pair,
    planet,
    rack,
    second_crank,
    driven_slider,
    /// A plate on three links. It alone has no closed form.
    triad
};
inline constexpr size_t group_count = static_cast<size_t>(Group::triad) + 1;

/// What can be hung on a moving joint, and left to the forces.
enum class Dangler { rod, damped_spring, stopped_slider, whip };
inline constexpr size_t dangler_count = static_cast<size_t>(Dangler::whip) + 1;

/// A few metres across. Nothing sees to it that the drivers can turn fully, so many meet limits and stops.
Scene random_machine(Random& random, std::span<const Group> groups, std::optional<Dangler> dangler = {});

} // namespace mw::test
