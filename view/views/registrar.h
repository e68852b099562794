// Gives a view the actions that work on its editor.
#pragma once

#include "view/editor/actions.h"
#include "view/editor/editor.h"

namespace mw {

class Registrar {
public:
    using Test = std::function<bool(Editor&)>;
    using ObjectTest = std::function<bool(const Scene&, const Object&)>;

    Registrar(Behaviours& behaviours, Editor& editor) : behaviours_(behaviours), editor_(editor) {}

    Editor& editor() const { return editor_; }
    /// It replaces any that is there.
    void add(Action action, const std::function<void(Editor&)>& run, const Test& enabled = {},
             const Test& checked = {}) const;
    /// Switches `flag`, which must live as long as the view.
    void option(Action action, bool& flag, const Test& enabled = {}) const;
    /// Switches a property of the selected object, if it has that.
    void flag(Action action, const char* key) const;

private:
    Behaviours& behaviours_;
    Editor& editor_;
};

/// Holds if exactly one object is selected, and it passes.
Registrar::Test sole(const Registrar::ObjectTest& test);
/// Makes an edit to the selected object, and selects what that returns.
void make_from_selected(Editor& editor, const std::string& name,
                        const std::function<std::vector<Id>(Scene&, Id)>& change, Basis basis = Basis::shown_pose);

void add_common_actions(const Registrar& actions);
void add_arranging_actions(const Registrar& actions);
void add_mechanism_actions(const Registrar& actions);
void add_flip_action(const Registrar& actions);
void add_path_actions(const Registrar& actions);
void add_figure_actions(const Registrar& actions);
void add_rig_actions(const Registrar& actions);
void add_layer_actions(const Registrar& actions);
void add_skin_actions(const Registrar& actions);
/// Adds a clip that starts in the figure's own pose, and opens it.
void start_clip(Editor& editor);
void add_clip_actions(const Registrar& actions, const Registrar::Test& shows_timeline);

} // namespace mw
