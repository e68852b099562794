// What Fit to path says of a dimension and of a result.
#pragma once

#include "view/tuning/fitting.h"

namespace mw {

/// Its name and size, and how the last fit changed it. Where that is wider than `room` font sizes, a length goes by its
/// joints alone.
std::string caption_of(const Fitting& fitting, const Dimension& dimension, double room = infinity);
/// "0.31 mm"
std::string error_text(const Misfit& misfit, const Scene& scene);
/// One sentence, with the error before and after.
std::string verdict_on(const Fitting::Result& result);
/// What else has changed, which wishes are not met, and what to try next.
std::vector<std::string> remarks_on(const Fitting& fitting, const Fitting::Result& result);

} // namespace mw
