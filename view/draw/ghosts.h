// What is drawn faintly with a figure: the mechanism that it follows, and its poses at other times.
#pragma once

#include "view/draw/scene_drawing.h"

namespace mw {

/// How strongly the mechanism shows behind this figure. With images alone, only as much as the scene asks.
double leader_opacity(const Scene& figure, Display display);

/// The mechanism that the simulation's figure follows, if it has one, with a tether to each joint that follows it.
void draw_leader(DrawList& list, const Simulation& simulation, Display display);

/// A figure's images and bones, the bones in this colour.
void draw_onion_skin(DrawList& list, Scene figure, Display display, Colour colour);

} // namespace mw
