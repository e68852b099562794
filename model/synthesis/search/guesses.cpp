#include "model/synthesis/search/guesses.h"

#include "model/synthesis/search/limits.h"

namespace mw {
namespace {

/// The two links that span from `nearest` to `farthest` while the angle between them keeps `least` from straight.
/// By the law of cosines at both ends, their product and the sum of their squares follow from the two angles.
bool guess_links(double nearest, double farthest, double least, Dice& dice, double& first, double& second) {
    // Equal links need the least range of angles: sin(narrow / 2) / sin(wide / 2) is at most nearest / farthest.
    const double ratio = nearest / farthest;
    const double half_least = std::sin(least / 2);
    const double half_most = std::cos(least / 2);
    if (!(half_least < ratio * half_most))
        return false;
    const double wide = dice.between(half_least / ratio, half_most);
    const double narrow = dice.between(half_least, wide * ratio);
    const double product = (farthest * farthest - nearest * nearest) / (4 * (wide * wide - narrow * narrow));
    const double difference = std::sqrt(std::max(nearest * nearest - 4 * product * narrow * narrow, 0.0));
    const double sum = std::sqrt(difference * difference + 4 * product);
    first = (sum + dice.sign() * difference) / 2;
    second = sum - first;
    return true;
}

const std::array<Spots<float>, 3>& guess_cranks() {
    static const auto cranks = [] {
        std::array<Spots<float>, 3> all{};
        for (size_t i = 0; i < all.size() * lane_count; ++i)
            all.at(i / lane_count).set(i % lane_count, polar(1, 2 * pi * static_cast<double>(i) / (3 * lane_count)));
        return all;
    }();
    return cranks;
}

/// Gives the links from `from` and `to` lengths that span every distance between those pins.
bool guess_last_links(Proportions& shape, Pin from, Pin to, size_t first, double least, Dice& dice) {
    shape.sizes[first] = shape.sizes[first + 1] = 1;
    double nearest = infinity;
    double farthest = 0;
    Postures<float> postures;
    for (const Spots<float>& crank : guess_cranks()) {
        find_postures(shape, crank, postures);
        for (size_t lane = 0; lane < lane_count; ++lane) {
            const Vec2 between = postures[to][lane] - postures[from][lane];
            nearest = std::min(nearest, dot(between, between));
            farthest = std::max(farthest, dot(between, between));
        }
    }
    return guess_links(0.99 * std::sqrt(nearest), 1.01 * std::sqrt(farthest), least, dice, shape.sizes[first],
                       shape.sizes[first + 1]);
}

/// A crank-rocker, or less often a drag link.
bool guess_four_bar(Proportions& shape, double least, Dice& dice) {
    const double nearest_ground = std::tan(pi / 4 + least / 2);
    const double far = nearest_ground * std::exp(1.8 * dice.share() * dice.share() + 0.02);
    const double ground = shape.sizes[0] = dice.share() < 0.75 ? far : 1 / far;
    return guess_links(std::abs(ground - 1), ground + 1, least, dice, shape.sizes[1], shape.sizes[2]);
}

} // namespace

std::optional<Proportions> guess_proportions(const Topology& topology, double least_transmission, Dice& dice) {
    const double least = std::max(least_transmission, safe_transmission);
    Proportions shape{.topology = &topology};
    shape.branches = {dice.sign(), dice.sign()};
    auto& size = shape.sizes;
    const auto guess_point = [&](size_t index, Vec2 centre, double low, double high) {
        const Vec2 direction = dice.direction();
        const Vec2 point = centre + direction * dice.magnitude(low, high);
        size.at(index) = point.x;
        size.at(index + 1) = point.y;
    };
    bool found = true;
    switch (topology.chain) {
    case Chain::four_bar:
        found = guess_four_bar(shape, least, dice);
        break;
    case Chain::slider_crank:
        size[0] = dice.magnitude(1.01, 5) / std::cos(least);
        size[1] = dice.between(-1, 1) * (size[0] * std::cos(least) - 1);
        break;
    case Chain::swinging_block:
        size[0] = dice.share() < 0.75 ? dice.magnitude(1.25, 6) : dice.between(0.1, 0.75);
        size[1] = dice.between(-1, 1) * std::abs(size[0] - 1) * std::cos(least);
        break;
    case Chain::geared_five_bar:
        guess_point(3, {}, 0.1, 2);
        size[0] = (1 + std::hypot(size[3], size[4])) * dice.magnitude(0.2, 3) * std::tan(pi / 4 + least / 2);
        found = guess_last_links(shape, Pin::a, Pin::b, 1, least, dice);
        break;
    case Chain::stephenson:
    case Chain::watt:
        if (!guess_four_bar(shape, least, dice))
            return {};
        for (size_t end = 0; end < 2; ++end) {
            const auto carrier = static_cast<size_t>(topology.carriers.at(end));
            const double length = std::array{size[0], 1.0, size[1], size[2]}.at(carrier);
            const double reach = carrier == 0 ? 1 + std::max(size[0], size[1]) : length;
            guess_point(5 + 2 * end, {length * dice.share(), 0}, 0.25 * reach, 2 * reach);
        }
        found = guess_last_links(shape, Pin::c, Pin::d, 3, least, dice);
        break;
    }
    return found && shape.is_sound() ? std::optional(shape) : std::nullopt;
}

std::optional<Proportions> vary_proportions(Proportions shape, double strength, double least_transmission, Dice& dice) {
    const Topology& topology = *shape.topology;
    const double most_cosine = std::cos(0.7 * std::max(least_transmission, safe_transmission));
    const Proportions old = shape;
    for (int draw = 0; draw < 8; ++draw, strength *= 0.85) {
        for (size_t k = 0; k < topology.dimensions; ++k)
            shape.sizes[k] =
                old.sizes[k] + (dice.share() < 0.6 ? dice.spread() * strength * (std::abs(old.sizes[k]) + 0.3) : 0);
        bool turns = shape.is_sound();
        Postures<float> postures;
        for (size_t block = 0; turns && block < guess_cranks().size(); ++block) {
            find_postures(shape, guess_cranks()[block], postures);
            for (size_t which = 0; which < transmission_count(topology); ++which)
                turns = turns && std::ranges::all_of(postures.cosines.at(which),
                                                     [&](float cosine) { return std::abs(cosine) < most_cosine; });
        }
        if (turns)
            return shape;
    }
    return {};
}

// A pen slows down in bends, so the time is a mixture of the length and the change of direction, with a random wave.
std::vector<double> guess_turns(const SearchTarget& target, Dice& dice) {
    const size_t count = target.size();
    const double span = target.closed ? 2 * pi : dice.between(0.15, 0.95) * 2 * pi;
    if (target.timing != Timing::free) {
        std::vector<double> turns = target.schedule.turns;
        for (double& turn : turns)
            turn *= target.timing == Timing::stroke && !target.closed ? span / target.schedule.turns.back() : 1;
        return turns;
    }
    const auto chord = [&](size_t i) { return target.points[(i + 1) % count] - target.points[i % count]; };
    const auto bend = [&](size_t point) {
        const Vec2 before = chord(point + count - 1);
        const Vec2 after = chord(point);
        const bool is_end = !target.closed && (point == 0 || point + 1 >= count);
        return is_end ? 0 : std::abs(std::atan2(cross(before, after), dot(before, after)));
    };
    const double slowing = dice.between(0.1, 0.6);
    const double wave = 0.6 * dice.share() * dice.share();
    const double phase = dice.between(-pi, pi);
    const auto waves = static_cast<double>(1 + dice.below(2));
    std::vector<double> turns{0};
    for (size_t i = 0; i < (target.closed ? count : count - 1); ++i) {
        const double length = norm(chord(i)) + 1e-9;
        const double curvature = (bend(i) + bend(i + 1)) / (2 * length);
        turns.push_back(turns.back() + length * std::pow(curvature + 0.7, slowing) *
                                           (1 + wave * std::sin(2 * pi * waves * target.progress[i] + phase)));
    }
    const double factor = span / turns.back();
    turns.resize(count);
    for (double& turn : turns)
        turn *= factor;
    return turns;
}

} // namespace mw
