// The page of a scene's named values, each with its slider.
#pragma once

#include "view/forms/page.h"

namespace mw {

Page values_page(Workbench& workbench);

} // namespace mw
