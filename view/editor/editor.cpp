#include "view/editor/editor.h"

#include "model/edit/grouping.h"
#include "model/edit/structure.h"
#include "model/scene/queries.h"
#include "view/editor/framing.h"

namespace mw {

Editor::Editor(std::span<const ToolInfo> tools, EditorHost host)
    : host_(std::move(host)), toolbox(tools, {host_, camera, options, playback, selection, keying, edits}) {}

bool Editor::edit(const std::string& name, const Edit& change) {
    toolbox.cancel();
    try {
        edits.attempt(change);
        edits.finish(name);
        return true;
    } catch (const Error& error) {
        edits.cancel();
        say(error.what(), true);
        return false;
    }
}

bool Editor::edit_clip(const std::string& name, const std::function<void(Clip&)>& change) {
    return edit(name, [&, clip = playback.clip()](Scene& scene) { change(scene[clip]); });
}

void Editor::reorder(std::span<const Id> objects, Id below, bool joins) {
    edit(tr("Reorder"), [&](Scene& scene) {
        Id under = below;
        for (const Id id : objects) {
            const bool is_picture_below = !below || is_layer(scene.object(below));
            if (!is_layer(scene.object(id)) || !playback.clip() || !is_picture_below) {
                if (joins && is_layer(scene.object(id)) && is_picture_below)
                    put_in_group(scene, id, below ? group_of(scene.object(below)) : Ref<LayerGroup>());
                move_layer_above(scene, id, scene.find(under) != nullptr ? under : Id());
                under = id;
            } else {
                lift_above(scene, id, below);
            }
        }
    });
}

void Editor::replace_scene(const std::string& name, Scene scene) {
    toolbox.cancel();
    // Under new ids, or followers and plots would take its parts for the old ones.
    Scene fresh;
    fresh.settings = scene.settings;
    fresh.set_last_id(playback.scene().last_id());
    insert(fresh, std::move(scene), {});
    host_.commit(fresh, name);
    reset();
    fit();
}

void Editor::set_playing(bool playing) {
    toolbox.cancel();
    if (playing)
        keying.drop_unkeyed();
    const bool stops_clip = !playing && playback.playing() && playback.clip();
    playback.set_playing(playing);
    if (stops_clip) // on a frame, where keys belong
        step(0);
}

void Editor::step(int frames) {
    const auto* clip = scene().get<Clip>(playback.clip());
    if (clip == nullptr) {
        seek(playback.destination() + frames / frames_a_second);
        return;
    }
    const double now = clip_time(*clip, playback.destination());
    const double time = (std::round(now * clip->rate) + frames) / clip->rate;
    if (frames == 0) // in this round, so that springs keep their swing
        seek(playback.destination() - now + std::min(time, clip->duration));
    else
        seek(clip->loops && time < 0                              ? clip->duration + time
             : clip->loops && now >= clip->duration && frames > 0 ? 1.0 / clip->rate
                                                                  : std::clamp(time, 0.0, clip->duration));
}

void Editor::seek(double t) {
    toolbox.cancel();
    playback.set_playing(false);
    keying.drop_unkeyed();
    playback.seek(t, static_cast<bool>(playback.clip()));
}

void Editor::open_clip(Ref<Clip> clip) {
    toolbox.cancel();
    keying.drop_unkeyed();
    if (clip != playback.clip())
        selection.keys.clear();
    playback.restart(clip);
}

void Editor::escape() {
    if (toolbox.cancel())
        return;
    selection.set({});
    toolbox.put_down();
}

void Editor::fit() {
    const Box present = present_bounds(playback.player().moment());
    const Setup setup = playback.setup();
    frame(present);
    framing_.start(
        "",
        [present, scene = setup.scene, mechanism = setup.mechanism, clip = setup.clip](const Progress& progress) {
            return bounds_ahead({scene, mechanism, clip}, present, progress);
        },
        [this, fitted = camera](const Box& box) {
            if (camera.centre == fitted.centre && camera.pixel == fitted.pixel && !toolbox.is_busy())
                frame(box);
        });
    framing_.await();
}

void Editor::reveal(Id id) {
    const Object* object = scene().find(id);
    Box box = object != nullptr ? bounds_of(scene(), *object) : Box();
    if (const auto* path = scene().get<PenPath>(id); path != nullptr && path->confines_pivots)
        box.add(path->region());
    if (box.empty() || (camera.view().contains(box.low) && camera.view().contains(box.high)))
        return;
    camera.fit(box, 0.12);
    changed(Change::picture);
}

void Editor::frame(Box box) {
    if (toolbox.asks_of_leader())
        box.add(scene().settings.machine_frame().around(bounds_of(host_.leader())));
    if (const auto* frame = scene().get<Viewfinder>(first_of<Viewfinder>(scene())))
        box.add(frame->box());
    box.add(also_shown);
    box.add(box.centre(), (box.empty() ? 24 : 10) * scene().settings.part_size);
    const Object* selected = selection.sole();
    const double for_handles = selected != nullptr && selected->is<PenPath>() ? 48 / camera.size.y : 0;
    camera.fit(box, std::clamp(for_handles, 0.08, 0.25));
    changed(Change::picture);
}

} // namespace mw
