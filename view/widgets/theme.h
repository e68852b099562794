// Fonts, icons and painting helpers that give all widgets one look. Sizes are in device-independent pixels.
#pragma once

#include "doc/system/strings.h"
#include "view/draw/palette.h"

#include <functional>
#include <wx/bitmap.h>
#include <wx/bmpbndl.h>
#include <wx/dc.h>
#include <wx/panel.h>

namespace mw {

struct Pixels;

inline wxColour to_wx(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

wxFont ui_font(double size = 13, bool bold = false);

/// From res/icons, with its strokes in `colour`.
void draw_icon(wxDC& dc, const wxWindow& window, std::string_view name, const wxPoint& centre, int size, Colour colour);
wxBitmapBundle application_icon();
/// `pixels` has the window's content scale factor times as many pixels as the bitmap will cover.
wxBitmap to_bitmap(const Pixels& pixels, const wxWindow& window);

void fill_rounded(wxDC& dc, const wxRect& rect, double radius, Colour fill, Colour edge = {});
/// On one line, centred in height, and cut short with an ellipsis if it does not fit.
void draw_text(wxDC& dc, const wxString& text, const wxRect& rect, Colour colour, wxAlignment alignment = wxALIGN_LEFT);

/// Breaks at blanks and between Chinese characters, which wxStaticText does not.
std::vector<wxString> wrap_text(const wxString& text, int width, const std::function<int(const wxString&)>& measure);

wxPanel* make_panel(wxWindow* parent, Colour colour = palette::white);
/// A line one pixel thick.
wxWindow* make_rule(wxWindow* parent);

/// A window that paints all of itself, antialiased and without flicker, and knows whether the pointer is over it.
class PaintedWindow : public wxWindow {
public:
    explicit PaintedWindow(wxWindow* parent, long style = 0);

    /// A click leaves the focus where it is, so that Space and the tool keys go on working.
    bool AcceptsFocus() const override { return false; }

protected:
    /// Over the background colour.
    virtual void paint(wxDC& dc) = 0;
    bool hovered() const { return hovered_; }
    int dip(int size) const { return FromDIP(size); }

private:
    bool hovered_ = false;
};

} // namespace mw
