#include "view/window/tour.h"

#include "view/widgets/panel.h"
#include "view/widgets/static_text.h"

#include <wx/dcclient.h>
#include <wx/dcmemory.h>
#include <wx/sizer.h>

#include <utility>

namespace mw {
namespace {

constexpr int card_width = 320;
constexpr int card_rim = 8;

} // namespace

Tour::Tour(wxWindow* parent, wxWindow& content, const JobRunner& jobs, std::function<void()> on_end)
    : PaintedWindow(parent, wxCLIP_CHILDREN), content_(content), jobs_(jobs), on_end_(std::move(on_end)), timer_(this),
      card_(make_panel(this)), count_(new Text(card_, {}, Text::Style::heading)),
      title_(new Text(card_, {}, Text::Style::title)), words_(new Text(card_, {}, Text::Style::paragraph)),
      back_(Button::make(card_, {Button::Style::soft, "", wx_tr("Back")}, [this] { show_step(step_ - 1); })),
      next_(Button::make(card_, {Button::Style::primary, "", wx_tr("Next")}, [this] { show_step(step_ + 1); })) {
    wxWindow::SetName("tour");
    wxWindow::SetCanFocus(true);
    Hide();
    card_->SetName("tour card");
    count_->SetName("tour count");
    back_->control()->SetName("Back");
    next_->control()->SetName("Next");
    next_->control()->SetMinSize({dip(72), -1});
    words_->SetFont(ui_font());
    auto* skip = Button::make(card_, {Button::Style::plain, "", wx_tr("Skip")}, [this] { end(); });
    skip->control()->SetName("Skip");
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(skip->control());
    buttons->AddStretchSpacer();
    buttons->Add(back_->control(), wxSizerFlags().Border(wxRIGHT, dip(6)));
    buttons->Add(next_->control());
    card_->SetSizer(new wxBoxSizer(wxVERTICAL));
    for (Text* text : {count_, title_, words_})
        card_->GetSizer()->Add(text, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, dip(6)));
    card_->GetSizer()->Add(buttons, wxSizerFlags().Expand().Border(wxALL, dip(6)));

    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { capture(); });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        if (event.GetKeyCode() == WXK_RIGHT || event.GetKeyCode() == WXK_RETURN)
            show_step(step_ + 1);
        else if (event.GetKeyCode() == WXK_LEFT && step_ > 0)
            show_step(step_ - 1);
        else
            event.Skip();
    });
}

void Tour::start(std::span<const TourStep> steps) {
    steps_ = steps;
    spots_.assign(steps.size(), {});
    step_ = 0;
    running_ = true;
    recapture();
}

void Tour::end() {
    if (!std::exchange(running_, false))
        return;
    timer_.Stop();
    Hide();
    content_.Show();
    GetParent()->Layout();
    on_end_();
}

void Tour::recapture() {
    if (!running_)
        return;
    Hide();
    content_.Show();
    GetParent()->Layout();
    patience_ = 8;
    timer_.StartOnce(350); // long enough for the content to be painted
}

void Tour::capture() {
    if (!jobs_.idle() && --patience_ > 0) { // such as the templates' pictures
        timer_.StartOnce(350);
        return;
    }
    content_.Update();
    capture_.CreateWithDIPSize(content_.ToDIP(content_.GetSize()), content_.GetDPIScaleFactor());
    {
        wxClientDC source(&content_);
        wxMemoryDC target(capture_);
        target.Blit({0, 0}, content_.GetSize(), &source, {0, 0});
    }
    for (size_t i = 0; i < spots_.size(); ++i) {
        const wxRect rect = content_.FindWindow(steps_[i].control)->GetScreenRect();
        spots_[i] = wxRect(content_.ScreenToClient(rect.GetPosition()), rect.GetSize())
                        .Inflate(dip(3))
                        .Intersect(wxRect(content_.GetSize()).Deflate(dip(2)));
    }
    content_.Hide();
    Show();
    GetParent()->Layout();
    show_step(step_);
}

void Tour::show_step(size_t step) {
    if (step >= spots_.size()) {
        end();
        return;
    }
    step_ = step;
    count_->set(wx_tr("{0} of {1}", step + 1, spots_.size()), theme().accent_ink);
    title_->set(wx_tr(steps_[step].title));
    words_->set(wx_tr(steps_[step].words), theme().ink);
    words_->wrap(dip(card_width - 12));
    back_->control()->Enable(step > 0);
    next_->set("", step + 1 < spots_.size() ? wx_tr("Next") : wx_tr("Done"));

    // Below the control if it is a button, else beside it, else over its corner.
    const wxRect spot = spots_[step];
    const wxRect room = wxRect(content_.GetSize()).Deflate(dip(card_rim + 6));
    const int gap = dip(card_rim + 12);
    wxRect card(0, spot.y + dip(card_rim), dip(card_width), card_->GetSizer()->GetMinSize().y);
    if (spot.height < dip(45))
        card.SetPosition({spot.x + (spot.width - card.width) / 2, spot.GetBottom() + gap});
    else if (spot.GetRight() + gap + card.width <= room.GetRight())
        card.x = spot.GetRight() + gap;
    else if (spot.x - gap - card.width >= room.x)
        card.x = spot.x - gap - card.width;
    else
        card.x = room.GetRight();
    card.x = std::max(room.x, std::min(card.x, room.GetRight() - card.width));
    card.y = std::max(room.y, std::min(card.y, room.GetBottom() - card.height));
    card_->SetSize(card);
    card_->Layout();
    SetFocus();
    Refresh();
}

void Tour::paint(wxDC& dc) {
    if (!capture_.IsOk())
        return;
    const wxRect spot = spots_[step_];
    dc.DrawBitmap(capture_, 0, 0);
    fill_rounded(dc, GetClientRect(), 0, palette::ink.faded(0.62));
    dc.SetClippingRegion(spot);
    dc.DrawBitmap(capture_, 0, 0);
    dc.DestroyClippingRegion();
    dc.SetBrush(*wxTRANSPARENT_BRUSH);
    dc.SetPen(wxPen(to_wx(rgb(0x2dd4bf)), dip(3)));
    dc.DrawRoundedRectangle(spot, dip(5));
    fill_rounded(dc, card_->GetRect().Inflate(dip(card_rim)), dip(10), theme().panel);
}

} // namespace mw
