// The solver's notices in words.
#pragma once

#include "model/scene/scene.h"
#include "model/solver/notice.h"

namespace mw {

/// Translated, with the names that the parts have in `scene`.
std::string text_of(const Notice& notice, const Scene& scene);

} // namespace mw
