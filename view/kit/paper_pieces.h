// A kit for scissors: its pieces at true scale, with their pictures, on as few pages as they fit.
#pragma once

#include "model/core/progress.h"
#include "model/workshop/kit.h"
#include "view/print/pages.h"

namespace mw {

/// Upright A4 or Letter, as the settings say.
PrintOptions kit_paper(const KitSettings& settings);
/// Of the options it takes the paper and its orientation. A piece that no page holds is tiled. Throws Error.
Pages paper_pieces(const Kit& kit, const PrintOptions& options, const Progress& progress = {});

} // namespace mw
