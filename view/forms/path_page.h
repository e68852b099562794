// The inspector's page for a path: the picked point, the line, and the wishes for its machine.
#pragma once

#include "view/editor/editor.h"
#include "view/forms/page.h"

namespace mw {

void add_path_fields(Page& page, Workbench& workbench, const Object& path);

} // namespace mw
