// The part of the dock in which each textbook problem is stated.
#pragma once

#include "view/textbook/textbook.h"
#include "view/widgets/panel.h"

namespace mw {

/// A row of boxes for each pose, in which it is typed exactly.
Panel* make_poses_pane(wxWindow* parent, Workbench& workbench, Textbook& textbook);
/// A form, with a box for the table while that is the source.
Panel* make_function_pane(wxWindow* parent, Workbench& workbench, Textbook& textbook);
Panel* make_swing_pane(wxWindow* parent, Workbench& workbench, Textbook& textbook);

} // namespace mw
