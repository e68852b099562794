// Long work that shows how far it is, can be cancelled, and uses every core.
#pragma once

#include "model/core/error.h"
#include "model/core/text.h"

#include <functional>

namespace mw {

/// Told the share that is done. Returning false cancels.
using Progress = std::function<bool(double)>;

class Cancelled : public Error {
public:
    Cancelled() : Error(tr("It was cancelled.")) {}
};

/// Calls `work` for each index, on several threads, while `progress` goes from `from` to `to` on the calling one.
/// Throws Cancelled, or what `work` threw for the lowest index.
void in_parallel(size_t count, const std::function<void(size_t)>& work, const Progress& progress, double from,
                 double to);

} // namespace mw
