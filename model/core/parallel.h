// Spreads long work over every core.
#pragma once

#include "model/core/progress.h"

#include <functional>

namespace mw {

/// Calls `work` for each index, on several threads, while `progress` goes from `from` to `to` on the calling one.
/// Throws Cancelled, or what `work` threw for the lowest index.
void in_parallel(size_t count, const std::function<void(size_t)>& work, const Progress& progress, double from,
                 double to, size_t most_threads);

} // namespace mw
