// A clip: a figure's values keyed over time. model/rig/keying.h plays it.
#pragma once

#include "model/core/easing.h"
#include "model/core/property.h"
#include "model/parts/parameter.h"

#include <span>

namespace mw {

/// What a key sets. `attributes_of` says who has which.
enum class Attribute {
    bend,
    visible,
    opacity,
    angle,
    scale,
    x,
    y,
    scale_x,
    scale_y,
    red,
    green,
    blue,
    order,
    blend,
    side,
    across,
    up
};

/// It jumps from key to key, whatever their interpolation.
constexpr bool steps(Attribute attribute) {
    return attribute == Attribute::visible || attribute == Attribute::order || attribute == Attribute::side;
}

class Surroundings;
/// Those of a bone, a layer or a limb's target, or with nothing of the whole figure.
std::span<const Attribute> attributes_of(const Surroundings& scene, Id target);

constexpr bool turns(Attribute attribute) {
    return attribute == Attribute::bend || attribute == Attribute::angle;
}

/// One value that can be keyed. The whole figure's have no target.
struct Channel {
    Id target;
    Attribute attribute = Attribute::bend;

    bool operator==(const Channel&) const = default;
    std::strong_ordering operator<=>(const Channel& other) const {
        return target != other.target ? target <=> other.target : attribute <=> other.attribute;
    }
};

Range range_of(Attribute attribute);
/// A bone cannot be stretched to nothing, as a picture can.
Range range_of(const Surroundings& scene, Channel channel);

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
    /// In a loop, this angle goes on from its last key the way that it was turning, and does not unwind to its first.
    bool spins = false;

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
    /// How far the figure travels along x in one round, at a steady speed.
    double stride = 0;
    /// The frames a second that the timeline counts in.
    int rate = 30;
    /// If it holds the poses of a parameter, and is not played: that, and whether they are those of its y.
    Ref<Parameter> parameter;
    bool is_upright = false;

    bool operator==(const Clip&) const = default;
};

const Properties<Track>& track_properties();
const Properties<Key>& key_properties();

} // namespace mw
