// What the timeline's actions do.
#include "view/editor/registrar.h"

#include "model/edit/structure.h"
#include "model/scene/names.h"

namespace mw {
namespace {

bool has_clip(Editor& editor) {
    return static_cast<bool>(editor.clip());
}
bool shows_timeline(Editor& editor) {
    return editor.timeline.shown;
}
bool has_keys_selected(Editor& editor) {
    return editor.clip() && !editor.timeline.selected.empty();
}

void add_clip(Editor& editor, const Clip& clip, const std::string& name) {
    Ref<Clip> added;
    if (editor.edit(tr("New clip"),
                    [&](Scene& scene) { added = scene.add(clip, name.empty() ? name : Names(scene).claim(name)); }))
        editor.open_clip(added);
    editor.select({});
}

/// It starts with the pose on screen.
void start_clip(Editor& editor) {
    Clip clip;
    key_pose(clip, 0, values_of(editor.posed()), values_of(editor.scene()));
    add_clip(editor, clip, {});
}

void paste(Editor& editor) {
    std::vector<Track> tracks = editor.timeline.copied;
    const ChannelValues channels = values_of(editor.scene());
    std::erase_if(tracks, [&](const Track& track) { return !channels.contains(track.channel); });
    editor.drop_unkeyed();
    editor.edit_clip(tr("Paste keys"),
                     [&](Clip& clip) { editor.timeline.selected = paste_keys(clip, tracks, editor.clip_time()); });
}

void add_switch(const Registrar& actions, Action action, bool Timeline::*flag) {
    actions.add(
        action,
        [flag](Editor& editor) {
            editor.timeline.*flag ^= true;
            editor.changed();
        },
        shows_timeline, [flag](Editor& editor) { return editor.timeline.*flag; });
}

} // namespace

void add_clip_actions(const Registrar& actions) {
    actions.add(
        Action::key, [](Editor& editor) { editor.clip() ? editor.key() : start_clip(editor); }, shows_timeline);
    add_switch(actions, Action::auto_key, &Timeline::auto_key);
    add_switch(actions, Action::onion_skin, &Timeline::onion_skin);
    actions.add(
        Action::loop_clip, [](Editor& editor) { editor.edit_clip(tr("Loop"), [](Clip& clip) { clip.loops ^= true; }); },
        has_clip, [](Editor& editor) { return editor.clip() && editor.scene()[editor.clip()].loops; });
    actions.add(Action::new_clip, start_clip, shows_timeline);
    actions.add(
        Action::duplicate_clip,
        [](Editor& editor) {
            const Object original = editor.scene().object(editor.clip());
            add_clip(editor, *original.as<Clip>(), original.name);
        },
        has_clip);
    actions.add(
        Action::delete_clip,
        [](Editor& editor) {
            editor.edit(tr("Delete clip"),
                        [id = Id(editor.clip())](Scene& scene) { remove_objects(scene, std::array{id}); });
        },
        has_clip);
    actions.add(
        Action::copy_keys,
        [](Editor& editor) {
            editor.timeline.copied = copy_keys(editor.scene()[editor.clip()], editor.timeline.selected);
            editor.changed();
        },
        has_keys_selected);
    actions.add(Action::paste_keys, paste,
                [](Editor& editor) { return editor.clip() && !editor.timeline.copied.empty(); });
    actions.add(
        Action::delete_keys,
        [](Editor& editor) {
            editor.edit_clip(tr("Delete keys"),
                             [places = editor.timeline.selected](Clip& clip) { remove_keys(clip, places); });
            editor.select({}); // or a second press of Delete would take the bone
        },
        has_keys_selected);
}

} // namespace mw
