// The sidebar's page while Fit to path is open.
#pragma once

#include "view/forms/page.h"
#include "view/tuning/fitting.h"

namespace mw {

Page fitting_page(Workbench& workbench, Fitting& fitting);

} // namespace mw
