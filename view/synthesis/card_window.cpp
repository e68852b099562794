#include "view/synthesis/card_window.h"

#include "view/render/cairo_renderer.h"
#include "view/widgets/focus.h"
#include "view/widgets/native.h"

#include <utility>

namespace mw {
namespace {

/// The title and three of figures.
constexpr int card_lines = 4;

} // namespace

CardWindow::CardWindow(wxWindow* parent) : PaintedWindow(parent, wxWANTS_CHARS) {
    wxWindow::SetCursor(wxCursor(wxCURSOR_HAND));
    wxWindow::Show(false);
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
        if (!std::exchange(is_pointed_at_, true))
            Refresh();
        event.Skip();
    });
    Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent& event) {
        is_pointed_at_ = false;
        pressed_.reset();
        event.Skip();
    });
    Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent&) { pressed_ = moving_ ? std::optional(card()->key) : std::nullopt; });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) {
        if (moving_ && std::exchange(pressed_, std::nullopt) == card()->key) {
            release_focus(*this);
            choose();
        }
    });
}

wxSize CardWindow::least_size(const wxWindow& parent) {
    return {text_dip(parent, 144), text_dip(parent, 160)};
}

void CardWindow::show(const SharedCard& card, bool is_chosen) {
    if (is_chosen_ == is_chosen && card == this->card())
        return;
    // Or its preview would come up in the place of the machine that Undo has just taken away.
    if (std::exchange(is_chosen_, is_chosen) && card == this->card())
        is_pointed_at_ = false;
    Show(card != nullptr);
    if (!card) {
        moving_.reset();
        is_pointed_at_ = false;
        return;
    }
    if (card != this->card())
        moving_.emplace(card, norm(card->reach.size()) / 38); // bars are as wide on every card
    std::string name = is_chosen ? tr("{0}, in the scene", card->title) : card->title;
    for (const std::string& figure : card->figures)
        name += "; " + figure;
    set_accessible_name(*this, to_wx(name));
    announce_as_button(*this, to_wx(card->description));
    Refresh();
}

void CardWindow::choose() const {
    // A copy, since choosing may well put another card here.
    if (const SharedCard chosen = card(); chosen && chosen->choose)
        chosen->choose();
}

void CardWindow::elapse(double seconds) {
    if (!moving_)
        return;
    moving_->elapse(seconds);
    RefreshRect(picture_rect(), false);
}

wxRect CardWindow::picture_rect() const {
    wxRect rect = outline().Deflate(dip(4));
    rect.height = std::max(1, rect.height - card_lines * line_height() - dip(2));
    return rect;
}

void CardWindow::paint_picture(wxDC& dc, const wxRect& rect, Colour ground) const {
    const wxSize dots = ToPhys(rect.GetSize());
    Camera camera{.size = {1.0 * dots.x, 1.0 * dots.y}};
    camera.fit(card()->reach, 0.02);
    // Lines are thinner than on the canvas, as the machine is smaller.
    DrawList list{0.65 * camera.pixel * ToPhys(FromDIP(1000)) / 1000};
    moving_->draw(list);
    theme().recolour(list);
    list.background = ground;
    dc.DrawBitmap(to_bitmap(render_pixels(list, camera, Purpose::screen), *this), rect.GetTopLeft());
}

void CardWindow::paint(wxDC& dc) {
    const SharedCard shown = card();
    if (!shown)
        return;
    const Theme& colours = theme();
    const Colour ground = is_chosen_ ? colours.accent_wash : colours.paper;
    const wxRect picture = picture_rect();
    // Most frames need only the picture.
    const bool is_whole = !picture.Contains(GetUpdateRegion().GetBox());
    if (is_whole) {
        const bool has_keyboard = HasFocus() && is_moving_by_keyboard();
        const bool is_marked = is_pointed_at_ || has_keyboard || is_chosen_;
        fill_rounded(dc, outline(), dip(8), is_marked ? colours.accent : colours.line);
        const int edge = FromDIP(has_keyboard ? 3 : is_pointed_at_ ? 2 : 1);
        fill_rounded(dc, outline().Deflate(edge), dip(8) - edge, ground);
    }
    paint_picture(dc, picture, ground);
    if (is_chosen_)
        draw_icon(dc, *this, "check", picture.GetTopRight() + FromDIP(wxPoint(-9, 9)), 16, colours.accent_ink);
    if (!is_whole)
        return;
    wxRect line(picture.x + dip(3), picture.GetBottom() + dip(2), picture.width - dip(4), line_height());
    dc.SetFont(ui_font(0.88, true));
    draw_text(dc, to_wx(shown->title), line, colours.ink);
    dc.SetFont(ui_font(0.85));
    for (size_t i = 0; i < shown->figures.size(); ++i) {
        line.y += line_height();
        const Colour first = shown->is_poor ? colours.danger : colours.accent_ink;
        draw_text(dc, to_wx(shown->figures[i]), line, i == 0 ? first : colours.muted);
    }
}

} // namespace mw
