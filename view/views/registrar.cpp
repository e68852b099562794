#include "view/views/registrar.h"

#include "model/edit/values.h"
#include "model/scene/part_kinds.h"

namespace mw {

void Registrar::add(Action action, const std::function<void(Editor&)>& run, const Test& enabled,
                    const Test& checked) const {
    const auto bound = [&editor = editor_](const Test& test) {
        return test ? std::function<bool()>([&editor, test] { return test(editor); }) : nullptr;
    };
    behaviours_[action] = {[&editor = editor_, run] { run(editor); }, bound(enabled), bound(checked)};
}

void Registrar::option(Action action, bool& flag, const Test& enabled) const {
    add(
        action,
        [&flag](Editor& editor) {
            flag = !flag;
            editor.changed();
        },
        enabled, [&flag](Editor&) { return flag; });
}

void Registrar::flag(Action action, const char* key) const {
    const Test has_it =
        sole([key](const Scene&, const Object& object) { return find_property(object, key) != nullptr; });
    const Test is_on = sole([key](const Scene&, const Object& object) {
        const auto* property = find_property(object, key);
        return property != nullptr && std::get<bool>(property->get(object));
    });
    add(
        action,
        [=](Editor& editor) {
            editor.edit(tr(info_of(action).label), [&, on = !is_on(editor)](Scene& scene) {
                set_property(scene, editor.selection.ids()[0], key, on);
            });
        },
        has_it, is_on);
}

Registrar::Test sole(const Registrar::ObjectTest& test) {
    return [test](Editor& editor) {
        return editor.selection.sole() != nullptr && test(editor.scene(), *editor.selection.sole());
    };
}

void make_from_selected(Editor& editor, const std::string& name,
                        const std::function<std::vector<Id>(Scene&, Id)>& change, Basis basis) {
    std::vector<Id> made;
    if (editor.edit(name, {[&, part = editor.selection.ids()[0]](Scene& scene) { made = change(scene, part); }, basis}))
        editor.selection.set(made);
}

} // namespace mw
