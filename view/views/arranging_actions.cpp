// The actions of the tree of parts: hiding, locking and the drawing order.
#include "model/edit/grouping.h"
#include "view/views/registrar.h"

namespace mw {
namespace {

bool has_any_selected(Editor& editor) {
    return !editor.selection.empty();
}

/// It is on if it is for all that is selected.
void add_object_switch(const Registrar& actions, Action action, bool Object::*flag, void (*set)(Scene&, Id, bool)) {
    const auto is_on = [flag](Editor& editor) {
        return has_any_selected(editor) &&
               std::ranges::all_of(editor.selection.ids(), [&](Id id) { return editor.inspected().object(id).*flag; });
    };
    actions.add(
        action,
        [=](Editor& editor) {
            editor.edit(tr(info_of(action).label), [&, on = !is_on(editor)](Scene& scene) {
                for (const Id id : editor.selection.ids())
                    set(scene, id, on);
            });
        },
        has_any_selected, is_on);
}

/// What an object must go above to pass the next that shows in the tree's main list, since a step past a joint would
/// seem to do nothing. A group counts as one. Nothing if there is no next.
std::optional<Id> step_in_order(const Scene& scene, Id id, bool forward, bool pictures_only) {
    const bool is_minor = scene.object(id).has(Trait::minor);
    std::vector<const Object*> order = in_layer_order(scene);
    std::erase_if(order, [&](const Object* other) {
        return other->is<LayerGroup>() || (pictures_only && !other->is<Picture>());
    });
    if (!forward)
        std::ranges::reverse(order);
    const auto is_in = [&](Id layer) {
        return [&scene, layer](const Object* other) { return is_within(scene, other->id, layer); };
    };
    const auto own_end = std::find_if(order.rbegin(), order.rend(), is_in(id)).base();
    const auto next = std::find_if(own_end, order.end(), [&](const Object* other) {
        return !other->has(Trait::unlisted) && other->has(Trait::minor) == is_minor;
    });
    if (next == order.end())
        return std::nullopt;
    Id passed = (*next)->id;
    while (group_of(scene.object(passed)) && !is_within(scene, id, group_of(scene.object(passed))))
        passed = group_of(scene.object(passed));
    const auto beyond = std::find_if_not(next, order.end(), is_in(passed));
    return forward ? beyond[-1]->id : beyond != order.end() ? (*beyond)->id : Id();
}

void add_reordering(const Registrar& actions, Action action,
                    std::optional<Id> (*place)(const Scene&, Id, bool pictures_only)) {
    actions.add(
        action,
        [place](Editor& editor) {
            const Id id = editor.selection.ids()[0];
            if (const std::optional<Id> below =
                    place(editor.inspected(), id, editor.playback.clip() && is_layer(editor.scene().object(id))))
                editor.reorder(std::array{id}, *below);
        },
        [](Editor& editor) { return editor.selection.sole() != nullptr; });
}

} // namespace

void add_arranging_actions(const Registrar& actions) {
    add_object_switch(actions, Action::visible, &Object::visible, set_visible);
    add_object_switch(actions, Action::locked, &Object::locked, set_locked);
    add_reordering(actions, Action::bring_forward,
                   [](const Scene& scene, Id id, bool keyed) { return step_in_order(scene, id, true, keyed); });
    add_reordering(actions, Action::send_backward,
                   [](const Scene& scene, Id id, bool keyed) { return step_in_order(scene, id, false, keyed); });
    add_reordering(actions, Action::bring_to_front, [](const Scene& scene, Id id, bool keyed) {
        std::optional<Id> top;
        for (const Object* other : in_layer_order(scene))
            top = other->is<LayerGroup>() || (keyed && !other->is<Picture>()) ? top
                  : is_within(scene, other->id, id)                           ? std::nullopt
                                                                              : std::optional(other->id);
        return top;
    });
    add_reordering(actions, Action::send_to_back, [](const Scene&, Id, bool) { return std::optional(Id()); });
}

} // namespace mw
