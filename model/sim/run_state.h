// A simulation at one frame, as plain data from which it can go on without being run again from its start.
#pragma once

#include "model/script/script_state.h"
#include "model/sim/setup.h"
#include "model/solver/part_state.h"

namespace mw {

struct RunState : ScriptState {
    double time = 0;
    /// Only those that are not at rest in the scene's pose.
    std::vector<PartState> parts;
    /// In cycles: what changes of its speed have added to the sway.
    double sway_offset = 0;
    /// What `seal_of` gave when it was taken.
    std::string seal;

    bool operator==(const RunState&) const = default;
};

const Properties<RunState>& run_state_properties();

/// A checksum of the state and of the scene's shape and script, by which one that is stale or damaged is known.
std::string seal_of(const RunState& state, const Scene& scene, Ref<Clip> clip);

} // namespace mw
