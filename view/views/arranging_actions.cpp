// The actions of the tree of parts: hiding, locking and the drawing order.
#include "view/views/registrar.h"

#include "model/edit/structure.h"

namespace mw {
namespace {

bool has_any_selected(Editor& editor) {
    return !editor.selection.empty();
}

/// It is on if it is for all that is selected.
void add_object_switch(const Registrar& actions, Action action, bool Object::*flag) {
    const auto is_on = [flag](Editor& editor) {
        return has_any_selected(editor) &&
               std::ranges::all_of(editor.selection.ids(), [&](Id id) { return editor.inspected().object(id).*flag; });
    };
    actions.add(
        action,
        [=](Editor& editor) {
            editor.edit(tr(info_of(action).label), [&, on = !is_on(editor)](Scene& scene) {
                for (const Id id : editor.selection.ids())
                    scene.object(id).*flag = on;
            });
        },
        has_any_selected, is_on);
}

/// Past the next object that shows in the tree's main list, since a step past a joint would seem to do nothing.
void step_in_order(Scene& scene, Id id, bool forward) {
    const std::vector<const Object*> order = in_layer_order(scene);
    const auto counts = [&](const Object* other) {
        return !other->has(Trait::unlisted) && other->has(Trait::minor) == scene.object(id).has(Trait::minor);
    };
    const auto own = std::ranges::find(order, id, &Object::id);
    if (forward) {
        if (const auto next = std::find_if(own + 1, order.end(), counts); next != order.end())
            move_above(scene, id, (*next)->id);
    } else if (const auto next = std::find_if(std::make_reverse_iterator(own), order.rend(), counts);
               next != order.rend()) {
        move_above(scene, id, next + 1 != order.rend() ? next[1]->id : Id{});
    }
}

void add_reordering(const Registrar& actions, Action action, void (*move)(Scene&, Id)) {
    actions.add(
        action,
        [move](Editor& editor) {
            editor.edit(tr("Reorder"), [&](Scene& scene) { move(scene, editor.selection.ids()[0]); });
        },
        [](Editor& editor) { return editor.selection.sole() != nullptr; });
}

} // namespace

void add_arranging_actions(const Registrar& actions) {
    add_object_switch(actions, Action::visible, &Object::visible);
    add_object_switch(actions, Action::locked, &Object::locked);
    add_reordering(actions, Action::bring_forward, [](Scene& scene, Id id) { step_in_order(scene, id, true); });
    add_reordering(actions, Action::send_backward, [](Scene& scene, Id id) { step_in_order(scene, id, false); });
    add_reordering(actions, Action::bring_to_front, [](Scene& scene, Id id) {
        if (const Id top = in_layer_order(scene).back()->id; top != id)
            move_above(scene, id, top);
    });
    add_reordering(actions, Action::send_to_back, [](Scene& scene, Id id) { move_above(scene, id, {}); });
}

} // namespace mw
