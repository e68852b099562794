// A clip: a figure's values keyed over time. model/rig/keying.h plays it.
#pragma once

#include "model/core/easing.h"
#include "model/core/property.h"
#include "model/parts/base/references.h"

namespace mw {

/// A bone's angle against its rest, an image's look, and the whole-figure transform.
enum class Attribute { bend, visible, opacity, angle, scale, x, y };

/// It jumps from key to key, whatever their interpolation.
constexpr bool steps(Attribute attribute) {
    return attribute == Attribute::visible;
}
Range range_of(Attribute attribute);

/// One value that can be keyed. The whole figure's have no target.
struct Channel {
    Id target;
    Attribute attribute = Attribute::bend;

    bool operator==(const Channel&) const = default;
    std::strong_ordering operator<=>(const Channel& other) const {
        return target != other.target ? target <=> other.target : attribute <=> other.attribute;
    }
};

/// How a value goes from a key to the next.
enum class Interpolation { step, linear, smooth, in, out, curve };

struct Key {
    double time = 0;
    double value = 0;
    Interpolation interpolation = Interpolation::smooth;
    /// It counts only if the interpolation says so.
    Bezier curve;

    bool operator==(const Key&) const = default;
};

struct Track {
    Channel channel;
    /// At least one, in order of time.
    std::vector<Key> keys;

    bool operator==(const Track&) const = default;
};

struct Clip {
    static constexpr Trait traits = Trait::of_figure | Trait::unlisted;
    static Definition<Clip> definition();

    double duration = 2;
    /// It starts again at its end, and its last key leads on to its first.
    bool loops = true;
    /// One for each channel that is keyed, in their order.
    std::vector<Track> tracks;

    bool operator==(const Clip&) const = default;
};

const Properties<Track>& track_properties();
const Properties<Key>& key_properties();

} // namespace mw
