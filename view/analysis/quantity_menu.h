// The menu of all that can be measured on a mechanism, part by part.
#pragma once

#include "view/analysis/analysis.h"

class wxWindow;

namespace mw {

/// Shows it under `anchor`, with a tick at each of `ticked`, and returns what was picked. Its last item switches the
/// unit of angular velocities instead.
std::optional<Column> choose_column(wxWindow& anchor, Editor& editor, Analysis& analysis,
                                    std::span<const PlotChoice::Pick> ticked);

} // namespace mw
