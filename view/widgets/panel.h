// A part of the window that mirrors the editor in front, and the plain pieces that such parts are laid out with.
#pragma once

#include "view/widgets/button.h"

#include <wx/panel.h>
#include <wx/sizer.h>

namespace mw {

class Panel : public wxPanel {
public:
    Panel(wxWindow* parent, Workbench& bench, const char* name);

    /// After any change.
    virtual void refresh() { buttons.refresh(); }
    /// A few times a second while the scene plays.
    virtual void tick() {}
    /// For the open dock, with every frame that plays.
    virtual void next_frame() {}

protected:
    Workbench& workbench;
    ActionButtons buttons;
};

/// A row of controls. Where it is too narrow, buttons give up their labels or their places.
class ControlRow : public wxPanel {
public:
    explicit ControlRow(wxWindow* parent);

    template <class Control>
    Control* add(Control* control, int proportion = 0) {
        GetSizer()->Add(control, wxSizerFlags(proportion).CentreVertical().Border(wxALL, FromDIP(2)));
        return control;
    }
    Button* add(Button* button);
    /// What is spared last is given up first.
    Button* spare_label(Button* button);
    void spare(Button* button);
    Button* add_shrinking(Button* button) { return spare_label(add(button)); }
    void add_rule();
    void add_stretch() { GetSizer()->AddStretchSpacer(); }
    /// After a control has been shown or hidden.
    void fit();
    /// What still does not fit is cut off at the end, and not squeezed.
    bool Layout() override;

private:
    /// Each is told whether there is room for what it stands for.
    std::vector<std::function<void(bool)>> savings_;
    int width_ = 0;
};

wxPanel* make_panel(wxWindow* parent, Colour colour = theme().panel);
/// A line one pixel thick.
wxWindow* make_rule(wxWindow* parent);
/// Gives a dock its bar, a rule and then its pages, of which one is shown at a time.
void stack_under(ControlRow& bar, std::initializer_list<wxWindow*> pages);

} // namespace mw
