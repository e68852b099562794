// Copies of keys that are pasted at another time, or on the other side of the body.
#pragma once

#include "model/edit/clips.h"

namespace mw {

/// As `copy_keys`, with planted targets where they are under the figure, and not on the ground that it travels over.
std::vector<Track> copy_on_the_spot(const Scene& scene, const Clip& clip, const KeyPlaces& places);

enum class Pasting {
    as_copied,
    /// As a mirror shows it: for a figure that is seen from the front.
    mirrored,
    /// Each limb does what its twin did: for the second step of a walk that is seen from the side.
    sides_swapped,
};

/// Pastes such copies, passing over the channels that the scene lacks. Returns the new places.
KeyPlaces paste_on_the_spot(Scene& scene, Ref<Clip> clip, std::vector<Track> copied, double time, Pasting how);

} // namespace mw
