// The tool that cuts a slot: a click for its pin, one for the part that it is in, and one for its end.
#pragma once

#include "view/tools/tool.h"

namespace mw {

std::unique_ptr<Tool> make_slot_tool();

} // namespace mw
