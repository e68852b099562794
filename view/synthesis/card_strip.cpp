#include "view/synthesis/card_strip.h"

#include "view/synthesis/card_window.h"
#include "view/widgets/focus.h"
#include "view/widgets/native.h"

#include <wx/toplevel.h>

#include <utility>

namespace mw {

CardStrip::CardStrip(wxWindow* parent, Preview& preview)
    : wxPanel(parent), preview_(preview), table_(make_panel(this)),
      excuse_(new Text(table_, {}, Text::Style::paragraph)), foot_(new ControlRow(this)),
      advice_(foot_->add(new Text(foot_, {}, Text::Style::muted), 1)) {
    wxPanel::SetName("cards");
    wxPanel::SetBackgroundColour(to_wx(theme().panel));
    const auto pager = [this](const char* icon, const char* label, bool is_forward) {
        Button* button = Button::make(foot_, {Button::Style::plain, icon, wx_tr(label), false}, [this, is_forward] {
            turn_to(is_forward ? first_ + page_size_ : first_ - std::min(first_, page_size_));
        });
        button->control()->SetName(label);
        set_style_class(*button->control(), "small");
        return foot_->add(button);
    };
    earlier_ = pager("chevron-left", translatable("Previous machines"), false);
    count_ = foot_->add(new Text(foot_, {}, Text::Style::muted));
    later_ = pager("chevron-right", translatable("More machines"), true);
    // Or the cards would grow and shrink as the pager comes and goes.
    foot_->SetMinSize({1, foot_->GetSizer()->CalcMin().y});
    advice_->SetName("advice");
    advice_->SetMinSize({1, -1});
    excuse_->SetName("excuse");
    table_->SetMinSize({1, 1});
    SetSizer(new wxBoxSizer(wxVERTICAL));
    row_->Add(table_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxTOP, FromDIP(3)));
    GetSizer()->Add(row_, wxSizerFlags(1).Expand());
    GetSizer()->Add(foot_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(5)));
    table_->Bind(wxEVT_SIZE, [this](wxSizeEvent&) { CallAfter([this] { arrange(); }); });
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { animate(); });
    // The program's window has no event for coming back into sight that all systems send.
    Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
        if (!timer_.IsRunning() && is_in_sight() && has_motion()) {
            last_frame_ = next_frame_ = Clock::now();
            timer_.StartOnce(1);
        }
        event.Skip();
    });
}

void CardStrip::put_beside(wxWindow* pane, wxDirection side) {
    row_->Insert(side == wxLEFT ? 0 : row_->GetItemCount(), pane, wxSizerFlags().Expand());
    side == wxLEFT ? pane->MoveBeforeInTabOrder(table_) : pane->MoveAfterInTabOrder(table_);
}

void CardStrip::show(Offer offer) {
    if (std::exchange(question_, offer.question) != offer.question)
        first_ = 0;
    attend();
    lineup_.take(std::move(offer));
    deal();
}

void CardStrip::advise(const std::string& text, bool is_problem) {
    advice_text_ = text;
    advice_is_problem_ = is_problem;
    show_advice();
}

void CardStrip::show_advice() {
    const bool is_empty = lineup_.cards().empty();
    const SharedCard card = attended();
    const wxString text = to_wx(card ? card->description : advice_text_);
    const Colour colour = card ? theme().ink : advice_is_problem_ ? theme().danger : theme().muted;
    if (const wxString under = is_empty ? wxString() : text; under != advice_->GetLabel())
        advice_->SetToolTip(under); // for when it is cut short
    advice_->set(is_empty ? wxString() : text, colour);
    excuse_->Show(is_empty);
    if (!is_empty)
        return;
    excuse_->set(text, colour);
    excuse_->wrap(std::min(table_->GetClientSize().x - FromDIP(24), text_dip(*this, 480)));
    excuse_->SetSize(wxRect(excuse_->GetBestSize()).CentreIn(table_->GetClientRect()));
}

void CardStrip::arrange() {
    const wxSize room = table_->GetClientSize();
    const wxSize least = CardWindow::least_size(*this);
    const int rows = std::clamp(room.y / least.y, 1, 3);
    // A tall card is also made wider, or its picture would gain nothing.
    const int columns = std::max(1, room.x / std::max(least.x, room.y / rows * 3 / 4));
    columns_ = static_cast<size_t>(columns);
    page_size_ = columns_ * static_cast<size_t>(rows);
    while (places_.size() < page_size_) {
        const size_t place = places_.size();
        CardWindow* window = places_.emplace_back(new CardWindow(table_));
        window->SetName(wxString::Format("card %d", static_cast<int>(place) + 1));
        window->Bind(wxEVT_KEY_DOWN, [this, place](wxKeyEvent& event) { on_card_key(place, event); });
        window->Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) { on_wheel(event); });
    }
    for (int i = 0; i < rows * columns; ++i) {
        const auto corner = [&](int more) {
            return wxPoint((i % columns + more) * room.x / columns, (i / columns + more) * room.y / rows);
        };
        places_[static_cast<size_t>(i)]->SetSize(wxRect(corner(0), corner(1) - wxPoint(1, 1)));
    }
    deal();
}

