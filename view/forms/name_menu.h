// The menu from which a name for a formula is picked, so that nobody has to know how it is spelled.
#pragma once

#include "model/scene/scene.h"

class wxWindow;

namespace mw {

/// Offers the time and the named values, and with `with_parts` what can be read on each part. Returns the name as a
/// formula spells it, or an empty one for `extra`, which is the last item if it is given.
std::optional<std::string> choose_formula_name(wxWindow& anchor, const Scene& scene, bool with_parts,
                                               const std::string& extra = {});

/// "Ram: Velocity" for `Ram.v`, "Time" for `t`, and any other formula as it is.
std::string formula_in_words(const Scene& scene, const std::string& formula);

} // namespace mw
