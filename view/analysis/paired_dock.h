// Two docks side by side, with a sash between them.
#pragma once

#include "view/widgets/panel.h"

namespace mw {

using DockMaker = std::function<Panel*(wxWindow* parent)>;

Panel* make_paired_dock(wxWindow* parent, Workbench& workbench, const DockMaker& left, const DockMaker& right);

} // namespace mw
