// The dock under the canvas with a mechanism's plots and readouts.
#pragma once

#include "view/analysis/analysis.h"
#include "view/widgets/panel.h"

namespace mw {

Panel* make_analysis_dock(wxWindow* parent, Workbench& workbench, Analysis& analysis);

} // namespace mw
