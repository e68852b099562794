// The dock of motion programs: a form or a table on the left, and the diagram beside that.
#pragma once

#include "view/widgets/panel.h"

namespace mw {

class Programming;

Panel* make_program_dock(wxWindow* parent, Workbench& workbench, Programming& programming);

} // namespace mw
