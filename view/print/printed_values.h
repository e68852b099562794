// The table that is printed under the drawing.
#pragma once

#include "view/editor/editor.h"
#include "view/print/text_flow.h"

namespace mw {

/// Of the pose on screen. It is empty for a figure, which has nothing to measure.
TextTable printed_values(const Editor& editor);

} // namespace mw
