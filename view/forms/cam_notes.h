// What the inspector says about a cam and its follower: what is wrong with the design, and what cures it.
#pragma once

#include "view/forms/page.h"

namespace mw {

/// After the object's own fields. It adds nothing for any other kind.
void add_cam_notes(Page& page, Workbench& workbench, const Object& object);

} // namespace mw
