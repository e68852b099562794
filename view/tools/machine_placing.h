// The tool that drags the mechanism which a figure follows.
#pragma once

#include "view/tools/tool.h"

namespace mw {

const ToolInfo& machine_placing_tool();

} // namespace mw
