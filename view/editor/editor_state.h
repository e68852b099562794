// The part of a document's workspace that an editor holds.
#pragma once

#include "doc/format/workspace.h"
#include "view/editor/editor.h"

namespace mw {

ViewState state_of(const Editor& editor);
/// The clip that was open must be open again by now. What does not fit the scene is passed over.
void restore_state(Editor& editor, const ViewState& state);

} // namespace mw
