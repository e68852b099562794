#include "view/editor/clip_keying.h"

#include <utility>

namespace mw {

double Keying::time() const {
    const auto* clip = playback_.scene().get<Clip>(playback_.clip());
    return clip != nullptr ? std::round(clip_time(*clip, playback_.player().time()) * frames_a_second) / frames_a_second
                           : 0;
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
    history_.record(host_.scene(), scene, unkeyed_, name);
    host_.commit(scene, name);
    hold(unkeyed_);
}

} // namespace mw
