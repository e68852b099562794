// A column of controls made from property descriptions.
#pragma once

#include "model/core/property.h"
#include "model/scene/scene.h"
#include "view/widgets/button.h"

#include <wx/scrolwin.h>

namespace mw {

/// A property of something in the scene in front.
struct Binding {
    PropertyInfo info;
    /// From the scene as shown. Nothing if the owner is gone.
    std::function<std::optional<Value>(const Scene&)> get;
    /// May throw Error.
    std::function<void(Scene&, const Value&)> set;
    /// It cannot be chosen as the target of its own reference.
    Id owner;
    /// Its value changes as the scene plays, so editing it pauses.
    bool moves = false;
    /// How to name "nothing" among a reference's choices; untranslated.
    const char* none_label = translatable("Nothing");
};

class Form : public wxScrolledWindow {
public:
    Form(wxWindow* parent, Workbench& workbench);

    /// Empties it and calls `fill`, unless `layout` is the same as last time.
    void build(const std::string& layout, const std::function<void()>& fill);
    /// Shows the present values. With `moving_only`, just those that change as the scene plays.
    void refresh(bool moving_only = false);

    void add_title(const std::string& text);
    void add_heading(const std::string& text);
    void add_note(const std::string& text);
    /// Its control is named after the property's key.
    void add(const Binding& binding);
    void add_action(Action action, Button::Style style = Button::Style::soft);
    /// Side by side.
    void add_actions(const std::vector<Action>& actions);
    void add_button(const char* icon, const char* label, std::function<void()> on_click);

private:
    using Show = std::function<void(const Value&)>;
    struct Row {
        Binding binding;
        Show show;
    };

    void place(wxWindow* window, int space_above);
    void place_labelled(const Binding& binding, wxWindow* control, int proportion);
    /// One undo step, whose refusal goes to the status bar.
    void assign(const Binding& binding, const Value& value);
    /// Runs `action`, and shows its refusal, or clears the last one, in `complaint`.
    bool attempt(class Text& complaint, const std::function<void()>& action);
    class Text* add_complaint();

    Show add_number(const Binding& binding);
    Show add_text(const Binding& binding);
    Show add_flag(const Binding& binding);
    Show add_choice(const Binding& binding);
    Show add_reference(const Binding& binding);
    Show add_colour(const Binding& binding);

    Workbench& workbench_;
    ActionButtons buttons_;
    std::string layout_;
    std::vector<Row> rows_;
};

} // namespace mw
