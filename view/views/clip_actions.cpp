// What the timeline's actions do.
#include "view/views/registrar.h"

#include "model/edit/key_copies.h"
#include "model/edit/limb_targets.h"
#include "model/edit/structure.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

bool has_clip(Editor& editor) {
    return static_cast<bool>(editor.playback.clip());
}
bool has_playable_clip(Editor& editor) {
    return has_clip(editor) && is_playable(editor.scene().object(editor.playback.clip()));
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

void paste(Editor& editor, Pasting how) {
    editor.keying.drop_unkeyed();
    editor.edit(tr("Paste keys"), [&](Scene& scene) {
        editor.selection.keys =
            paste_on_the_spot(scene, editor.playback.clip(), editor.keying.copied, editor.keying.time(), how);
    });
    if (!sliding_targets(editor.scene(), editor.scene()[editor.playback.clip()]).empty())
        editor.say(tr("A foot slides along the floor. “Stop the feet sliding”, on the right, mends that."));
}

/// The selected target, or that of the selected joint.
Ref<LimbTarget> target_in_focus(const Editor& editor) {
    const Object* object = editor.playback.clip() ? editor.selection.sole() : nullptr;
    if (object == nullptr || object->is<LimbTarget>())
        return object != nullptr ? object->id : Id();
    return object->is<Joint>() ? attached_to<LimbTarget>(editor.scene(), object->id) : Ref<LimbTarget>();
}

void plant(Editor& editor) {
    editor.set_playing(false);
    const Id id = target_in_focus(editor);
    const LimbTarget& target = *editor.shown().get<LimbTarget>(id);
    const Vec2 shift = target.space.to_local(editor.shown().position(target.target));
    editor.keying.key_values(
        {{{id, Attribute::x}, shift.x}, {{id, Attribute::y}, shift.y}, {{id, Attribute::blend}, 1}}, tr("Plant here"));
}

ChannelValues place_to_keep(const Editor& editor) {
    const Ref<LimbTarget> target = target_in_focus(editor);
    return target ? place_held(editor.scene(), editor.scene()[editor.playback.clip()], target, editor.keying.time())
                  : ChannelValues();
}

bool is_angle_selected(const Editor& editor, const Track& track) {
    return turns(track.channel.attribute) &&
           std::ranges::any_of(track.keys,
                               [&](const Key& key) {
                                   return editor.selection.keys.contains({track.channel.target, key.time});
                               }) &&
           std::abs(track.keys.back().value - track.keys.front().value) > 1e-9;
}

bool any_selected_angle(const Editor& editor, bool must_spin) {
    const auto* clip = editor.scene().get<Clip>(editor.playback.clip());
    return clip != nullptr && clip->loops && std::ranges::any_of(clip->tracks, [&](const Track& track) {
               return (track.spins || !must_spin) && is_angle_selected(editor, track);
           });
}

void add_timing_actions(const Registrar& actions) {
    actions.option(Action::count_frames, actions.editor().keying.counts_frames, has_clip);
    actions.add(
        Action::stretch_keys,
        [](Editor& editor) {
            editor.edit_clip(tr("Stretch the keys"),
                             [former = *editor.keying.former_duration()](Clip& clip) { stretch_keys(clip, former); });
        },
        [](Editor& editor) { return editor.keying.former_duration().has_value(); });
    actions.add(
        Action::spin_on,
        [](Editor& editor) {
            editor.edit_clip(tr("Spin on in the loop"), [&, on = !any_selected_angle(editor, true)](Clip& clip) {
                for (Track& track : clip.tracks)
                    track.spins = is_angle_selected(editor, track) ? on : track.spins;
            });
        },
        [](Editor& editor) { return any_selected_angle(editor, false); },
        [](Editor& editor) { return any_selected_angle(editor, true); });
    actions.add(
        Action::stop_sliding,
        [](Editor& editor) {
            editor.edit(tr("Stop the feet sliding"),
                        [clip = editor.playback.clip()](Scene& scene) { stop_sliding(scene, scene[clip]); });
        },
        [](Editor& editor) {
            return has_clip(editor) && !sliding_targets(editor.scene(), editor.scene()[editor.playback.clip()]).empty();
        });
    actions.add(Action::plant, plant, [](Editor& editor) { return static_cast<bool>(target_in_focus(editor)); });
    actions.add(
        Action::keep_planted,
        [](Editor& editor) {
            editor.set_playing(false);
            editor.keying.key_values(place_to_keep(editor), tr("Keep planted until here"));
        },
        [](Editor& editor) { return !place_to_keep(editor).empty(); });
}

} // namespace

void start_clip(Editor& editor) {
    const Scene& scene = editor.scene();
    Clip clip{.rate = has_playable_clip(editor) ? scene[editor.playback.clip()].rate : Clip().rate};
    key_pose(clip, 0, values_of(scene), values_of(scene));
    set_keys(clip, 0, targets_switched_on(scene), {});
    add_clip(editor, clip, {});
}

void add_clip_actions(const Registrar& actions, const Registrar::Test& shows_timeline) {
    actions.add(
        Action::key,
        [](Editor& editor) {
            editor.set_playing(false);
            editor.keying.key();
        },
        has_clip);
    add_timing_actions(actions);
    actions.option(Action::auto_key, actions.editor().keying.auto_key, shows_timeline);
    actions.add(
        Action::loop_clip, [](Editor& editor) { editor.edit_clip(tr("Loop"), [](Clip& clip) { clip.loops ^= true; }); },
        has_playable_clip,
        [](Editor& editor) { return editor.playback.clip() && editor.scene()[editor.playback.clip()].loops; });
    actions.add(Action::new_clip, start_clip, shows_timeline);
    actions.add(
        Action::duplicate_clip,
        [](Editor& editor) {
            const Object original = editor.scene().object(editor.playback.clip());
            add_clip(editor, *original.as<Clip>(), original.name);
        },
        has_playable_clip);
    actions.add(
        Action::delete_clip,
        [](Editor& editor) {
            editor.edit(tr("Delete clip"),
                        [id = Id(editor.playback.clip())](Scene& scene) { remove_objects(scene, std::array{id}); });
        },
        has_playable_clip);
    actions.add(
        Action::copy_keys,
        [](Editor& editor) {
            editor.keying.copied =
                copy_on_the_spot(editor.scene(), editor.scene()[editor.playback.clip()], editor.selection.keys);
            editor.changed();
        },
        has_keys_selected);
    for (const auto& way : {std::pair(Action::paste_keys, Pasting::as_copied),
                            {Action::paste_mirrored, Pasting::mirrored},
                            {Action::paste_swapped, Pasting::sides_swapped}})
        actions.add(
            way.first, [how = way.second](Editor& editor) { paste(editor, how); },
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
