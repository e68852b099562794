// At the ends of the swing, crank and coupler are in line, so the crank's pivot is coupler + crank from one end of the
// rocker's chord and coupler - crank from the other. It sees the chord under θ = π·(K - 1) / (K + 1), for a time ratio
// K. By the law of cosines,
//
//     (chord / 2)² = (crank · cos(θ/2))² + (coupler · sin(θ/2))².
//
// That leaves two choices: crank / coupler, which is between 0 and 1, and the side of the chord that the pivot is on.
#include "model/synthesis/textbook/crank_rocker.h"

#include "model/synthesis/textbook/algebra.h"

namespace mw::textbook {
namespace {

constexpr int proportion_steps = 2000;
/// In rockers. Without a quick return the transmission angle improves for ever as the coupler grows.
constexpr double longest_crank_rocker = 5;

struct Proportioned {
    Linkage linkage;
    Travel travel;
    /// 0 if it is no crank-rocker with that swing.
    double transmission = 0;
};

double chord_angle(const SwingProblem& problem) {
    return pi * (problem.time_ratio - 1) / (problem.time_ratio + 1);
}

Proportioned proportioned(const SwingProblem& problem, double proportion, double side) {
    const double theta = chord_angle(problem);
    const Vec2 end = polar(problem.rocker, pi / 2 - problem.swing / 2);
    const Vec2 other_end{-end.x, end.y};
    const double coupler = end.x / std::hypot(proportion * std::cos(theta / 2), std::sin(theta / 2));
    const double crank = proportion * coupler;
    // Without a quick return the pivot is on the chord's line, which the sine gives exactly.
    const Vec2 pivot{-crank * coupler / end.x,
                     end.y + side * (coupler * coupler - crank * crank) * std::sin(theta) / (2 * end.x)};

    const Frame ground{pivot, angle_of(-pivot)};
    const Vec2 stretched = ground.to_local(end);
    const Vec2 folded = ground.to_local(other_end);
    Proportioned result{{{}, {norm(pivot), 0}, crank, coupler, problem.rocker}};
    if (stretched.y * folded.y <= 0 || norm(pivot) <= crank)
        return result; // the ends belong to different assemblies
    // It is mirrored if need be, so that the rocker stands up. The crank turns the way that makes this stroke slow.
    const double start = std::abs(angle_of(stretched));
    const double beyond = std::abs(angle_of(folded)) - start;
    result.travel = {start, beyond < -1e-9 ? beyond - pi : beyond + pi, true};
    result.transmission = result.linkage.least_transmission(result.travel);
    return result;
}

double length_of_link(const Linkage& linkage, GivenLink link) {
    return link == GivenLink::crank     ? linkage.input
           : link == GivenLink::coupler ? linkage.coupler
                                        : linkage.output_pivot.x;
}

/// Closer together towards 0, where a small θ needs them.
double proportion_at(double step) {
    return std::pow(step / proportion_steps, 2);
}

/// The one with the best transmission angle on one side, among those with no link above `longest`.
Proportioned best_proportioned(const SwingProblem& problem, double side, double longest) {
    Proportioned best;
    double best_step = proportion_steps / 2.0;
    // The whole range, and then ever finer steps about the best.
    for (const auto& [stride, count] : {std::pair(1.0, proportion_steps / 2 - 1), {0.02, 49}, {4e-4, 49}, {8e-6, 49}}) {
        const double centre = best_step;
        for (int i = -count; i <= count; ++i) {
            const Proportioned next = proportioned(problem, proportion_at(centre + i * stride), side);
            if (next.transmission > best.transmission && next.linkage.longest() <= longest) {
                best = next;
                best_step = centre + i * stride;
            }
        }
    }
    return best;
}

std::vector<Proportioned> free_proportions(const SwingProblem& problem) {
    std::vector<Proportioned> found;
    for (const double side : {-1, 1})
        for (const double rockers : {longest_crank_rocker, 3.0, 2.0, 1.5, 1.2, 1.0})
            found.push_back(best_proportioned(problem, side, rockers * problem.rocker));
    // A smaller one is worth its card, and so is one from the other side.
    std::ranges::stable_sort(found, std::greater(), &Proportioned::transmission);
    std::vector<Proportioned> varied;
    for (const Proportioned& next : found) {
        const auto is_alike = [&](const Proportioned& other) {
            return distance(next.linkage.output_pivot, other.linkage.output_pivot) +
                       std::abs(next.linkage.coupler - other.linkage.coupler) <
                   0.15 * problem.rocker;
        };
        if (next.transmission >= std::max(jamming_transmission, found[0].transmission / 2) &&
            std::ranges::none_of(varied, is_alike))
            varied.push_back(next);
    }
    return varied;
}

std::vector<Proportioned> given_proportions(const SwingProblem& problem) {
    std::vector<Proportioned> found;
    Range possible{infinity, 0};
    for (const double side : {-1, 1}) {
        if (side > 0 && problem.time_ratio == 1)
            break; // the sides are the same
        const auto at = [&](double step) { return proportioned(problem, proportion_at(step), side); };
        const auto excess = [&](double step) {
            return length_of_link(at(step).linkage, problem.given) - problem.given_length;
        };
        for (int i = 1; i < proportion_steps; ++i) {
            if (const Proportioned here = at(i); here.transmission >= jamming_transmission) {
                const double length = length_of_link(here.linkage, problem.given);
                possible = {std::min(possible.low, length), std::max(possible.high, length)};
            }
            if ((excess(i) < 0) != (excess(i + 1) < 0))
                found.push_back(at(bisected(excess, i, i + 1)));
        }
    }
    std::erase_if(found, [](const Proportioned& it) { return it.transmission < jamming_transmission; });
    if (found.empty() && possible.high > 0) {
        const auto text = [&](double length) { return display_text(length, Quantity::length, problem.unit); };
        if (problem.given_length > possible.high)
            throw Error(
                tr("That link is too long for this swing and time ratio. It can be up to {0}.", text(possible.high)));
        if (problem.given_length < possible.low)
            throw Error(tr("That link is too short for this swing and time ratio. It must be at least {0}.",
                           text(possible.low)));
        throw Error(tr("With a link of that length it would jam. Make it longer or shorter."));
    }
    std::ranges::stable_sort(found, std::greater(), &Proportioned::transmission);
    return found;
}

void check_swing(const SwingProblem& problem) {
    if (!(problem.swing >= radians(0.1) && problem.swing < pi))
        throw Error(tr("A crank-rocker's swing must be at least 0.1° and less than 180°."));
    if (!(problem.time_ratio >= 1))
        throw Error(tr("The time ratio is the slow stroke's time over the quick one's, so it is at least 1."));
    if (!(problem.rocker > 0) || (problem.given != GivenLink::none && !(problem.given_length > 0)))
        throw Error(tr("Lengths must be more than zero."));
    // Beyond this, the circle of pivots has no part from which both ends of the swing are on one side of the ground.
    if (const double most = (pi + problem.swing) / 2; !(chord_angle(problem) < most))
        throw Error(tr("With a swing of {0}, no crank-rocker has a time ratio of {1} or more.",
                       display_text(problem.swing, Quantity::angle, {}), rounded_text((pi + most) / (pi - most), 2)));
}

/// Without a quick return the crank is half the chord, whatever the rest is.
bool gives_forced_crank(const SwingProblem& problem) {
    if (problem.given != GivenLink::crank || problem.time_ratio != 1)
        return false;
    const double crank = problem.rocker * std::sin(problem.swing / 2);
    if (std::abs(problem.given_length - crank) > 1e-5 * crank)
        throw Error(tr("With a time ratio of 1, the swing and the rocker fix the crank at {0}.",
                       display_text(crank, Quantity::length, problem.unit)));
    return true;
}

} // namespace

std::vector<SwingDesign> design_crank_rockers(const SwingProblem& problem) {
    check_swing(problem);
    const bool is_free = problem.given == GivenLink::none || gives_forced_crank(problem);
    std::vector<SwingDesign> designs;
    for (const Proportioned& it : is_free ? free_proportions(problem) : given_proportions(problem)) {
        std::optional<Design> design = simulated_design(it.linkage, it.travel, std::array{0.0, it.travel.turn});
        if (!design)
            continue;
        const auto turn_between = [&](Vec2 pivot, Vec2 Snapshot::*pin) {
            const Vec2 from = design->snapshots[0].*pin - pivot;
            const Vec2 to = design->snapshots[1].*pin - pivot;
            return std::atan2(std::abs(cross(from, to)), dot(from, to));
        };
        const double swing = turn_between(it.linkage.output_pivot, &Snapshot::output_pin);
        const double quick = turn_between(it.linkage.input_pivot, &Snapshot::input_pin);
        designs.push_back({std::move(*design), swing, (2 * pi - quick) / quick});
    }
    if (designs.empty())
        throw Error(tr("A crank-rocker with this swing and time ratio would jam, with a transmission angle under {0}. "
                       "Ask for less of either.",
                       display_text(jamming_transmission, Quantity::angle, {})));
    return designs;
}

} // namespace mw::textbook
