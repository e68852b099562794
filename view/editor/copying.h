// Bringing parts into a scene: copies, but for the system's clipboard, and templates.
#pragma once

#include "view/editor/editor.h"

namespace mw {

/// The selection and all that goes with it.
Scene copy_parts(Editor& editor);
/// Deletes the selection with the pictures that were copied along, which Delete would leave.
void remove_copied(Editor& editor);
/// Parts that this editor has copied keep their ties to the rest of its scene. Any others lose them.
void paste_parts(Editor& editor, Scene fragment);
void duplicate_parts(Editor& editor);

/// Puts a template in the scene's place. The user's own pictures stay under it, and so do locked parts.
void apply_template(Editor& editor, const Scene& scene);

} // namespace mw
