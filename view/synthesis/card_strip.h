// Cards of moving machines to choose from, a page at a time, with a line of advice under them.
#pragma once

#include "view/synthesis/lineup.h"
#include "view/synthesis/preview.h"
#include "view/widgets/panel.h"
#include "view/widgets/static_text.h"

#include <wx/timer.h>

#include <chrono>

namespace mw {

class CardWindow;

class CardStrip : public wxPanel {
public:
    /// The card under the pointer, or else the one that has the keyboard, goes to `preview`. That is left alone
    /// while the strip is hidden, so it may be gone by then.
    CardStrip(wxWindow* parent, Preview& preview);

    /// Puts a child of the strip on the left or right of the cards. The advice runs under both.
    void put_beside(wxWindow* pane, wxDirection side);
    void show(Offer offer);
    /// Under the cards while none is looked at, or in their place if there are none.
    void advise(const std::string& text, bool is_problem = false);
    /// Half as many frames leave the processor to a search.
    void set_sparing(bool sparing) { is_sparing_ = sparing; }

private:
    using Clock = std::chrono::steady_clock;

    /// Makes as many places as there is room for.
    void arrange();
    /// Puts the cards of the page in those places.
    void deal();
    void show_advice();
    void turn_to(size_t card);
    void on_card_key(size_t place, wxKeyEvent& event);
    void on_wheel(const wxMouseEvent& event);
    /// The one that the user is looking at, or null.
    SharedCard attended() const;
    /// Holds that one in its place.
    void attend();
    bool is_in_sight();
    bool has_motion() const { return !lineup_.cards().empty() || preview_.is_under_way(); }
    void animate();
    /// `rate` is in frames a second.
    void plan_frame(int rate);

    Preview& preview_;
    Lineup lineup_;
    uint64_t question_ = 0;
    wxSizer* row_ = new wxBoxSizer(wxHORIZONTAL);
    wxPanel* table_;
    Text* excuse_;
    ControlRow* foot_;
    Text* advice_;
    Button* earlier_;
    Text* count_;
    Button* later_;
    std::vector<CardWindow*> places_;
    size_t columns_ = 1;
    size_t page_size_ = 1;
    /// The first card of the page.
    size_t first_ = 0;
    std::string advice_text_;
    bool advice_is_problem_ = false;
    bool is_sparing_ = false;
    int wheel_ = 0;
    wxTimer timer_{this};
    Clock::time_point last_frame_;
    Clock::time_point next_frame_;
};

} // namespace mw
