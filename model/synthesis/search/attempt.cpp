#include "model/synthesis/search/attempt.h"

#include "model/synthesis/search/guesses.h"
#include "model/synthesis/search/polisher.h"
#include "model/synthesis/search/screen.h"

namespace mw {
namespace {

constexpr double looks = 60;
constexpr double changed_share = 0.4;
constexpr double lenient_weight = 100;
constexpr double hope = 30;
constexpr double shake = 0.4;

Attempt fresh_start(const SearchTarget& target, Chain chain, Dice& dice) {
    const std::vector<Topology>& topologies = topologies_of(chain);
    const Topology& topology = topologies[dice.below(topologies.size())];
    const double direction = target.timing == Timing::angles ? target.schedule.direction : dice.sign();
    const double thrift = dice.magnitude(1e-6, 3e-4);
    LinkageScreen screen(target, guess_turns(target, dice), direction, thrift);
    const auto wanted = static_cast<uint64_t>(dice.magnitude(looks / 8, looks * 3));
    uint64_t seen = 0;
    for (uint64_t draw = 0; seen < wanted && draw < 10 * wanted; ++draw) {
        if (const auto proportions = guess_proportions(topology, target.wishes.least_transmission, dice)) {
            screen.look_at(*proportions);
            ++seen;
        }
    }
    return {screen.best(), seen};
}

/// Other proportions for the timing of a good fit, which is likely to be a better guess than a random one.
Attempt start_from(const SearchTarget& target, const LinkageFit& parent, Dice& dice) {
    const Proportions& old = parent.linkage.proportions;
    const Chain chain = old.topology->chain;
    if (chain == Chain::four_bar && dice.share() < 0.2)
        return {{cognate_of(parent.linkage), parent.turns, 0}};
    if (dice.share() < 0.1)
        return {parent};
    std::vector<double> turns = parent.turns;
    for (double& turn : turns)
        turn -= parent.turns[0];
    const bool is_new = dice.share() < 0.5;
    const double direction = is_new && target.timing != Timing::angles ? dice.sign() : parent.linkage.direction;
    const double thrift = dice.magnitude(1e-6, 1e-4);
    LinkageScreen screen(target, std::move(turns), direction, thrift);
    const std::vector<Topology>& topologies = topologies_of(chain);
    const Topology& topology = topologies[dice.below(topologies.size())];
    const double strength = dice.magnitude(shake / 4, shake * 2);
    uint64_t seen = 0;
    for (int draw = 0; draw < (is_new ? 3 * looks : 4); ++draw) {
        std::optional<Proportions> proportions = old;
        if (is_new)
            proportions = guess_proportions(topology, target.wishes.least_transmission, dice);
        else
            proportions = vary_proportions(old, strength, target.wishes.least_transmission, dice);
        if (proportions) {
            screen.look_at(*proportions);
            ++seen;
        }
    }
    return {screen.best(), seen};
}

} // namespace

Attempt explore(const SearchTarget& target, Chain chain, std::span<const Prospect> best, Dice dice) {
    const double rank = std::pow(dice.share(), 2) * static_cast<double>(best.size());
    Attempt attempt = !best.empty() && dice.share() < changed_share
                          ? start_from(target, best[static_cast<size_t>(rank)].fit, dice)
                          : fresh_start(target, chain, dice);
    if (!(attempt.fit.score < infinity))
        return attempt;

    // The longer that it is polished, the nearer it must have come to those that it competes with.
    const double rival = best.empty() ? infinity : best[best.size() / 3].fit.score;
    Polisher polisher(target, {.steps = 32, .margin = 2e-3, .weight = lenient_weight});
    polisher.start(attempt.fit);
    for (int stage = 0; stage < 5; ++stage)
        if (!polisher.improve(8 << stage, 2e-3) || polisher.fit().score > rival * std::pow(hope, std::pow(0.5, stage)))
            break;
    return {polisher.fit(), attempt.linkages_tried + polisher.tried()};
}

Attempt finish(const SearchTarget& target, const LinkageFit& fit, int steps, double margin) {
    Attempt attempt{fit};
    // A light weight on the wishes lets it slide along them, and a heavy one then pushes it inside.
    for (double weight = 1e3; weight < 1e9; weight *= 10) {
        Polisher polisher(target, {.steps = 96, .margin = margin, .weight = weight});
        polisher.start(attempt.fit);
        polisher.improve(steps, margin / steps);
        attempt = {polisher.fit(), attempt.linkages_tried + polisher.tried()};
        if (attempt.fit.meets_wishes)
            break;
        steps = 15;
    }
    return attempt;
}

} // namespace mw
