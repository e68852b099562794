// The pages of the right sidebar: which properties and buttons each shows for what is selected.
#pragma once

#include "view/forms/form.h"

namespace mw {

/// Each rebuilds the form if the selection calls for other controls than it has.
void show_properties(Form& form, Workbench& workbench);
void show_image_page(Form& form, Workbench& workbench);
void show_motion_page(Form& form, Workbench& workbench);

/// The selected picture, or the topmost one on the selected part.
Id picture_in_focus(const Editor& editor);

} // namespace mw
