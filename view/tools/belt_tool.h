// Lays a belt or a rope, with a click on each pulley in turn and on what a rope is tied to.
#pragma once

#include "view/tools/tool.h"

namespace mw {

std::unique_ptr<Tool> make_belt_tool();

} // namespace mw
