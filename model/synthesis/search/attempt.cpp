#include "model/synthesis/search/attempt.h"

#include "model/synthesis/search/guesses.h"
#include "model/synthesis/search/polisher.h"
#include "model/synthesis/search/screen.h"

namespace mw {
namespace {

/// The share of attempts that start from one of the best so far.
constexpr double inherited_share = 0.4;
/// After its first steps, an attempt goes on only if it is within this factor of its rivals.
constexpr double hopeful_factor = 20;

/// Shows the screen up to `count` proportions from `draw`, which often has none.
Attempt best_of(LinkageScreen screen, double count, const std::function<std::optional<Proportions>()>& draw) {
    uint64_t seen = 0;
    for (int draws = 0; static_cast<double>(seen) < count && draws < 10 * count; ++draws) {
        if (const std::optional<Proportions> proportions = draw()) {
            screen.look_at(*proportions);
            ++seen;
        }
    }
    return {screen.best(), seen};
}

/// A long screening finds the broad optima, and a short one lets the narrow ones have their turn.
Attempt fresh_start(const SearchTarget& target, Chain chain, std::vector<double> turns, Dice& dice) {
    const std::vector<Topology>& topologies = topologies_of(chain);
    const Topology& topology = topologies[dice.below(topologies.size())];
    const double direction = target.timing == Timing::angles ? target.schedule.direction : dice.sign();
    const double thrift = dice.magnitude(1e-6, 3e-4);
    return best_of({target, std::move(turns), direction, thrift}, dice.magnitude(8, 400),
                   [&] { return guess_proportions(topology, target.wishes.least_transmission, dice); });
}

/// The timing of a good fit is a better guess than a random one, for other proportions too.
Attempt start_from(const SearchTarget& target, const LinkageFit& parent, Dice& dice) {
    const Proportions& old = parent.linkage.proportions;
    if (old.topology->chain == Chain::four_bar && dice.share() < 0.2)
        return {{cognate_of(parent.linkage), parent.turns, parent.score}};
    if (dice.share() < 0.1)
        return {parent};
    std::vector<double> turns = parent.turns;
    for (double& turn : turns)
        turn -= parent.turns[0];
    if (dice.share() < 0.5)
        return fresh_start(target, old.topology->chain, std::move(turns), dice);
    const double strength = dice.magnitude(0.15, 1.5);
    return best_of({target, std::move(turns), parent.linkage.direction, dice.magnitude(1e-6, 1e-4)}, 3,
                   [&] { return vary_proportions(old, strength, target.wishes.least_transmission, dice); });
}

} // namespace

Attempt explore(const SearchTarget& target, Chain chain, std::span<const Prospect> best, Dice dice) {
    const double rank = std::pow(dice.share(), 2) * static_cast<double>(best.size());
    Attempt attempt = !best.empty() && dice.share() < inherited_share
                          ? start_from(target, best[static_cast<size_t>(rank)].fit, dice)
                          : fresh_start(target, chain, guess_turns(target, dice), dice);
    if (!(attempt.fit.score < infinity))
        return attempt;

    // The longer that it is polished, the nearer it must have come to those that it competes with.
    const double rival = best.empty() ? infinity : best[best.size() / 3].fit.score;
    Polisher polisher(target, {.steps = 32, .margin = 2e-3, .weight = 40});
    polisher.start(attempt.fit);
    for (int stage = 0; stage < 5; ++stage)
        if (!polisher.improve(8 << stage, 2e-3) ||
            polisher.fit().score > rival * std::pow(hopeful_factor, std::pow(0.5, stage)))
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
