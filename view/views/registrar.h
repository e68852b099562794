// Gives a workbench actions that work on the editor in front.
#pragma once

#include "model/core/text.h"
#include "model/edit/values.h"
#include "model/scene/part_kinds.h"
#include "view/editor/editor.h"

namespace mw {

class Registrar {
public:
    using Test = std::function<bool(Editor&)>;

    explicit Registrar(Workbench& workbench) : workbench_(workbench) {}

    void add(Action action, const std::function<void(Editor&)>& run, const Test& enabled = {},
             const Test& checked = {}) const {
        Workbench& bench = workbench_;
        const auto bound = [&](const Test& test) {
            return test ? std::function<bool()>([&bench, test] { return test(bench.editor()); }) : nullptr;
        };
        bench.behaviours[action] = {[&bench, run] { run(bench.editor()); }, bound(enabled), bound(checked)};
    }

    void option(Action action, bool Editor::*flag, const Test& enabled) const {
        add(
            action,
            [flag](Editor& editor) {
                editor.*flag ^= true;
                editor.changed();
            },
            enabled, [flag](Editor& editor) { return editor.*flag; });
    }

    void option(Action action, bool ViewOptions::*flag, const Test& enabled = {}) const {
        add(
            action,
            [flag](Editor& editor) {
                editor.options.*flag ^= true;
                editor.changed();
            },
            enabled, [flag](Editor& editor) { return editor.options.*flag; });
    }

    /// Switches a flag of the selected object.
    template <class Kind>
    void flag(Action action, const char* key, std::optional<Mode> mode = {}) const {
        const auto is_on = [key](Editor& editor) {
            const Object* object = editor.selection.sole();
            return object != nullptr && object->is<Kind>() && std::get<bool>(find_property(*object, key)->get(*object));
        };
        add(
            action,
            [=](Editor& editor) {
                editor.edit(tr(info_of(action).label), [&, on = !is_on(editor)](Scene& scene) {
                    set_property(scene, editor.selection.ids()[0], key, on);
                });
            },
            [mode](Editor& editor) {
                return editor.selection.sole() != nullptr && editor.selection.sole()->is<Kind>() &&
                       mode.value_or(editor.mode()) == editor.mode();
            },
            is_on);
    }

private:
    Workbench& workbench_;
};

void add_clip_actions(const Registrar& actions);

} // namespace mw
