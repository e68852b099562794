// The two tools that work on what is there. Both select; a drag moves the mechanism with one and reshapes it with the
// other.
#pragma once

#include "view/tools/tool.h"

namespace mw {

std::unique_ptr<Tool> make_select_tool(bool for_figure);
std::unique_ptr<Tool> make_reshape_tool(bool for_figure);

} // namespace mw