void CardStrip::deal() {
    const std::vector<SharedCard>& cards = lineup_.cards();
    first_ = std::min(first_, std::max<size_t>(cards.size(), 1) - 1) / page_size_ * page_size_;
    for (size_t i = 0; i < places_.size(); ++i) {
        const SharedCard card = i < page_size_ && first_ + i < cards.size() ? cards[first_ + i] : nullptr;
        if (!card && places_[i]->HasFocus())
            cards.empty() ? focus_canvas(*this) : places_[0]->SetFocus();
        places_[i]->show(card, card && lineup_.is_chosen(*card));
    }
    const size_t end = std::min(first_ + page_size_, cards.size());
    const wxString count = wx_tr("{0}–{1} of {2}", first_ + 1, end, cards.size());
    bool has_moved = count != count_->GetLabel();
    count_->set(count);
    earlier_->control()->Enable(first_ > 0);
    later_->control()->Enable(end < cards.size());
    for (wxWindow* control : std::initializer_list<wxWindow*>{earlier_->control(), count_, later_->control()})
        has_moved = control->Show(cards.size() > page_size_) || has_moved;
    if (has_moved)
        foot_->Layout();
    show_advice();
}

void CardStrip::turn_to(size_t card) {
    if (card >= lineup_.cards().size())
        return;
    first_ = card;
    deal();
}

void CardStrip::on_card_key(size_t place, wxKeyEvent& event) {
    const size_t now = first_ + place;
    const size_t last = lineup_.cards().size() - 1;
    const auto go = [&](size_t card) {
        turn_to(card);
        places_[card - first_]->SetFocus();
    };
    const size_t row = columns_;
    switch (event.GetKeyCode()) {
    case WXK_RETURN:
    case WXK_NUMPAD_ENTER:
    case WXK_SPACE:
        return places_[place]->choose();
    case WXK_LEFT:
        return go(now - std::min<size_t>(now, 1));
    case WXK_RIGHT:
        return go(std::min(now + 1, last));
    case WXK_UP:
        return go(now >= row ? now - row : now);
    case WXK_DOWN:
        return go(std::min(now + row, last));
    case WXK_HOME:
        return go(0);
    case WXK_END:
        return go(last);
    default:
        if (!places_[place]->HandleAsNavigationKey(event))
            event.Skip();
    }
}

void CardStrip::on_wheel(const wxMouseEvent& event) {
    wheel_ += event.GetWheelAxis() == wxMOUSE_WHEEL_HORIZONTAL ? event.GetWheelRotation() : -event.GetWheelRotation();
    if (std::abs(wheel_) >= event.GetWheelDelta())
        turn_to(std::exchange(wheel_, 0) > 0 ? first_ + page_size_ : first_ - std::min(first_, page_size_));
}

SharedCard CardStrip::attended() const {
    auto place = std::ranges::find_if(places_, &CardWindow::is_pointed_at);
    if (is_moving_by_keyboard())
        if (const auto focus = std::ranges::find_if(places_, &CardWindow::HasFocus); focus != places_.end())
            place = focus;
    return place != places_.end() ? (*place)->card() : nullptr;
}

void CardStrip::attend() {
    const SharedCard card = attended();
    lineup_.hold(card ? std::optional(card->key) : std::nullopt);
}

bool CardStrip::is_in_sight() {
    const auto* top = dynamic_cast<wxTopLevelWindow*>(wxGetTopLevelParent(this));
    return IsShownOnScreen() && !top->IsIconized();
}

void CardStrip::animate() {
    if (!is_in_sight())
        return;
    const Clock::time_point now = Clock::now();
    const double seconds = std::chrono::duration<double>(now - std::exchange(last_frame_, now)).count();
    const std::vector<SharedCard> before = lineup_.cards();
    attend();
    if (lineup_.cards() != before)
        deal();
    else
        show_advice();
    // The chosen one is there already, and plays for real.
    const SharedCard card = attended();
    preview_.show(card && !lineup_.is_chosen(*card) ? card : nullptr);
    preview_.elapse(seconds);
    for (CardWindow* place : places_)
        place->elapse(seconds);
    if (has_motion())
        plan_frame(is_sparing_ && !card ? 15 : 30);
}

void CardStrip::plan_frame(int rate) {
    using namespace std::chrono;
    // A frame that came late shows a busy processor, which is then left as much time again.
    const auto lateness = std::clamp<Clock::duration>(last_frame_ - next_frame_, 0ms, 100ms);
    next_frame_ = last_frame_ + milliseconds(1000 / rate) + lateness;
    // Calls that were put off, such as for a search's news, would have no turn if slow frames came back to back.
    CallAfter([this] {
        timer_.StartOnce(std::max(5, static_cast<int>(ceil<milliseconds>(next_frame_ - Clock::now()).count())));
    });
}

} // namespace mw
