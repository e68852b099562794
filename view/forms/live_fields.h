// The inspector's readings of a driver or load, whose value at the moment may be another than the one that is set.
#pragma once

#include "view/editor/editor.h"
#include "view/forms/page.h"

namespace mw {

/// For a driver, or a force or torque that has a formula.
void add_present_values(Page& page, const Editor& editor, const Object& object);
/// For any part: the speed and the force that the script gives it.
void add_scripted_values(Page& page, const Editor& editor, const Object& part);

} // namespace mw
