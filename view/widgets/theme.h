// The window's colours, fonts and icons, which follow the system's settings. Sizes are in device-independent pixels.
#pragma once

#include "doc/system/strings.h"
#include "view/draw/draw_list.h"
#include "view/draw/palette.h"

#include <wx/bmpbndl.h>
#include <wx/font.h>
#include <wx/window.h>

namespace mw {

struct Pixels;

struct Theme {
    Colour panel = palette::white;
    Colour paper = palette::paper;
    Colour well = palette::well;
    Colour line = palette::line;
    Colour faint = palette::faint;
    Colour muted = palette::muted;
    Colour ink = palette::ink;
    Colour accent = palette::accent;
    Colour on_accent = palette::white;
    /// For text, on a panel or on the wash.
    Colour accent_ink = palette::accent_dark;
    Colour accent_wash = palette::accent_wash;
    Colour danger = palette::danger;
    Colour danger_wash = palette::danger_wash;

    bool operator==(const Theme&) const = default;

    static Theme dark();
    bool is_dark() const { return panel.green < ink.green; }
    /// Puts its own colours in the place of the palette's. Those of parts and pictures stay.
    void recolour(DrawList& list) const;
};

const Theme& theme();
/// Takes up the system's light, dark or high-contrast look, for the windows that are made from now on.
void follow_system_theme();
/// For a frame or dialog of the program's own.
void apply_theme(wxWindow& window);

inline wxColour to_wx(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

/// The system's font, `scale` times as large.
wxFont ui_font(double scale = 1, bool bold = false);
/// A length that grows with the system's font: `size` where that is 10 points.
int text_dip(const wxWindow& window, int size);

/// From res/icons, with its strokes in `colour`. A name that is not there gives a dot.
wxBitmapBundle icon(std::string_view name, int size, Colour colour);
wxBitmapBundle application_icon();
/// `pixels` has the window's content scale factor times as many pixels as the bitmap will cover.
wxBitmap to_bitmap(const Pixels& pixels, const wxWindow& window);

} // namespace mw
