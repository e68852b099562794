// The ready-made scenes that ship in res/templates.
#pragma once

#include "model/scene/scene.h"

namespace mw {

struct Template {
    const char* name;
    Mode mode;
    /// Untranslated.
    const char* title;
    const char* summary;
};

std::span<const Template> templates();

/// For a scene whose parts the program has named, in English.
void translate_names(Scene& scene);

/// The command line leaves its parts' names untranslated, since they head columns. Throws an Error that lists the names
/// if there is no such template.
Project load_template(std::string_view name, bool translated = true);

} // namespace mw
