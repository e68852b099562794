// Tools that cut slices out of a drawing, and change their outlines later.
#pragma once

#include "view/tools/tool.h"

namespace mw {

std::unique_ptr<Tool> make_lasso_tool();

/// It works on the selected slice.
const ToolInfo& outline_tool();

} // namespace mw
