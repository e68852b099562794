// Velocities, accelerations and forces as arrows over a scene. Each kind keeps one scale through the whole cycle.
#pragma once

#include "view/draw/draw_list.h"
#include "view/plot/study.h"

namespace mw {

inline constexpr Colour velocity_colour = rgb(0x2563eb);
inline constexpr Colour acceleration_colour = rgb(0xdb2777);

/// `now` is a measurement of `shown`.
void draw_velocities(DrawList& list, const Scene& shown, const Measurement& now, const Study& study,
                     std::span<const Id> selection);
void draw_accelerations(DrawList& list, const Scene& shown, const Measurement& now, const Study& study,
                        std::span<const Id> selection);
/// The ground's reactions and the drivers' efforts; or, for one selected part, the forces of its pins on it.
void draw_forces(DrawList& list, const Scene& shown, const Measurement& now, const Study& study,
                 std::span<const Id> selection);

} // namespace mw
