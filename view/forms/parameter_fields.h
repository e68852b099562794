// The sliders and pads of a figure's parameters, and the way to their poses.
#pragma once

#include "view/editor/editor.h"
#include "view/forms/page.h"

namespace mw {

/// All of them, and the buttons that add one.
void add_parameter_list(Page& page, Workbench& workbench);

/// For the page of one: its pad, and a button for the pose at each of its ends.
void add_parameter_poses(Page& page, Workbench& workbench, Ref<Parameter> parameter);

/// Goes to Animate with the poses along one of its axes, at this value.
void open_poses(Workbench& workbench, Ref<Parameter> parameter, bool upright, double value);

/// The buttons for the ends of the parameter whose poses are open, if one's are.
void add_posing_help(Page& page, Workbench& workbench);

} // namespace mw
