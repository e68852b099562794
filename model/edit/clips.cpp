#include "model/edit/clips.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/rig/rig.h"
#include "model/scene/layers.h"

namespace mw {
namespace {

/// Keys are put on a grid this fine, so that the times of those that are meant to coincide are equal.
double tidy_time(double time) {
    return std::round(time * 6e4) / 6e4;
}

Track& track_for(Clip& clip, Channel channel) {
    const auto place = std::ranges::lower_bound(clip.tracks, channel, {}, &Track::channel);
    return place != clip.tracks.end() && place->channel == channel ? *place : *clip.tracks.insert(place, {channel});
}

/// With `keeps_style`, the interpolation is that of the key which it replaces or follows.
void put_key(Track& track, Key key, bool keeps_style) {
    key.time = tidy_time(key.time);
    auto place = std::ranges::lower_bound(track.keys, key.time - 1e-5, {}, &Key::time);
    const bool replaces = place != track.keys.end() && place->time < key.time + 1e-5;
    if (keeps_style && (replaces || place != track.keys.begin())) {
        const Key& model = *(replaces ? place : place - 1);
        key = {key.time, key.value, model.interpolation, model.curve};
    }
    if (replaces)
        *place = key;
    else
        track.keys.insert(place, key);
}

/// An angle that ends this far from where it began is taken for a spin.
constexpr double least_spin = radians(269);

double winding_of(const Track& track) {
    return turns(track.channel.attribute) && !track.keys.empty()
               ? std::abs(track.keys.back().value - track.keys.front().value)
               : 0;
}

/// One key for the member that is shown would leave the others to their own keys, and two might show at once.
void add_alternatives(const Scene& scene, ChannelValues& turned) {
    for (const auto& [channel, value] : ChannelValues(turned))
        if (const Id group = swap_group_of(scene, channel.target); group && channel.attribute == Attribute::visible)
            for (const Id member : members_of(scene, group))
                turned[{member, Attribute::visible}] = scene.object(member).visible ? 1 : 0;
}

bool is_among(const KeyPlaces& places, const Track& track, const Key& key) {
    return places.contains({track.channel.target, key.time});
}

/// Takes the root's move out of `after`, and adds it to the figure's shift.
void shift_for_root(const Scene& before, Scene& after) {
    const double tolerance = 1e-7 * before.settings.part_size;
    for (const Object& object : before.objects())
        if (const auto* joint = object.as<Joint>(); joint != nullptr && joint->pinned &&
                                                    after.find(object.id) != nullptr &&
                                                    distance(joint->position, after.position(object.id)) > tolerance)
            throw Error(tr("{0} is pinned, so it stays put in a clip. Unpin it to animate it.", object.name));
    const JointRef root = root_of(before);
    if (!root || Rig(before).carrier_of(before.index_of(root)))
        return;
    const Vec2 move = after.position(root) - before.position(root);
    after[root].position = before.position(root);
    const Rig rig(before);
    std::vector<bool> hangs_on_root;
    for (const RiggedBone& bone : rig.bones()) {
        hangs_on_root.push_back(bone.parent ? hangs_on_root[*bone.parent] : bone.start == before.index_of(root));
        for (const auto& [joint, local] : bone.carried)
            if (hangs_on_root.back())
                after.objects()[joint].as<Joint>()->position -= move;
    }
    Motion& motion = after.settings.motion;
    motion.shift += rotated(move * motion.scale, motion.angle);
}

} // namespace

KeyPlaces key_places(const Clip& clip) {
    KeyPlaces places;
    for (const Track& track : clip.tracks)
        for (const Key& key : track.keys)
            places.insert({track.channel.target, key.time});
    return places;
}

std::set<double> key_times(const Clip& clip) {
    std::set<double> times;
    for (const KeyPlace& place : key_places(clip))
        times.insert(place.time);
    return times;
}

void set_keys(Clip& clip, double time, const ChannelValues& values, const ChannelValues& unkeyed) {
    const auto is_keyed = [&](const auto& entry) {
        return std::ranges::binary_search(clip.tracks, entry.first, {}, &Track::channel);
    };
    const std::set<double> others = clip.tracks.empty() || unkeyed.empty() || std::ranges::all_of(values, is_keyed)
                                        ? std::set{0.0}
                                        : key_times(clip);
    for (const auto& [channel, value] : values) {
        Track& track = track_for(clip, channel);
        const Interpolation usual = clip.parameter ? Interpolation::linear : Key().interpolation;
        if (track.keys.empty() && unkeyed.contains(channel))
            for (const double other : steps(channel.attribute) ? std::set{*others.begin()} : others)
                put_key(track, {other, unkeyed.at(channel), usual}, false);
        const double was = winding_of(track);
        put_key(track, {time, value, usual}, true);
        if (const double now = winding_of(track);
            now > was + 1e-9 ? now > least_spin : now < least_spin && was > least_spin)
            track.spins = now > least_spin;
    }
}

void key_pose(Clip& clip, double time, const ChannelValues& pose, const ChannelValues& unkeyed) {
    ChannelValues values = pose;
    std::erase_if(values, [&](const auto& entry) {
        const auto& [channel, value] = entry;
        return channel.target && channel.attribute != Attribute::bend && value == unkeyed.at(channel) &&
               !std::ranges::binary_search(clip.tracks, channel, {}, &Track::channel);
    });
    set_keys(clip, time, values, unkeyed);
}

std::vector<Track> copy_keys(const Clip& clip, const KeyPlaces& places) {
    std::vector<Track> copied;
    const double first = places.empty() ? 0 : std::ranges::min(places, {}, &KeyPlace::time).time;
    for (const Track& track : clip.tracks) {
        Track part{track.channel, {}, track.spins};
        for (const Key& key : track.keys)
            if (is_among(places, track, key))
                part.keys.push_back({key.time - first, key.value, key.interpolation, key.curve});
        if (!part.keys.empty())
            copied.push_back(std::move(part));
    }
    return copied;
}

KeyPlaces paste_keys(Clip& clip, const std::vector<Track>& copied, double time) {
    KeyPlaces places;
    for (const Track& track : copied) {
        track_for(clip, track.channel).spins |= track.spins && track.keys.size() > 1;
        for (Key key : track.keys) {
            key.time = tidy_time(key.time + time);
            put_key(track_for(clip, track.channel), key, false);
            places.insert({track.channel.target, key.time});
            clip.duration = std::max(clip.duration, key.time);
        }
    }
    return places;
}

void remove_keys(Clip& clip, const KeyPlaces& places) {
    for (Track& track : clip.tracks)
        std::erase_if(track.keys, [&](const Key& key) { return is_among(places, track, key); });
    std::erase_if(clip.tracks, [](const Track& track) { return track.keys.empty(); });
}

void remove_keys(Clip& clip, std::span<const Channel> channels, double time) {
    for (Track& track : clip.tracks)
        if (std::ranges::count(channels, track.channel) > 0)
            std::erase_if(track.keys, [&](const Key& key) { return is_at(key, time); });
    std::erase_if(clip.tracks, [](const Track& track) { return track.keys.empty(); });
}

void set_interpolation(Clip& clip, const KeyPlaces& places, Interpolation interpolation, const Bezier& curve) {
    for (Track& track : clip.tracks)
        for (Key& key : track.keys)
            if (is_among(places, track, key))
                key = {key.time, key.value, interpolation, curve};
}

KeyPlaces retime_keys(Clip& clip, const KeyPlaces& places, const std::function<double(double)>& retime, bool copies) {
    KeyPlaces moved;
    for (Track& track : clip.tracks) {
        std::vector<Key> lifted;
        std::ranges::copy_if(track.keys, std::back_inserter(lifted),
                             [&](const Key& key) { return is_among(places, track, key); });
        std::erase_if(track.keys, [&](const Key& key) { return !copies && is_among(places, track, key); });
        for (Key& key : lifted) {
            key.time = tidy_time(std::clamp(retime(key.time), 0.0, 3600.0));
            put_key(track, key, false);
            moved.insert({track.channel.target, key.time});
            clip.duration = std::max(clip.duration, key.time);
        }
    }
    return moved;
}

KeyPlaces spread_keys(Clip& clip, const KeyPlaces& places, double origin, double factor) {
    const auto exact = [=](double time) { return origin + (time - origin) * factor; };
    const auto on_frame = [=, rate = clip.rate](double time) { return std::round(exact(time) * rate) / rate; };
    std::set<double> times;
    std::set<double> frames;
    for (const KeyPlace& place : places) {
        times.insert(place.time);
        frames.insert(on_frame(place.time));
    }
    return frames.size() == times.size() ? retime_keys(clip, places, on_frame) : retime_keys(clip, places, exact);
}

void stretch_keys(Clip& clip, double former) {
    const double duration = clip.duration;
    spread_keys(clip, key_places(clip), 0, duration / former);
    clip.duration = duration;
}

SplitEdit split_edit(const Scene& saved, const Scene& before, Scene after, const ChannelValues& shown,
                     bool only_poses) {
    if (only_poses)
        shift_for_root(before, after);
    const ChannelValues old_values = values_of(before);
    ChannelValues turned;
    for (auto [channel, value] : values_of(after)) {
        const auto old = old_values.find(channel);
        if (old == old_values.end())
            continue;
        // A bone with no limits may have gone round, which its joints do not show.
        if (channel.attribute == Attribute::bend && !after.get<Bone>(channel.target)->hinge.has_limits)
            value = unwrap(value, old->second);
        if (std::abs(value - old->second) <= 1e-9)
            continue;
        const auto keyed = shown.find(channel);
        const bool has_gone_round = channel.attribute == Attribute::bend && keyed != shown.end() &&
                                    !after.get<Bone>(channel.target)->hinge.has_limits;
        turned[channel] = has_gone_round ? unwrap(value, keyed->second) : value;
    }
    add_alternatives(after, turned);
    apply_values(after, values_of(saved));
    // Posing there and back must not count as an edit.
    for (Object& object : after.objects())
        if (const auto* old = saved.get<Joint>(object.id);
            old != nullptr && object.is<Joint>() &&
            distance(old->position, object.as<Joint>()->position) < 1e-7 * saved.settings.part_size)
            object.as<Joint>()->position = old->position;
    return {std::move(after), std::move(turned)};
}

ChannelValues on_turns_meant(const Scene& posed, const ChannelValues& meant) {
    const ChannelValues values = meant.empty() ? ChannelValues() : values_of(posed);
    ChannelValues bends;
    for (const auto& [channel, wanted] : meant) {
        const Hinge& hinge = posed.get<Bone>(channel.target)->hinge;
        const double bend = unwrap(values.at(channel), wanted);
        if (!hinge.has_limits || (bend > hinge.low_limit - 1e-9 && bend < hinge.high_limit + 1e-9))
            bends[channel] = bend;
    }
    return bends;
}

double dragged_bend(const Clip& clip, Id bone, double time, double shown, double travel) {
    const auto track = std::ranges::find(clip.tracks, Channel{bone}, &Track::channel);
    if (track == clip.tracks.end() || !clip.loops || track->spins || std::abs(travel) > pi)
        return shown + travel;
    const Key& first = track->keys.front();
    const Key& last = track->keys.back();
    if (std::abs(last.value - first.value) <= pi || (time > first.time - 1e-5 && time < last.time + 1e-5))
        return shown + travel;
    const double neighbour = time > last.time ? last.value : first.value;
    const bool is_wound_by_hand =
        std::abs(shown - value_at(clip, *track, time)) > 1e-9 && std::abs(shown - neighbour) > pi;
    return is_wound_by_hand ? shown + travel : unwrap(shown + travel, neighbour);
}

} // namespace mw
