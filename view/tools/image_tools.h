// Tools for a figure's pictures: binding them to bones, and cutting slices out of a flat drawing.
#pragma once

#include "view/tools/tool.h"

namespace mw {

std::unique_ptr<Tool> make_bind_tool();
std::unique_ptr<Tool> make_lasso_tool();

} // namespace mw
