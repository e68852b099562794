#include "model/edit/limb_targets.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/locks.h"
#include "model/rig/reaching.h"
#include "model/scene/names.h"

namespace mw {
namespace {

LimbTarget::Side likely_side(const Scene& scene, const Rig& rig, const Reacher& reacher) {
    const auto direction = [&](size_t bone) { return polar(1, frame_of(scene, rig.bones()[bone].id).angle); };
    const RiggedBone& lower = rig.bones()[reacher.limb.back()];
    double turn = cross(direction(reacher.limb[0]), direction(reacher.limb.back()));
    if (std::isfinite(lower.low) && std::abs(lower.low + lower.high - 2 * lower.rest) > radians(20))
        turn = lower.low + lower.high - 2 * lower.rest;
    else if (std::abs(turn) < 0.25 && !reacher.hanging.empty() &&
             scene[reacher.id].planted) // a knee goes the way of the toes
        turn = -cross(direction(reacher.limb.back()), direction(reacher.hanging[0]));
    return turn > 0 ? LimbTarget::Side::anticlockwise : LimbTarget::Side::clockwise;
}

bool moves_limb(const Clip& clip, const Rig& rig, const Reacher& reacher, const ChannelValues& own) {
    return std::ranges::any_of(clip.tracks, [&](const Track& track) {
        const auto bone = rig.bone_with(track.channel.target);
        return bone && std::ranges::count(reacher.limb, *bone) > 0 &&
               std::ranges::any_of(track.keys,
                                   [&](const Key& key) { return std::abs(key.value - own.at(track.channel)) > 1e-9; });
    });
}

ChannelValues switched_on(Id target) {
    return {{{target, Attribute::x}, 0}, {{target, Attribute::y}, 0}, {{target, Attribute::blend}, 1}};
}

/// The keys of a planted target's x, each at the place where the foot came down if it has not been lifted since.
std::vector<Key> without_slides(const Scene& scene, const Clip& clip, const Track& track) {
    const auto track_of = [&](Attribute attribute) {
        return std::ranges::find(clip.tracks, Channel{track.channel.target, attribute}, &Track::channel);
    };
    const auto heights = track_of(Attribute::y);
    const auto blends = track_of(Attribute::blend);
    std::vector<Key> keys = track.keys;
    if (!strides(scene, track.channel) || heights == clip.tracks.end() || blends == clip.tracks.end())
        return keys;
    const double floor = std::ranges::min(heights->keys, {}, &Key::value).value + 1e-3 * scene.settings.part_size;
    const size_t count = keys.size();
    const auto stays_down = [&](size_t key) { // until the next
        const double end = key + 1 < count ? keys[key + 1].time : keys[0].time + clip.duration;
        return (key + 1 < count || clip.loops) &&
               std::ranges::all_of(std::array{0.0, 0.25, 0.5, 0.75, 1.0}, [&](double share) {
                   const double time = clip_time(clip, std::lerp(keys[key].time, end, share));
                   return value_at(clip, *heights, time) < floor && value_at(clip, *blends, time) >= 1;
               });
    };
    size_t lifted = 0;
    while (lifted < count && stays_down(lifted))
        ++lifted;
    const bool is_ever_up = std::ranges::max(heights->keys, {}, &Key::value).value >= floor;
    for (size_t i = 1; i < count && lifted < count && is_ever_up; ++i)
        if (const size_t key = (lifted + i) % count; stays_down(key))
            keys[(key + 1) % count].value = keys[key].value - (key + 1 == count ? clip.stride : 0);
    return keys;
}

} // namespace

std::vector<Id> sliding_targets(const Scene& scene, const Clip& clip) {
    const auto is_same = [&](const Key& a, const Key& b) {
        return std::abs(a.value - b.value) < 1e-6 * scene.settings.part_size;
    };
    std::vector<Id> targets;
    for (const Track& track : clip.tracks)
        if (strides(scene, track.channel) &&
            !std::ranges::equal(track.keys, without_slides(scene, clip, track), is_same))
            targets.push_back(track.channel.target);
    return targets;
}

void stop_sliding(const Scene& scene, Clip& clip) {
    for (Track& track : clip.tracks)
        track.keys = without_slides(scene, clip, track);
}

Ref<LimbTarget> add_limb_target(Scene& scene, JointRef joint) {
    require_unlocked(scene.object(joint));
    if (!Rig(scene).carrier_of(scene.index_of(joint)))
        throw Error(tr("A target goes on the end of a limb, such as an ankle or a wrist."));
    if (const Ref<LimbTarget> there = attached_to<LimbTarget>(scene, joint))
        return there;
    Box figure;
    for (const Object& object : scene.objects())
        if (object.is<Joint>())
            figure.add(object.as<Joint>()->position);
    scene[joint].pinned = false;
    const bool is_low = scene.position(joint).y < std::lerp(figure.low.y, figure.high.y, 0.25);
    const Ref<LimbTarget> added = scene.add(LimbTarget{.target = joint, .level = is_low, .planted = is_low},
                                            Names(scene).claim(tr("{0} target", scene.object(joint).name)));
    const Rig rig(scene);
    scene[added].chain = static_cast<int>(std::min<size_t>(2, rig.limb_to(scene.index_of(joint)).size()));
    const Reacher reacher(scene, rig, added);
    scene[added].side = likely_side(scene, rig, reacher);
    const ChannelValues own = values_of(scene);
    for (Object& object : scene.objects())
        if (auto* clip = object.as<Clip>();
            is_playable(object) && !object.locked && !moves_limb(*clip, rig, reacher, own))
            set_keys(*clip, 0, switched_on(added), {});
    return added;
}

ChannelValues targets_switched_on(const Scene& scene) {
    ChannelValues values;
    for (const Object& object : scene.objects())
        if (object.is<LimbTarget>())
            values.merge(switched_on(object.id));
    return values;
}

Ref<LimbTarget> target_moving(const Scene& scene, Id bone_or_joint) {
    for (const Object& object : scene.objects()) {
        const auto* target = object.as<LimbTarget>();
        if (target == nullptr || target->blend <= 0)
            continue;
        const Rig rig(scene);
        const auto bone = rig.bone_with(bone_or_joint);
        if (target->target == bone_or_joint ||
            (bone && std::ranges::count(Reacher(scene, rig, object.id).limb, *bone) > 0))
            return object.id;
    }
    return {};
}

ChannelValues place_held(const Scene& scene, const Clip& clip, Ref<LimbTarget> target, double time) {
    std::optional<double> last;
    for (const KeyPlace& place : key_places(clip))
        if (place.target == target && place.time < time - 1e-5)
            last = place.time;
    ChannelValues values = last ? values_at(scene, clip, *last) : ChannelValues();
    std::erase_if(values, [&](const auto& entry) {
        return entry.first.target != target || entry.first.attribute > Attribute::y;
    });
    return values;
}

} // namespace mw
