// The dock under the canvas in which a figure's clips are keyed.
#pragma once

#include "view/widgets/panel.h"

namespace mw {

Panel* make_timeline_dock(wxWindow* parent, Workbench& workbench);

} // namespace mw
