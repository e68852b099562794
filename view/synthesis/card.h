// A machine that is on offer, as its card and its preview show it. It knows nothing of wx.
#pragma once

#include "model/sim/traces.h"
#include "view/draw/draw_list.h"

namespace mw {

struct Card {
    /// The same for as long as this very machine is on offer.
    uint64_t key = 0;
    std::string title;
    /// Up to three short lines under the title.
    std::vector<std::string> figures;
    /// The first figure is a warning.
    bool is_poor = false;
    /// One line, shown under the cards while this one is looked at. A tooltip would cover its neighbours.
    std::string description;
    /// At its true place, with a driver that moves it.
    Scene scene;
    /// The whole curves of its pens, if it has any.
    Traces traces;
    /// Holds all its motion, and what is behind it.
    Box reach;
    /// What it was made for, such as a path or poses. It may be null.
    std::function<void(DrawList&)> draw_behind;
    /// For a click.
    std::function<void()> choose;
};

using SharedCard = std::shared_ptr<const Card>;

/// All that is on offer for one question.
struct Offer {
    /// Changes with the question. Cards that answered an earlier one then go at once, even from under the pointer.
    uint64_t question = 0;
    /// The best first.
    std::vector<SharedCard> cards;
    /// The key of the one that is in the scene.
    std::optional<uint64_t> chosen;
};

/// A card's machine in motion.
class MovingCard {
public:
    MovingCard(SharedCard card, double part_size);

    const SharedCard& card() const { return card_; }
    /// It runs at half speed, which the eye can follow.
    void elapse(double seconds);
    void draw(DrawList& list) const;

private:
    SharedCard card_;
    Simulation motion_;
    /// The share of a frame that is still to be stepped.
    double owed_ = 0;
};

} // namespace mw
