// The dock under the canvas with a mechanism's plots, its values and polygons at a pose, and its readouts.
#pragma once

#include "view/analysis/analysis.h"
#include "view/widgets/panel.h"

namespace mw {

Panel* make_analysis_dock(wxWindow* parent, Workbench& workbench, Analysis& analysis);

} // namespace mw
