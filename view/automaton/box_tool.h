// The tool that moves and sizes the box of an automaton.
#pragma once

#include "view/automaton/mechanizing.h"

namespace mw {

const ToolInfo& box_tool();
std::unique_ptr<Tool> make_box_tool(Mechanizing& mechanizing);

} // namespace mw
