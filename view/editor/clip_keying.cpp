#include "view/editor/clip_keying.h"

#include <utility>

namespace mw {

double Keying::time() const {
    const auto* clip = playback_.scene().get<Clip>(playback_.clip());
    if (clip == nullptr)
        return 0;
    const double time = clip_time(*clip, playback_.player().time());
    if (clip->duration - time < 1e-6)
        return clip->duration;
    const double rate = std::abs(std::remainder(time * clip->rate, 1.0)) < 1e-3 ? clip->rate : frames_a_second;
    return std::round(time * rate) / rate;
}

std::string Keying::time_text(double time) const {
    if (const Ref<Parameter> parameter = playback_.scene()[playback_.clip()].parameter)
        return rounded_text(100 * (time + playback_.scene()[parameter].least()), 0) + "%";
    return counts_frames ? rounded_text(time * playback_.scene()[playback_.clip()].rate, playback_.playing() ? 0 : 1)
                         : rounded_text(time, 2);
}

Keying::KeyState Keying::state_of(std::span<const Channel> channels) const {
    const auto* clip = playback_.scene().get<Clip>(playback_.clip());
    KeyState state = KeyState::none;
    for (const Channel channel : clip != nullptr ? channels : std::span<const Channel>()) {
        if (unkeyed_.contains(channel))
            return KeyState::changed;
        const auto track = std::ranges::find(clip->tracks, channel, &Track::channel);
        if (track != clip->tracks.end())
            state = std::max(
                state, std::ranges::any_of(track->keys, [now = time()](const Key& key) { return is_at(key, now); })
                           ? KeyState::here
                           : KeyState::elsewhere);
    }
    return state;
}

void Keying::key_values(const ChannelValues& values, const std::string& name) {
    Scene scene = playback_.scene();
    set_keys(scene[playback_.clip()], time(), values, values_of(scene));
    std::erase_if(unkeyed_, [&](const auto& entry) { return values.contains(entry.first); });
    commit(std::move(scene), name);
}

void Keying::toggle_key(std::span<const Channel> channels) {
    if (state_of(channels) == KeyState::here) {
        Scene scene = playback_.scene();
        remove_keys(scene[playback_.clip()], channels, time());
        commit(std::move(scene), tr("Delete keys"));
        return;
    }
    const ChannelValues own = values_of(playback_.scene());
    const ChannelValues& shown = playback_.player().moment().figure().keyed();
    ChannelValues values;
    for (const Channel channel : channels)
        values[channel] = (shown.contains(channel) ? shown : own).at(channel);
    key_values(values, tr("Set key"));
}

std::optional<double> Keying::former_duration() const {
    const auto* clip = playback_.scene().get<Clip>(playback_.clip());
    const bool is_open = clip != nullptr && unstretched_ && clip->tracks == unstretched_->tracks &&
                         clip->duration != unstretched_->duration;
    return is_open && key_times(*clip).size() > 1 ? std::optional(unstretched_->duration) : std::nullopt;
}

void Keying::note_duration(const Scene& scene) {
    const auto* was = host_.scene().get<Clip>(playback_.clip());
    if (was != nullptr && was->duration != scene[playback_.clip()].duration &&
        !(unstretched_ && unstretched_->tracks == was->tracks))
        unstretched_ = *was;
}

/// Names, locks, clips and the export frame are no part of how the figure looks.
void Keying::tell_what_is_not_keyed(const Scene& scene) const {
    const auto looks_of = [](Scene own) {
        own.erase_if([](const Object& object) { return object.is<Clip, Viewfinder, SkinShape, Parameter>(); });
        for (Object& object : own.objects()) {
            object.name.clear();
            object.locked = false;
            if (auto* group = object.as<LayerGroup>())
                group->alternatives = false;
        }
        own.script.clear();
        own.settings.length_unit = {};
        return own;
    };
    if (looks_of(scene) != looks_of(host_.scene()))
        host_.say({tr("That cannot be keyed, so it has changed the figure in every clip. Undo takes it back.")});
}

void Keying::hold(ChannelValues values) {
    unkeyed_ = std::move(values);
    std::erase_if(unkeyed_, [&](const auto& entry) {
        return !playback_.clip() || (entry.first.target && playback_.scene().find(entry.first.target) == nullptr);
    });
    if (playback_.clip())
        playback_.hold(unkeyed_);
}

void Keying::resume(ChannelValues values) {
    hold(std::move(values));
    history_.record(host_.scene(), host_.scene(), unkeyed_, tr("Pose"));
}

void Keying::drop_unkeyed() {
    history_.clear();
    if (has_unkeyed())
        hold({});
}

bool Keying::undo() {
    if (!history_.undo_name())
        return false;
    hold(history_.undo());
    return true;
}

bool Keying::redo() {
    if (!history_.redo_name())
        return false;
    hold(history_.redo());
    return true;
}

void Keying::key() {
    Scene scene = playback_.scene();
    const ChannelValues saved = values_of(scene);
    ChannelValues pose = saved;
    for (const auto& [channel, value] : playback_.player().moment().figure().keyed())
        pose[channel] = value;
    key_pose(scene[playback_.clip()], time(), pose, saved);
    hold({});
    commit(std::move(scene), tr("Set key"));
}

SplitEdit Keying::split(const Scene& before, Scene after, bool only_poses, const ChannelValues& earlier,
                        const ChannelValues& meant) const {
    const ChannelValues wound = on_turns_meant(after, meant);
    SplitEdit parts =
        split_edit(host_.scene(), before, std::move(after), playback_.player().moment().figure().keyed(), only_poses);
    for (const auto& [channel, bend] : wound)
        parts.turned[channel] = bend;
    parts.turned.insert(earlier.begin(), earlier.end());
    return parts;
}

ChannelValues Keying::after_drag(ChannelValues travels) const {
    const Figure& figure = playback_.player().moment().figure();
    for (auto& [channel, value] : travels)
        value = dragged_bend(playback_.scene()[playback_.clip()], channel.target, time(),
                             figure.bend_of(channel.target), value);
    return travels;
}

void Keying::commit(Scene scene, const std::string& name) {
    if (auto* clip = scene.get<Clip>(playback_.clip()); clip != nullptr && auto_key)
        set_keys(*clip, time(), std::exchange(unkeyed_, {}), values_of(scene));
    if (scene.get<Clip>(playback_.clip()) != nullptr) {
        note_duration(scene);
        tell_what_is_not_keyed(scene);
    }
    history_.record(host_.scene(), scene, unkeyed_, name);
    host_.commit(scene, name);
    hold(unkeyed_);
}

} // namespace mw
