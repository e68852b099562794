// Small controls in the program's look: text, a slider, a box to type in, and a bar that resizes a sidebar.
#pragma once

#include "view/widgets/theme.h"

class wxTextCtrl;

namespace mw {

/// Text that is cut short to one line, or wraps and grows in height.
class Text : public PaintedWindow {
public:
    enum class Style { plain, muted, heading, title, paragraph };

    Text(wxWindow* parent, const wxString& text, Style style = Style::plain);

    void set(const wxString& text, std::optional<Colour> colour = std::nullopt);
    wxString GetLabel() const override { return text_; }
    bool InformFirstDirection(int direction, int size, int available) override;

protected:
    void paint(wxDC& dc) override;
    wxSize DoGetBestSize() const override;

private:
    std::vector<wxString> lines(int width) const;
    int line_height() const { return GetCharHeight() + dip(1); }

    wxString text_;
    Style style_;
    Colour colour_;
    int wrap_width_;
};

/// Runs from 0 to 1.
class SliderBar : public PaintedWindow {
public:
    SliderBar(wxWindow* parent, std::function<void(double)> on_slide, std::function<void()> on_release);

    /// The track is filled from `origin` to the thumb.
    void set(double share, double origin = 0);
    bool sliding() const { return HasCapture(); }

protected:
    void paint(wxDC& dc) override;

private:
    int x_of(double share) const;

    double share_ = 0;
    double origin_ = 0;
};

/// One line of text, accepted on Enter or on leaving it. Esc puts back what was there.
class EntryBox : public PaintedWindow {
public:
    /// `on_enter` returns false to refuse the text, which then stays, marked, to be mended.
    EntryBox(wxWindow* parent, bool is_number, std::function<bool(const std::string&)> on_enter);

    /// Ignored while the user is typing here.
    void set(const std::string& text, const std::string& unit = {});
    void focus();
    /// Takes in what has been typed. Returns false if it is refused.
    bool accept();
    /// Shows `text` in place of anything typed, ready to be typed over.
    void open(const std::string& text);
    /// Where the keyboard goes after Enter or Esc, and what a click elsewhere does. By default it goes to the canvas.
    std::function<void()> on_leave;

protected:
    void paint(wxDC& dc) override;

private:
    void place_entry();
    void leave();

    wxTextCtrl* entry_;
    std::function<bool(const std::string&)> on_enter_;
    wxString text_;
    wxString unit_;
    bool refused_ = false;
};

/// A thin bar that is dragged to resize its neighbour.
class Sash : public PaintedWindow {
public:
    /// `side` is where the neighbour is.
    Sash(wxWindow* parent, wxWindow* neighbour, wxDirection side, int least, int most);

protected:
    void paint(wxDC& dc) override;

private:
    wxDirection side_;
    wxPoint grip_;
    wxSize grip_size_;
};

/// Whether keys now go to a text box.
bool is_typing();
/// Gives the keyboard back to the canvas.
void focus_canvas(wxWindow& from);

} // namespace mw
