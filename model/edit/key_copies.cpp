#include "model/edit/key_copies.h"

#include "model/edit/body_names.h"
#include "model/rig/reaching.h"

namespace mw {
namespace {

void add_travel(const Scene& scene, const Clip& clip, std::vector<Track>& tracks, double start, double sense) {
    for (Track& track : tracks)
        for (Key& key : track.keys)
            key.value += strides(scene, track.channel) ? sense * clip.stride * (start + key.time) / clip.duration : 0;
}

/// Where a target's joint is from the top of its limb, in the scene's own pose.
Vec2 reach_of(const Scene& scene, Ref<LimbTarget> target) {
    const Rig rig(scene);
    const Reacher reacher(scene, rig, target);
    return reacher.limb.empty() ? Vec2{}
                                : scene.position(scene[target].target) -
                                      scene.position(scene.get<Bone>(rig.bones()[reacher.limb[0]].id)->a);
}

/// What a twin must add to a value to look the same, since the two were not drawn alike.
double twin_offset(const Scene& scene, Channel from, Id twin) {
    if (from.attribute == Attribute::bend) {
        // A few degrees are only how the bones were laid over like pictures, and a foot that is kept level is drawn so.
        const double apart = std::remainder(
            scene.get<Bone>(from.target)->hinge.rest_angle - scene.get<Bone>(twin)->hinge.rest_angle, 2 * pi);
        const auto* target = scene.get<LimbTarget>(attached_to<LimbTarget>(scene, scene.get<Bone>(twin)->a));
        return std::abs(apart) < radians(8) || (target != nullptr && target->level) ? 0 : apart;
    }
    if (scene.get<LimbTarget>(twin) == nullptr)
        return 0;
    const Vec2 apart = reach_of(scene, from.target) - reach_of(scene, twin);
    return from.attribute == Attribute::x ? apart.x : 0; // each foot keeps its own floor
}

double mirrored_value(Channel channel, double value, double own) {
    if (channel.attribute == Attribute::side)
        return 1 - value;
    const bool reverses = turns(channel.attribute) || channel.attribute == Attribute::x;
    return !reverses ? value : channel.target ? 0 - value : 2 * own - value;
}

} // namespace

std::vector<Track> copy_on_the_spot(const Scene& scene, const Clip& clip, const KeyPlaces& places) {
    std::vector<Track> tracks = copy_keys(clip, places);
    if (!places.empty())
        add_travel(scene, clip, tracks, std::ranges::min(places, {}, &KeyPlace::time).time, -1);
    return tracks;
}

KeyPlaces paste_on_the_spot(Scene& scene, Ref<Clip> clip, std::vector<Track> copied, double time, Pasting how) {
    const ChannelValues own = values_of(scene);
    std::erase_if(copied, [&](const Track& track) { return !own.contains(track.channel); });
    const std::map<Id, Id> twins = how == Pasting::as_copied ? std::map<Id, Id>() : twins_in(scene);
    for (Track& track : copied) {
        const Channel from = track.channel;
        // Which of two limbs is in front, and how dark, stays with the limb.
        const bool goes_over =
            twins.contains(from.target) && (from.attribute < Attribute::red || from.attribute > Attribute::order);
        track.channel.target = goes_over ? twins.at(from.target) : from.target;
        const double offset =
            how == Pasting::sides_swapped && goes_over ? twin_offset(scene, from, track.channel.target) : 0;
        for (Key& key : track.keys)
            key.value = how == Pasting::mirrored ? mirrored_value(from, key.value, own.at(from)) : key.value + offset;
    }
    add_travel(scene, scene[clip], copied, time, 1);
    return paste_keys(scene[clip], copied, time);
}

} // namespace mw
