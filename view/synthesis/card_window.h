// One place in a strip of cards: a painted button with a moving machine, its title and its figures.
#pragma once

#include "view/synthesis/card.h"
#include "view/widgets/painted.h"

namespace mw {

class CardWindow : public PaintedWindow {
public:
    /// Windows lie edge to edge, so that the pointer is always on one, and each paints its own margin.
    explicit CardWindow(wxWindow* parent);

    /// The least that holds a card's text and a picture that can be made out.
    static wxSize least_size(const wxWindow& parent);

    /// Null hides it.
    void show(const SharedCard& card, bool is_chosen);
    SharedCard card() const { return moving_ ? moving_->card() : nullptr; }
    /// The pointer has moved on it. A card that comes up under a pointer at rest is not pointed at.
    bool is_pointed_at() const { return is_pointed_at_; }
    void elapse(double seconds);
    void choose() const;

private:
    void paint(wxDC& dc) override;
    void paint_picture(wxDC& dc, const wxRect& rect, Colour ground) const;
    wxRect outline() const { return wxRect(GetClientSize()).Deflate(dip(3)); }
    wxRect picture_rect() const;
    int line_height() const { return dip(16); }

    std::optional<MovingCard> moving_;
    bool is_chosen_ = false;
    bool is_pointed_at_ = false;
    /// The card that the button went down on.
    std::optional<uint64_t> pressed_;
};

} // namespace mw
