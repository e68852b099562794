// What the timeline's actions do.
#include "view/views/registrar.h"

#include "model/edit/structure.h"
#include "model/scene/names.h"

namespace mw {
namespace {

bool has_clip(Editor& editor) {
    return static_cast<bool>(editor.playback.clip());
}
bool has_keys_selected(Editor& editor) {
    return editor.playback.clip() && !editor.selection.keys.empty();
}

void add_clip(Editor& editor, const Clip& clip, const std::string& name) {
    Ref<Clip> added;
    if (editor.edit(tr("New clip"),
                    [&](Scene& scene) { added = scene.add(clip, name.empty() ? name : Names(scene).claim(name)); }))
        editor.open_clip(added);
    editor.selection.set({});
}

/// It starts with the pose on screen.
void start_clip(Editor& editor) {
    Clip clip;
    key_pose(clip, 0, values_of(editor.playback.posed()), values_of(editor.scene()));
    add_clip(editor, clip, {});
}

void paste(Editor& editor) {
    std::vector<Track> tracks = editor.keying.copied;
    const ChannelValues channels = values_of(editor.scene());
    std::erase_if(tracks, [&](const Track& track) { return !channels.contains(track.channel); });
    editor.keying.drop_unkeyed();
    editor.edit_clip(tr("Paste keys"),
                     [&](Clip& clip) { editor.selection.keys = paste_keys(clip, tracks, editor.keying.time()); });
}

} // namespace

void add_clip_actions(const Registrar& actions, const Registrar::Test& shows_timeline) {
    actions.add(
        Action::key,
        [](Editor& editor) {
            editor.set_playing(false);
            editor.playback.clip() ? editor.keying.key() : start_clip(editor);
        },
        shows_timeline);
    actions.option(Action::auto_key, actions.editor().keying.auto_key, shows_timeline);
    actions.add(
        Action::loop_clip, [](Editor& editor) { editor.edit_clip(tr("Loop"), [](Clip& clip) { clip.loops ^= true; }); },
        has_clip,
        [](Editor& editor) { return editor.playback.clip() && editor.scene()[editor.playback.clip()].loops; });
    actions.add(Action::new_clip, start_clip, shows_timeline);
    actions.add(
        Action::duplicate_clip,
        [](Editor& editor) {
            const Object original = editor.scene().object(editor.playback.clip());
            add_clip(editor, *original.as<Clip>(), original.name);
        },
        has_clip);
    actions.add(
        Action::delete_clip,
        [](Editor& editor) {
            editor.edit(tr("Delete clip"),
                        [id = Id(editor.playback.clip())](Scene& scene) { remove_objects(scene, std::array{id}); });
        },
        has_clip);
    actions.add(
        Action::copy_keys,
        [](Editor& editor) {
            editor.keying.copied = copy_keys(editor.scene()[editor.playback.clip()], editor.selection.keys);
            editor.changed();
        },
        has_keys_selected);
    actions.add(Action::paste_keys, paste,
                [](Editor& editor) { return editor.playback.clip() && !editor.keying.copied.empty(); });
    actions.add(
        Action::delete_keys,
        [](Editor& editor) {
            editor.edit_clip(tr("Delete keys"),
                             [places = editor.selection.keys](Clip& clip) { remove_keys(clip, places); });
            editor.selection.set({}); // or a second press of Delete would take the bone
        },
        has_keys_selected);
}

} // namespace mw
