// The tools that sketch a path, and that mark a stretch of one.
#pragma once

#include "view/tools/tool.h"

namespace mw {

std::unique_ptr<Tool> make_sketch_tool();
/// It works on the selected path, so it is taken from that path's page and not from the sidebar.
const ToolInfo& marker_tool();

} // namespace mw
