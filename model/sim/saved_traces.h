// Traces in the short form that a document's workspace keeps them in.
#pragma once

#include "model/sim/traces.h"

namespace mw {

struct SavedTrace {
    JointRef joint;
    /// The x and y of the way from each point to the next, beginning at the origin, in 200ths of the part size.
    std::string steps;

    bool operator==(const SavedTrace&) const = default;
};

const Properties<SavedTrace>& saved_trace_properties();

/// If they have more than 10,000 points in all, each keeps the newest of its share.
std::vector<SavedTrace> saved_traces(const Traces& traces, const Scene& scene);
/// A trace ends at the first word that is no number.
Traces restored_traces(std::span<const SavedTrace> saved, const Scene& scene);

} // namespace mw
