// What the inspector explains about loads: their working stroke, their formulas, and the start that they depend on.
#pragma once

#include "view/forms/page.h"

namespace mw {

/// For the object whose fields were the last to be added. It puts each note under the field that it explains.
void add_load_notes(Page& page, Workbench& workbench, const Object& object);

} // namespace mw
