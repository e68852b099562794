// The tool that measures whatever is clicked: points, lines, or both.
#pragma once

#include "view/tools/tool.h"

namespace mw {

std::unique_ptr<Tool> make_measure_tool();

} // namespace mw
