#include "view/synthesis/lineup.h"

#include <deque>
#include <utility>

namespace mw {
namespace {

SharedCard card_with_key(const std::vector<SharedCard>& cards, uint64_t key) {
    const auto found = std::ranges::find(cards, key, &Card::key);
    return found != cards.end() ? *found : nullptr;
}

} // namespace

void Lineup::take(Offer offer) {
    if (offer.question != offer_.question) {
        held_.reset();
        cards_.clear();
    }
    offer_ = std::move(offer);
    line_up();
}

void Lineup::hold(std::optional<uint64_t> key) {
    if (std::exchange(held_, key) != key)
        line_up();
}

void Lineup::line_up() {
    const auto held = std::ranges::find_if(
        cards_, [key = held_ ? held_ : offer_.chosen](const SharedCard& card) { return card->key == key; });
    if (held == cards_.end()) {
        cards_ = offer_.cards;
        return;
    }
    std::deque<SharedCard> newcomers;
    for (const SharedCard& card : offer_.cards)
        if (!card_with_key(cards_, card->key))
            newcomers.push_back(card);
    std::vector<SharedCard> next;
    for (auto place = cards_.begin(); place != cards_.end(); ++place) {
        if (SharedCard offered = card_with_key(offer_.cards, (*place)->key)) {
            next.push_back(std::move(offered));
        } else if (place != held && !newcomers.empty()) {
            next.push_back(newcomers.front());
            newcomers.pop_front();
        } else if (place <= held) { // a gap here would move the held card
            next.push_back(*place);
        }
    }
    next.insert(next.end(), newcomers.begin(), newcomers.end());
    cards_ = std::move(next);
}

} // namespace mw
