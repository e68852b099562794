// The dock under the canvas in which a scene's script is edited.
#pragma once

#include "view/widgets/panel.h"

namespace mw {

Panel* make_script_dock(wxWindow* parent, Workbench& workbench);

} // namespace mw
