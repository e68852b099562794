// The action that flips the dyads which the selection means, and asks for one where it means none.
#include "view/views/registrar.h"

#include "model/edit/flipping.h"

namespace mw {
namespace {

/// A joint at the elbow of one dyad may also be carried by an earlier one.
Id elbow_meant_by(std::span<const Dyad> dyads, Id id) {
    if (std::ranges::count(dyads, id, &Dyad::elbow) > 0)
        return id;
    const auto found =
        std::ranges::find_if(dyads, [&](const Dyad& dyad) { return std::ranges::count(dyad.members, id) > 0; });
    return found != dyads.end() ? found->elbow : Id();
}

void flip_at(Editor& editor, const std::vector<Id>& elbows) {
    editor.edit(tr("Flip assembly"), [&](Scene& scene) { flip_dyads(scene, elbows); });
    const auto is_hidden = [&](Id elbow) {
        return !editor.camera.view().contains(frame_of(editor.shown(), elbow).origin);
    };
    if (std::ranges::any_of(elbows, is_hidden))
        editor.fit();
}

void flip_selected(Editor& editor) {
    std::vector<Dyad> dyads;
    try {
        dyads = dyads_of(editor.playback.posed());
    } catch (const Error& error) {
        editor.say(error.what(), true);
        return;
    }
    std::vector<Id> elbows;
    for (const Id id : editor.selection.ids())
        if (const Id elbow = elbow_meant_by(dyads, id))
            elbows.push_back(elbow);
    if (elbows.empty() && dyads.size() == 1)
        elbows = {dyads[0].elbow};
    if (!elbows.empty()) {
        flip_at(editor, elbows);
    } else if (dyads.empty()) {
        editor.say(tr("Nothing here can be put together in a second way. That takes a closed loop of links."), true);
    } else {
        editor.set_playing(false);
        editor.toolbox.ask({tr("Click the joint that should go to the other side, or one of its two links."),
                            [dyads](const Object& object) { return bool(elbow_meant_by(dyads, object.id)); },
                            [&editor, dyads](Id picked) { flip_at(editor, {elbow_meant_by(dyads, picked)}); }});
        editor.changed();
    }
}

} // namespace

void add_flip_action(const Registrar& actions) {
    actions.add(Action::flip, flip_selected, [](Editor& editor) { return any_has(editor.scene(), Trait::body); });
}

} // namespace mw
