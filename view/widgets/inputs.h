// The toolkit's slider, text box and choice, with the habits that the program wants of them.
#pragma once

#include "view/widgets/theme.h"

#include <wx/choice.h>
#include <wx/slider.h>
#include <wx/textctrl.h>

namespace mw {

/// Runs from 0 to 1. A key press is a slide and a release.
class SliderBar : public wxSlider {
public:
    SliderBar(wxWindow* parent, const wxString& name, const std::function<void(double)>& on_slide,
              std::function<void()> on_release);

    double share() const { return static_cast<double>(GetValue()) / steps; }
    /// Ignored in the middle of a drag.
    void set(double share);
    bool sliding() const { return sliding_; }

private:
    static constexpr int steps = 1000;

    void release();

    std::function<void()> on_release_;
    bool sliding_ = false;
};

/// One line of text, accepted on Enter or on leaving it. Esc puts back what was there.
class EntryBox : public wxTextCtrl {
public:
    /// `on_enter` returns false to refuse the text, which then stays, marked, to be mended.
    EntryBox(wxWindow* parent, const wxString& name, bool is_number, std::function<bool(const std::string&)> on_enter);

    /// Ignored while the user is typing here.
    void set(const std::string& text);
    /// Takes in what has been typed. Returns false if it is refused.
    bool accept();
    /// Drops what has been typed.
    void revert();
    /// Shows `text` in place of anything typed, ready to be typed over.
    void open(const std::string& text);

    /// After Enter, Esc or a click elsewhere. By default the keyboard goes to the canvas.
    std::function<void()> on_leave;

private:
    void on_blur();
    void leave();
    void mark(bool refused);

    std::function<bool(const std::string&)> on_enter_;
    wxString text_;
    bool refused_ = false;
};

class ChoiceBox : public wxChoice {
public:
    ChoiceBox(wxWindow* parent, const wxString& name, const std::function<void(size_t)>& on_pick);

    /// The user's own pick stays only if it comes back through here.
    void set(const std::vector<std::string>& choices, std::optional<size_t> current);

private:
    wxSize DoGetBestSize() const override;

    std::vector<std::string> choices_;
};

/// Shows the choices in a menu under `anchor`, or in a list if they are many, and returns the one that was picked.
std::optional<size_t> choose(wxWindow& anchor, const std::vector<std::string>& choices, std::optional<size_t> current);

} // namespace mw
