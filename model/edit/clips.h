// Edits to a clip's keys.
#pragma once

#include "model/rig/keying.h"

#include <set>

namespace mw {

/// The keys of one bone or image, or with no target of the whole figure, at one time.
struct KeyPlace {
    Id target;
    double time = 0;

    bool operator==(const KeyPlace&) const = default;
    bool operator<(const KeyPlace& other) const {
        return std::pair(target, time) < std::pair(other.target, other.time);
    }
};

using KeyPlaces = std::set<KeyPlace>;

inline bool is_at(const Key& key, double time) {
    return std::abs(key.time - time) < 1e-5;
}

KeyPlaces key_places(const Clip& clip);
std::set<double> key_times(const Clip& clip);

/// Keys these values at `time`. A channel that had no keys also gets its value in `unkeyed` at the clip's other key
/// times, or at 0 if there are none, so that the poses there stay as they were. One that steps gets it only at the
/// first, and then holds.
void set_keys(Clip& clip, double time, const ChannelValues& values, const ChannelValues& unkeyed);
/// Keys a whole pose: every bone, the figure's transform, and whatever else has keys or differs from `unkeyed`.
void key_pose(Clip& clip, double time, const ChannelValues& pose, const ChannelValues& unkeyed);

/// The keys at these places, with their times counted from the first.
std::vector<Track> copy_keys(const Clip& clip, const KeyPlaces& places);
/// Replaces any keys that are in the way, and lengthens the clip if it must. Returns the new places.
KeyPlaces paste_keys(Clip& clip, const std::vector<Track>& copied, double time);
void remove_keys(Clip& clip, const KeyPlaces& places);
void remove_keys(Clip& clip, std::span<const Channel> channels, double time);
void set_interpolation(Clip& clip, const KeyPlaces& places, Interpolation interpolation, const Bezier& curve = {});

/// Moves each of these keys to the time that `retime` gives for its own. Returns the new places.
KeyPlaces retime_keys(Clip& clip, const KeyPlaces& places, const std::function<double(double)>& retime,
                      bool copies = false);

/// Multiplies their distances from `origin`. They land on whole frames, unless two would then be on one.
KeyPlaces spread_keys(Clip& clip, const KeyPlaces& places, double origin, double factor);

/// Spreads all keys over the clip's length as they were over `former`.
void stretch_keys(Clip& clip, double former);

/// An edit that was made to a figure as a clip shows it, taken apart.
struct SplitEdit {
    /// The document's scene with all that the edit did but the turning of channels.
    Scene scene;
    ChannelValues turned;
};

/// `before` is `saved` with its channels at `shown`, and the edit made `after` of it. In an edit that `only_poses`,
/// moving the root moves the whole figure; if it moves a pinned joint, this throws Error.
SplitEdit split_edit(const Scene& saved, const Scene& before, Scene after, const ChannelValues& shown, bool only_poses);

/// The angles that these bones have in `posed`, each on the turn nearest to the one that is `meant`, which joints
/// cannot show. One that its limits would not let go there is left out.
ChannelValues on_turns_meant(const Scene& posed, const ChannelValues& meant);

/// The angle that is meant by dragging a bone through `travel` from `shown`, at this time of a clip. Where a loop only
/// unwinds a spin from its last key to its first, a short drag goes on from the neighbouring key.
double dragged_bend(const Clip& clip, Id bone, double time, double shown, double travel);

} // namespace mw
