// Fit to path on the canvas: a padlock to click on each pivot and length, the pen, and the fit as it improves.
#pragma once

#include "view/tuning/fitting.h"

namespace mw {

std::unique_ptr<Tool> make_padlock_tool(Fitting& fitting);

struct Padlock {
    Dimension dimension;
    /// The place that it is about, and where it is drawn so as to cover no joint and no other padlock.
    Vec2 anchor;
    Vec2 at;
};

std::vector<Padlock> padlocks_on(const Scene& scene, std::span<const Dimension> dimensions, double pixel);
/// The boxes that the padlocks and the pen's tag take up. None while it is closed.
std::vector<Box> room_for_padlocks(const Fitting& fitting, const Scene& shown, double pixel);

/// In place of the scene while a fit is under way.
void draw_fit_so_far(DrawList& list, const Fit& fit, Appearance appearance);

} // namespace mw
