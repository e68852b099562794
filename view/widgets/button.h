// Flat buttons, and buttons that stand for actions.
#pragma once

#include "view/editor/actions.h"
#include "view/widgets/theme.h"

class wxMenu;
class wxSizer;

namespace mw {

class Button : public PaintedWindow {
public:
    enum class Style {
        plain,
        /// On a grey ground.
        soft,
        primary,
        /// The icon over the label.
        tile,
        /// A label with a line under it when checked.
        tab,
        /// A choice, with a chevron.
        menu,
        /// A label with a switch on the right.
        toggle,
    };

    Button(wxWindow* parent, Style style, std::string icon, const wxString& label, std::function<void()> on_click);

    void set(std::string icon, const wxString& label);
    void set_checked(bool checked);
    /// Nothing means the colour of the label.
    std::optional<Colour> icon_colour;
    bool AcceptsFocusFromKeyboard() const override { return IsEnabled(); }
    bool Enable(bool enable) override;

protected:
    void paint(wxDC& dc) override;
    wxSize DoGetBestSize() const override;

private:
    void click() const;
    Colour ground() const;
    Colour ink() const;

    Style style_;
    std::string icon_;
    wxString label_;
    std::function<void()> on_click_;
    bool checked_ = false;
    bool pressed_ = false;
};

/// Keeps buttons in step with the actions that they stand for.
class ActionButtons {
public:
    explicit ActionButtons(Workbench& workbench) : workbench_(workbench) {}

    /// Its window name is the action's untranslated label.
    Button* add(wxWindow* parent, Action action, Button::Style style, bool with_label);
    void refresh() const;
    void clear() { buttons_.clear(); }

private:
    Workbench& workbench_;
    std::vector<std::pair<Action, Button*>> buttons_;
};

/// The action's key as the platform writes it.
wxString key_text(const ActionInfo& action);

/// For a menu item, where & would mark a key.
wxString menu_text(const std::string& text);

/// Shows the choices under `anchor`, and returns the one that was picked.
std::optional<size_t> choose(wxWindow& anchor, const std::vector<std::string>& choices, std::optional<size_t> current);

} // namespace mw
