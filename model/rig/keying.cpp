#include "model/rig/keying.h"

#include "model/core/easing.h"
#include "model/rig/rig.h"

namespace mw {
namespace {

/// Times of keys and of frames round differently.
constexpr double key_slack = 1e-9;

double share_of(const Key& key, double progress) {
    switch (key.interpolation) {
    case Interpolation::step:
        return 0;
    case Interpolation::linear:
        break;
    case Interpolation::smooth:
        return eased(Easing::smooth, progress);
    case Interpolation::in:
        return eased(Easing::in, progress);
    case Interpolation::out:
        return eased(Easing::out, progress);
    case Interpolation::curve:
        return eased(key.curve, progress);
    }
    return progress;
}

std::array<std::pair<Attribute, double*>, 4> channels_of(Motion& motion) {
    return {{{Attribute::angle, &motion.angle},
             {Attribute::scale, &motion.scale},
             {Attribute::x, &motion.shift.x},
             {Attribute::y, &motion.shift.y}}};
}

} // namespace

ChannelValues values_of(const Scene& scene) {
    ChannelValues values;
    Motion motion = scene.settings.motion;
    for (const auto& [attribute, value] : channels_of(motion))
        values[{{}, attribute}] = *value;
    const Rig rig(scene);
    const Pose pose = rig.pose_of(scene);
    for (size_t i = 0; i < rig.bones().size(); ++i)
        values[{rig.bones()[i].id, Attribute::bend}] = rig.angle_in(pose, i) - rig.bones()[i].rest;
    for (const Object& object : scene.objects()) {
        if (const auto* picture = object.as<Picture>()) {
            values[{object.id, Attribute::visible}] = object.visible ? 1 : 0;
            values[{object.id, Attribute::opacity}] = picture->opacity;
        }
    }
    return values;
}

void apply_values(Motion& motion, const ChannelValues& values) {
    for (const auto& [attribute, value] : channels_of(motion))
        if (const auto found = values.find({{}, attribute}); found != values.end())
            *value = found->second;
}

void apply_looks(Scene& scene, const ChannelValues& values) {
    for (const auto& [channel, value] : values) {
        auto* picture = scene.get<Picture>(channel.target);
        if (picture != nullptr && channel.attribute == Attribute::opacity)
            picture->opacity = value;
        if (picture != nullptr && channel.attribute == Attribute::visible)
            scene.object(channel.target).visible = value >= 0.5;
    }
}

void apply_values(Scene& scene, const ChannelValues& values) {
    apply_values(scene.settings.motion, values);
    apply_looks(scene, values);
    const Rig rig(scene);
    Pose pose = rig.pose_of(scene);
    std::vector<double> angles;
    for (size_t i = 0; i < rig.bones().size(); ++i) {
        const auto found = values.find({rig.bones()[i].id, Attribute::bend});
        angles.push_back(found != values.end() ? rig.bones()[i].rest + found->second : rig.angle_in(pose, i));
    }
    rig.turn_all(pose, angles);
    adopt(scene, pose);
}

double clip_time(const Clip& clip, double elapsed) {
    if (!clip.loops || elapsed <= clip.duration + key_slack)
        return std::clamp(elapsed, 0.0, clip.duration);
    return std::max(0.0, elapsed - clip.duration * std::floor((elapsed + key_slack) / clip.duration));
}

double value_at(const Clip& clip, const Track& track, double time) {
    const std::vector<Key>& keys = track.keys;
    const auto next = std::ranges::upper_bound(keys, time + key_slack, {}, &Key::time);
    const bool wraps = clip.loops && keys.back().time - keys.front().time < clip.duration - key_slack &&
                       keys.back().time <= clip.duration + key_slack;
    if (!wraps && (next == keys.begin() || next == keys.end()))
        return next == keys.begin() ? keys.front().value : keys.back().value;
    const Key& from = next == keys.begin() ? keys.back() : next[-1];
    const Key& to = next == keys.end() ? keys.front() : *next;
    const double start = from.time - (next == keys.begin() ? clip.duration : 0);
    const double end = to.time + (next == keys.end() ? clip.duration : 0);
    if (time + key_slack >= end)
        return to.value;
    if (steps(track.channel.attribute))
        return from.value;
    const Range limits = range_of(track.channel.attribute); // a curve may overshoot
    return std::clamp(std::lerp(from.value, to.value, share_of(from, std::max(0.0, time - start) / (end - start))),
                      limits.low, limits.high);
}

ChannelValues values_at(const Clip& clip, double time) {
    ChannelValues values;
    for (const Track& track : clip.tracks)
        values.emplace_hint(values.end(), track.channel, value_at(clip, track, time));
    return values;
}

} // namespace mw
