// An editor's open clip, and the pose that waits to be keyed in it.
#include "view/editor/editor.h"

#include "model/core/text.h"
#include "view/draw/ghosts.h"

#include <utility>

namespace mw {

void Editor::show_timeline(bool shown) {
    timeline.shown = shown && mode_ == Mode::l2d;
    Ref<Clip> wanted = timeline.shown && compiled_.get<Clip>(last_clip_) != nullptr ? last_clip_ : Ref<Clip>();
    if (const auto first = std::ranges::find_if(compiled_.objects(), &Object::is<Clip>);
        timeline.shown && !wanted && first != compiled_.objects().end())
        wanted = first->id;
    if (wanted != clip_)
        open_clip(wanted);
}

void Editor::open_clip(Ref<Clip> clip) {
    cancel_gesture();
    unkeyed_.clear();
    clip_ = clip;
    if (clip)
        last_clip_ = clip;
    timeline.selected.clear();
    skins_.clear();
    reset();
}

double Editor::clip_time() const {
    return clip_ ? std::round(mw::clip_time(compiled_[clip_], player_.time()) * frames_a_second) / frames_a_second : 0;
}

void Editor::drop_unkeyed() {
    if (unkeyed_.empty())
        return;
    unkeyed_.clear();
    player_.simulation().hold({});
    tool_scene_.reset();
    changed();
}

void Editor::key() {
    set_playing(false);
    ChannelValues pose = values_of(compiled_);
    for (const auto& [channel, value] : player_.moment().figure().keyed())
        pose[channel] = value;
    Scene scene = compiled_;
    key_pose(scene[clip_], clip_time(), pose, values_of(compiled_));
    drop_unkeyed();
    host_.commit(scene, tr("Set key"));
}

SplitEdit Editor::split(const Scene& before, Scene after, bool only_poses) const {
    SplitEdit parts =
        split_edit(host_.scene(), before, std::move(after), player_.moment().figure().keyed(), only_poses);
    const ChannelValues& earlier = edit_base_ ? unkeyed_before_ : unkeyed_;
    parts.turned.insert(earlier.begin(), earlier.end());
    return parts;
}

void Editor::commit(Scene scene, const std::string& name) {
    if (clip_ && timeline.auto_key && scene.get<Clip>(clip_) != nullptr)
        set_keys(scene[clip_], clip_time(), std::exchange(unkeyed_, {}), values_of(scene));
    host_.commit(scene, name);
    if (!clip_)
        return;
    player_.simulation().hold(unkeyed_);
    tool_scene_.reset();
    changed();
}

void Editor::draw_onion_skins(DrawList& list) const {
    if (!clip_ || !timeline.onion_skin || player_.playing)
        return;
    const Clip& clip = compiled_[clip_];
    const std::set<double> times = key_times(clip);
    const auto draw_at = [&](double time, Colour colour) {
        if (std::abs(time - clip_time()) < 1e-4)
            return;
        if (!skins_.contains(time))
            Simulation(setup()).sample(time, [&](const Simulation& then) { skins_[time] = then.shown(); });
        draw_onion_skin(list, skins_[time], display(), colour);
    };
    const auto before = times.lower_bound(clip_time() - 1e-4);
    const auto after = times.upper_bound(clip_time() + 1e-4);
    if (before != times.begin() || (clip.loops && !times.empty()))
        draw_at(*std::prev(before != times.begin() ? before : times.end()), rgb(0xe5484d));
    if (after != times.end() || (clip.loops && !times.empty()))
        draw_at(after != times.end() ? *after : *times.begin(), rgb(0x17a568));
}

} // namespace mw
