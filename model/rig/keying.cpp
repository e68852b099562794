#include "model/rig/keying.h"

#include "model/core/easing.h"
#include "model/rig/rig.h"
#include "model/scene/layers.h"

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

/// The number that an attribute is, or null if it is of another type.
double* number_in(Object& object, Attribute attribute) {
    using enum Attribute;
    if (auto* parameter = object.as<Parameter>())
        return attribute == across ? &parameter->value.x : &parameter->value.y;
    if (auto* shape = object.as<SkinShape>())
        return &shape->blend;
    auto* bone = object.as<Bone>();
    auto* target = object.as<LimbTarget>();
    Adjustment* adjustment = adjustment_of(object);
    if (attribute == x || attribute == y) {
        Vec2& shift = bone != nullptr ? bone->keyed.shift : target != nullptr ? target->shift : adjustment->shift;
        return attribute == x ? &shift.x : &shift.y;
    }
    if (attribute == scale_x || attribute == scale_y) {
        Vec2& size = bone != nullptr ? bone->keyed.scale : adjustment->scale;
        return attribute == scale_x ? &size.x : &size.y;
    }
    if (attribute == opacity)
        return object.is<Picture>() ? &object.as<Picture>()->opacity : &object.as<LayerGroup>()->opacity;
    return attribute == angle ? &adjustment->turn : attribute == blend ? &target->blend : nullptr;
}

std::optional<Colour>& tint_in(Object& layer) {
    return layer.is<Picture>() ? layer.as<Picture>()->tint : layer.as<LayerGroup>()->tint;
}

uint8_t& primary_in(Colour& colour, Attribute attribute) {
    return attribute == Attribute::red ? colour.red : attribute == Attribute::green ? colour.green : colour.blue;
}

constexpr Colour no_tint = rgb(0xffffff);

/// It changes nothing. Any attribute of the object will do but a bone's bend.
double read_look(Object& object, Attribute attribute) {
    if (const double* number = number_in(object, attribute))
        return *number;
    if (attribute == Attribute::visible)
        return object.visible ? 1 : 0;
    if (attribute == Attribute::order)
        return adjustment_of(object)->lift;
    if (attribute == Attribute::side)
        return static_cast<int>(object.as<LimbTarget>()->side);
    Colour tint = tint_in(object).value_or(no_tint);
    return primary_in(tint, attribute) / 255.0;
}

void write_look(Object& object, Attribute attribute, double value) {
    if (double* number = number_in(object, attribute)) {
        *number = value;
    } else if (attribute == Attribute::visible) {
        object.visible = value >= 0.5;
    } else if (attribute == Attribute::order) {
        adjustment_of(object)->lift = static_cast<int>(std::lround(value));
    } else if (attribute == Attribute::side) {
        object.as<LimbTarget>()->side = value >= 0.5 ? LimbTarget::Side::anticlockwise : LimbTarget::Side::clockwise;
    } else if (read_look(object, attribute) != value) {
        Colour tint = tint_in(object).value_or(no_tint);
        primary_in(tint, attribute) = static_cast<uint8_t>(std::lround(255 * value));
        tint_in(object) = tint != no_tint ? std::optional(tint) : std::nullopt;
    }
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
    for (const Object& object : scene.objects())
        for (const Attribute attribute : attributes_of(scene, object.id))
            if (attribute != Attribute::bend)
                values[{object.id, attribute}] = read_look(const_cast<Object&>(object), attribute);
    return values;
}

void apply_values(Motion& motion, const ChannelValues& values) {
    for (const auto& [attribute, value] : channels_of(motion))
        if (const auto found = values.find({{}, attribute}); found != values.end())
            *value = found->second;
}

void apply_looks(Scene& scene, const ChannelValues& values) {
    Object* object = nullptr;
    std::span<const Attribute> attributes;
    for (const auto& [channel, value] : values) {
        if (!channel.target || channel.attribute == Attribute::bend)
            continue;
        if (object == nullptr || object->id != channel.target) {
            object = scene.find(channel.target);
            attributes = attributes_of(scene, channel.target);
        }
        if (std::ranges::count(attributes, channel.attribute) > 0)
            write_look(*object, channel.attribute, value);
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

double value_at(const Clip& clip, const Track& track, double time, double gain) {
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
    if (const double wound = keys.back().value - keys.front().value; track.spins)
        gain = std::copysign(2 * pi * std::ceil(std::abs(wound) / (2 * pi) - 1e-9), wound);
    const double first = from.value - (next == keys.begin() ? gain : 0);
    const double last = to.value + (next == keys.end() ? gain : 0);
    if (time + key_slack >= end)
        return last;
    if (steps(track.channel.attribute))
        return first;
    const Range limits = range_of(track.channel.attribute); // a curve may overshoot
    return std::clamp(std::lerp(first, last, share_of(from, std::max(0.0, time - start) / (end - start))), limits.low,
                      limits.high);
}

bool strides(const Scene& scene, Channel channel) {
    const auto* target = channel.attribute == Attribute::x ? scene.get<LimbTarget>(channel.target) : nullptr;
    return target != nullptr && target->planted;
}

ChannelValues values_at(const Scene& scene, const Clip& clip, double time) {
    ChannelValues values;
    for (const Track& track : clip.tracks) {
        const Range limits = range_of(scene, track.channel);
        const double value = value_at(clip, track, time, strides(scene, track.channel) ? clip.stride : 0);
        values.emplace_hint(values.end(), track.channel, std::clamp(value, limits.low, limits.high));
    }
    return values;
}

} // namespace mw
