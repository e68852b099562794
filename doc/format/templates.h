// The ready-made scenes that ship in res/templates.
#pragma once

#include "model/scene/scene.h"

namespace mw {

struct Template {
    const char* name;
    Mode mode;
    /// Untranslated. Those of a group are together in the list.
    const char* group;
    const char* title;
    const char* summary;
};

std::span<const Template> templates();
/// Whether its name, group, title and summary have each of the typed words, in English or in the language in use.
bool is_found_by(const Template& entry, std::string_view typed);

/// For a scene whose parts the program has named, in English.
void translate_names(Scene& scene);

/// The command line leaves its parts' names untranslated, since they head columns. Throws an Error that lists the names
/// if there is no such template.
Project load_template(std::string_view name, bool translated = true);

} // namespace mw
