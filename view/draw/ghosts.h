// What is drawn faintly with a figure: the mechanism that it follows, and its poses at other times.
#pragma once

#include "view/draw/scene_drawing.h"

namespace mw {

/// How strongly the mechanism shows behind this figure. With images alone, only as much as the scene asks.
double leader_opacity(const Scene& figure, Display display);

/// The mechanism that the simulation's figure follows, if it has one, with a tether to each joint that follows it.
/// `figure` is that as it is drawn, which may be a tool's preview.
void draw_leader(DrawList& list, const Simulation& simulation, const Scene& figure, Display display);

/// A figure's images and bones, the bones in this colour.
void draw_onion_skin(DrawList& list, Scene figure, Display display, Colour colour);

} // namespace mw
