// The small card over the canvas in which a dimension, or the length and angle of what is being drawn, is typed.
#pragma once

#include "model/core/plane.h"

#include <wx/panel.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <array>

namespace mw {

class Canvas;
class DimensionEntry;
class ViewHost;

/// It shows the DimensionEntry of the view in front.
class CanvasEntry : public wxPanel {
public:
    CanvasEntry(Canvas& canvas, ViewHost& host);

    /// These return whether the event was for it. A click elsewhere takes in what has been typed.
    bool take_click(Vec2 screen);
    bool take_key(const wxKeyEvent& event);
    /// After each frame: it stays on its dimension, and goes when that does.
    void follow();

private:
    struct Column {
        wxStaticText* label = nullptr;
        wxTextCtrl* box = nullptr;
        wxStaticText* unit = nullptr;
    };

    DimensionEntry& entry() const;
    /// Whether the entry that it was opened for is still open and in front.
    bool is_live() const;
    /// Fills the boxes from the entry, or hides if that has closed.
    void show_entry();
    void show_remark();
    void place();
    void on_key(wxKeyEvent& event, size_t column);
    void on_blur();

    Canvas& canvas_;
    ViewHost& host_;
    std::array<Column, 2> columns_;
    wxStaticText* remark_ = nullptr;
    /// Only to compare, since its view may have closed.
    const DimensionEntry* shown_for_ = nullptr;
};

} // namespace mw
