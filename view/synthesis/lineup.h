// The order in which cards are shown. It keeps them still while the user is choosing, though better ones come.
#pragma once

#include "view/synthesis/card.h"

namespace mw {

class Lineup {
public:
    const std::vector<SharedCard>& cards() const { return cards_; }
    bool is_chosen(const Card& card) const { return offer_.chosen == card.key; }

    void take(Offer offer);
    /// The user is looking at this card, which keeps its place even once it is no longer on offer. The others keep
    /// theirs for as long as they are, and newcomers fill the gaps. With nothing, the chosen card is held so, and
    /// without one the best comes first again.
    void hold(std::optional<uint64_t> key);

private:
    void line_up();

    Offer offer_;
    std::vector<SharedCard> cards_;
    std::optional<uint64_t> held_;
};

} // namespace mw
