// How long work tells how far it is, and learns that it should stop.
#pragma once

#include "model/core/error.h"
#include "model/core/text.h"

#include <functional>

namespace mw {

/// Told the share that is done. Returning false cancels. Work calls it at least every few hundredths of a second.
using Progress = std::function<bool(double)>;

class Cancelled : public Error {
public:
    Cancelled() : Error(tr("It was cancelled.")) {}
};

/// Throws Cancelled if the work should stop. `progress` may be null.
inline void reached(const Progress& progress, double share) {
    if (progress && !progress(share))
        throw Cancelled();
}

/// For a step of a longer job, which takes that from `from` to `to`.
inline Progress stretch_of(const Progress& progress, double from, double to) {
    return progress ? Progress([=](double share) { return progress(from + (to - from) * share); }) : nullptr;
}

} // namespace mw
