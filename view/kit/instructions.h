// How to put a kit together: what it has, and then one layer a step, from the back to the front.
#pragma once

#include "model/workshop/kit_model.h"
#include "view/print/pages.h"

namespace mw {

Pages kit_instructions(const KitModel& model, const Progress& progress = {});

} // namespace mw
