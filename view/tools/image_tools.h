// The tool that binds a figure's pictures to its bones.
#pragma once

#include "view/tools/tool.h"

namespace mw {

std::unique_ptr<Tool> make_bind_tool();

} // namespace mw
