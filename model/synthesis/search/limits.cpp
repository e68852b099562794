#include "model/synthesis/search/limits.h"

namespace mw {
namespace {

/// A limit is watched from this near, so that a step does not run into it unawares.
constexpr double near_limit = -0.2;
/// Of the transmission angle, whose least is only estimated.
constexpr double least_margin = 2e-4;
/// In diagonals of the path, where no longest link is wished for.
constexpr double handy_size = 2.2;
constexpr double handy_stroke = 1.6;
constexpr double handy_link = 0.12;
/// Where one is.
constexpr double least_link = 0.03;
/// How near a crank pin may pass the swinging block, in cranks.
constexpr double block_clearance = 0.25;

double squared_span(const Linkage& linkage, const Postures<double>& postures, const std::array<Pin, 2>& span) {
    const Vec2 along = place_of(linkage, postures, 0, span[1]) - place_of(linkage, postures, 0, span[0]);
    return dot(along, along);
}

} // namespace

LinkageLimits::LinkageLimits(const SearchTarget& target, size_t steps, double margin)
    : target_(&target), margin_(margin),
      transmission_(
          polar(1, std::max(target.wishes.least_transmission, safe_transmission) + std::max(margin, least_margin))),
      grid_(steps / lane_count), sweep_(grid_.size()) {
    for (size_t i = 0; i < steps; ++i)
        grid_[i / lane_count].set(i % lane_count,
                                  polar(1, 2 * pi * static_cast<double>(i) / static_cast<double>(steps)));
    for (Spots<double>& crank : cranks_)
        crank.x.fill(1);
}

void LinkageLimits::watch(const LinkageFit& fit) {
    const Topology& topology = *fit.linkage.proportions.topology;
    watched_.clear();
    used_lanes_ = 1; // the first stays at angle 0, for the lengths and pivots
    for (size_t block = 0; block < grid_.size(); ++block)
        find_postures(fit.linkage.proportions, grid_[block], sweep_[block]);

    const auto consider = [&](Watched limit) {
        if (excess_of(limit, fit.linkage, sweep_) > near_limit)
            watched_.push_back(limit);
    };
    for (size_t span = 0; span < topology.spans.size(); ++span) {
        if (target_->wishes.longest_link)
            consider({Kind::long_link, span});
        if (topology.spans[span][1] != Pin::pen)
            consider({Kind::short_link, span});
    }
    if (!target_->wishes.longest_link) {
        consider({Kind::large});
        watch_stroke(fit.linkage);
    }
    if (topology.chain == Chain::swinging_block)
        consider({Kind::clearance});
    for (size_t pivot = 0; pivot < topology.grounded.size() && target_->wishes.pivots_within; ++pivot)
        for (size_t side = 0; side < 4; ++side)
            consider({Kind::region, pivot, side});
    for (size_t which = 0; which < transmission_count(topology); ++which)
        watch_transmission(which);
    if (target_->timing == Timing::free)
        watch_straying(fit);
}

size_t LinkageLimits::add_lane(double angle) {
    cranks_.at(used_lanes_ / lane_count).set(used_lanes_ % lane_count, polar(1, angle));
    return used_lanes_++;
}

/// At each peak of the cosine, placed by a parabola. A peak's height changes as the cosine at that fixed angle does.
void LinkageLimits::watch_transmission(size_t which) {
    constexpr size_t most_peaks = 7;
    const size_t steps = grid_.size() * lane_count;
    const auto at = [&](size_t i) { return std::abs(sweep_[i / lane_count].cosines[which][i % lane_count]); };
    const double notable = transmission_.x + near_limit * std::max(transmission_.y, 0.3);
    for (size_t i = 0, peaks = 0; i < steps && peaks < most_peaks; ++i) {
        const double here = at(i);
        if (here < notable)
            continue;
        const double before = at(i > 0 ? i - 1 : steps - 1);
        const double after = at(i + 1 < steps ? i + 1 : 0);
        if (here < before || here < after)
            continue;
        const double shift = (after - before) / (2 * (2 * here - before - after) + 1e-300);
        const double angle = (static_cast<double>(i) + shift) * 2 * pi / static_cast<double>(steps);
        watched_.push_back({Kind::transmission, which, add_lane(angle)});
        ++peaks;
    }
}

/// The pin that goes farthest in half a turn. A long link that whirls round takes far more room than one that rocks.
void LinkageLimits::watch_stroke(const Linkage& linkage) {
    const size_t half = grid_.size() / 2;
    double most = 0;
    Watched widest{Kind::stroke};
    for (const Pin pin : linkage.proportions.topology->pins) {
        for (size_t i = 0; i < half * lane_count && pin >= Pin::a && pin != Pin::pen; ++i) {
            const size_t block = i / lane_count;
            const Vec2 way = sweep_[block + half][pin][i % lane_count] - sweep_[block][pin][i % lane_count];
            if (dot(way, way) > most) {
                most = dot(way, way);
                widest = {Kind::stroke, static_cast<size_t>(pin), i};
            }
        }
    }
    if (std::sqrt(most) * norm(linkage.scale) < handy_stroke * (1 + near_limit))
        return;
    const double angle = pi * static_cast<double>(widest.lane) / static_cast<double>(half * lane_count);
    widest.lane = add_lane(angle);
    add_lane(angle + pi);
    watched_.push_back(widest);
}

void LinkageLimits::watch_straying(const LinkageFit& fit) {
    constexpr size_t most_strays = 7;
    struct Stray {
        double excess;
        double turn;
        size_t gap;
    };
    std::array<Stray, most_strays> worst{};
    const auto steps = static_cast<int64_t>(grid_.size() * lane_count);
    const double step = 2 * pi / static_cast<double>(steps);
    const auto first = static_cast<int64_t>(std::ceil(fit.turns.front() / step));
    size_t gap = 0;
    for (int64_t count = first; count < first + steps; ++count) {
        const double turn = static_cast<double>(count) * step;
        while (gap + 1 < fit.turns.size() && turn > fit.turns[gap + 1])
            ++gap;
        if (gap + 1 == fit.turns.size() && !target_->closed)
            break;
        const auto i = static_cast<size_t>(((fit.linkage.direction > 0 ? count : -count) % steps + steps) % steps);
        const Vec2 pen = place_of(fit.linkage, sweep_[i / lane_count], i % lane_count, Pin::pen);
        const auto is_near = [&](size_t point) { return distance(pen, target_->points[point]) < target_->leeway[gap]; };
        const double excess = is_near(gap) || is_near(std::min(gap + 1, target_->size() - 1)) ? 0 : straying(pen, gap);
        if (excess > 0) {
            Stray& least = *std::ranges::min_element(worst, {}, &Stray::excess);
            least = excess > least.excess ? Stray{excess, turn, gap} : least;
        }
    }
    for (const Stray& stray : worst)
        if (stray.excess > 0)
            watched_.push_back({Kind::straying, stray.gap, add_lane(fit.linkage.direction * stray.turn)});
}

double LinkageLimits::straying(Vec2 pen, size_t gap) const {
    const Vec2 next = target_->points[gap + 1 < target_->size() ? gap + 1 : 0];
    return distance(pen, nearest_on_segment(pen, target_->points[gap], next)) - target_->leeway[gap];
}

double LinkageLimits::excess(size_t limit, const Linkage& linkage, std::span<const Postures<double>> postures) const {
    return excess_of(watched_[limit], linkage, postures);
}

double LinkageLimits::excess_of(const Watched& limit, const Linkage& linkage,
                                std::span<const Postures<double>> postures) const {
    const Topology& topology = *linkage.proportions.topology;
    const Wishes& wishes = target_->wishes;
    const auto length = [&] { return std::sqrt(squared_span(linkage, postures[0], topology.spans[limit.index])); };
    switch (limit.kind) {
    case Kind::transmission: { // about the angle that it lacks
        const double cosine = postures[limit.lane / lane_count].cosines[limit.index][limit.lane % lane_count];
        return (std::abs(cosine) - transmission_.x) / transmission_.y;
    }
    case Kind::long_link:
        return length() / *wishes.longest_link - 1 + margin_;
    case Kind::short_link:
        return 1 - length() / (wishes.longest_link ? least_link : handy_link);
    case Kind::large: { // the 8-norm of the lengths is a smooth stand-in for the longest
        double sum = 0;
        for (const auto& span : topology.spans) {
            const double square = squared_span(linkage, postures[0], span) / (handy_size * handy_size);
            sum += (square * square) * (square * square);
        }
        return std::log(sum) / 8;
    }
    case Kind::stroke: {
        const auto at = [&](size_t lane) {
            return place_of(linkage, postures[0], lane, static_cast<Pin>(limit.index));
        };
        return std::log(distance(at(limit.lane), at(limit.lane + 1)) / handy_stroke);
    }
    case Kind::clearance:
        return 1 - std::abs(linkage.proportions.sizes[0] - 1) / block_clearance;
    case Kind::region: {
        const Vec2 pivot = place_of(linkage, postures[0], 0, topology.grounded[limit.index]);
        const Box& box = *wishes.pivots_within;
        const std::array outside{box.low.x - pivot.x, box.low.y - pivot.y, pivot.x - box.high.x, pivot.y - box.high.y};
        return outside.at(limit.lane) + margin_;
    }
    case Kind::straying:
        break;
    }
    return straying(place_of(linkage, postures[limit.lane / lane_count], limit.lane % lane_count, Pin::pen),
                    limit.index);
}

double Penalties::*LinkageLimits::sort(size_t limit) const {
    const Kind kind = watched_[limit].kind;
    const bool is_preference = kind == Kind::short_link || kind == Kind::large || kind == Kind::stroke;
    return kind == Kind::straying ? &Penalties::straying : is_preference ? &Penalties::preference : &Penalties::wish;
}

} // namespace mw
