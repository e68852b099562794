// The dimensions of the selection, as fields of its page.
#pragma once

#include "view/forms/page.h"

namespace mw {

/// Those that the canvas shows, but for the ones that are properties and so on the page already.
void add_dimension_fields(Page& page, Workbench& workbench);

} // namespace mw
