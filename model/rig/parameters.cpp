#include "model/rig/parameters.h"

namespace mw {

void add_parameters(const Scene& scene, const ChannelValues& own, ChannelValues& values) {
    ChannelValues changes;
    for (const Object& object : scene.objects()) {
        const auto* clip = object.as<Clip>();
        if (clip == nullptr || !clip->parameter)
            continue;
        const Parameter& parameter = scene[clip->parameter];
        const Channel axis{clip->parameter, clip->is_upright ? Attribute::up : Attribute::across};
        const double share = std::clamp((values.contains(axis) ? values : own).at(axis), parameter.least(), 1.0);
        for (const Track& track : share != 0 ? std::span(clip->tracks) : std::span<const Track>()) {
            // What steps changes half way between its keys, since a slider is seldom quite at its end.
            double time = parameter.time_of(share);
            if (steps(track.channel.attribute))
                time = std::ranges::min(track.keys, {}, [&](const Key& key) { return std::abs(key.time - time); }).time;
            changes[track.channel] += value_at(*clip, track, time) - value_at(*clip, track, parameter.time_of(0));
        }
    }
    for (const auto& [channel, change] : changes) {
        const Range limits = range_of(scene, channel);
        double& value = values.try_emplace(channel, own.at(channel)).first->second;
        value = std::clamp(value + change, limits.low, limits.high);
    }
}

} // namespace mw
