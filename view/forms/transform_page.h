// The sidebar's page while something is being moved, rotated, mirrored or copied with a phase.
#pragma once

#include "view/editor/transforming.h"
#include "view/forms/page.h"

namespace mw {

Page transform_page(Transforming& transforming);

} // namespace mw
