// A part of the window that mirrors the editor in front.
#pragma once

#include "view/widgets/button.h"

namespace mw {

class Panel : public wxPanel {
public:
    Panel(wxWindow* parent, Workbench& bench, const char* name)
        : wxPanel(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxTAB_TRAVERSAL, name), workbench(bench),
          buttons(bench) {
        wxPanel::SetBackgroundColour(to_wx(palette::white));
    }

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

} // namespace mw
