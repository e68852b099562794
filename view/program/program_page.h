// The form beside the diagram of a motion program, in which the segment in hand is typed.
#pragma once

#include "view/forms/page.h"

namespace mw {

class Programming;

Page program_page(Programming& programming);

} // namespace mw
