#include "model/synthesis/tuning/matching.h"

namespace mw {
namespace {

/// The distance along a line to each of its points, and then back to the first.
Vector distances_along(std::span<const Vec2> line) {
    Vector along{0};
    for (size_t i = 0; i < line.size(); ++i)
        along.push_back(along.back() + distance(line[i], line[(i + 1) % line.size()]));
    return along;
}

/// How far each point is through the goal, from 0 to 1, by time or else by distance.
Vector shares_of(const Goal& goal) {
    std::vector<Vec2> line;
    Vector shares;
    for (const Waypoint& point : goal.points) {
        line.push_back(point.position);
        shares.push_back(std::abs(point.angle - goal.points[0].angle));
    }
    shares.push_back(2 * pi);
    if (goal.timing == Timing::free)
        shares = distances_along(line);
    const double whole = goal.closed ? shares.back() : shares[shares.size() - 2];
    shares.pop_back();
    for (double& share : shares)
        share = whole > 0 ? share / whole : 0;
    return shares;
}

/// The phase at which the pen has drawn this share of its loop's length. `along` has one distance for each step.
double phase_at_share(const Vector& along, double share) {
    const double laps = std::floor(share);
    const double length = (share - laps) * along.back();
    const auto end = std::upper_bound(along.begin() + 1, along.end() - 1, length);
    const double within = *end > end[-1] ? (length - end[-1]) / (*end - end[-1]) : 0;
    return laps * static_cast<double>(along.size() - 1) + static_cast<double>(end - along.begin() - 1) + within;
}

double squares_of(const Match& match, const Goal& goal, const PenLoop& loop) {
    return weighted_squares(goal, pen_places(match, loop));
}

/// Dynamic programming: the best marks for the points in order, within one lap from the mark `cut`.
Match ordered_from(size_t cut, std::span<const Vec2> marks, const Goal& goal, double period) {
    const size_t width = marks.size() + 1;
    // For the points so far, with the last at or before each mark: the least sum, and whether it is at that mark.
    Vector least(width);
    std::vector<bool> is_at(goal.points.size() * width);
    std::vector<Vec2> lap(width);
    for (size_t k = 0; k < width; ++k)
        lap[k] = marks[(cut + k) % marks.size()];
    for (size_t i = 0; i < goal.points.size(); ++i) {
        double earlier = infinity;
        for (size_t k = 0; k < width; ++k) {
            const Vec2 miss = lap[k] - goal.points[i].position;
            if (const double here = least[k] + goal.points[i].weight * dot(miss, miss); here < earlier) {
                earlier = here;
                is_at[i * width + k] = true;
            }
            least[k] = earlier;
        }
    }
    Match match{Match::Play::each, Vector(goal.points.size())};
    size_t k = width - 1;
    for (size_t i = goal.points.size(); i-- > 0;) {
        while (k > 0 && !is_at[i * width + k])
            --k;
        match.phases[i] = period * static_cast<double>(cut + k) / static_cast<double>(marks.size());
    }
    return match;
}

/// One for each of the few times that the pen comes nearest to the first point.
std::vector<Match> ordered_matches(const Goal& goal, const PenLoop& loop) {
    const std::vector<Vec2> marks = loop.sampled(std::max<size_t>(240, std::lround(loop.period())));
    const size_t count = marks.size();
    const auto away = [&](size_t k) { return distance(marks[k % count], goal.points[0].position); };
    std::vector<size_t> cuts;
    for (size_t k = 0; k < count; ++k)
        if (away(k + 1) <= std::min(away(k), away(k + 2)))
            cuts.push_back(k + 1);
    std::ranges::stable_sort(cuts, {}, away);
    cuts.resize(std::min<size_t>(cuts.size(), 4));
    std::vector<Match> matches;
    matches.reserve(cuts.size());
    for (const size_t cut : cuts)
        matches.push_back(ordered_from(cut, marks, goal, loop.period()));
    return matches;
}

/// Newton's step for one point's phase, with a stiffness that is never less than the true one.
struct Pull {
    double step = 0;
    double stiffness = 0;
};

Pull pull_of(const Waypoint& point, const PenLoop& loop, double phase) {
    const auto [at, slope, bend] = loop.around(phase);
    const Vec2 miss = point.position - at;
    const double stiffness = dot(slope, slope) + std::max(0.0, -dot(miss, bend)) + 0.2 * norm(miss) * norm(bend);
    return {stiffness > 0 ? dot(miss, slope) / stiffness : 0, point.weight * stiffness + 1e-200};
}

/// In steps of the course: the most that a phase changes at once.
constexpr double longest_pull = 2;

/// Neighbours that would pass each other are pooled at their mean. The lap is cut at its widest gap.
void pull_each(Vector& phases, std::span<const Pull> pulls, double period) {
    const size_t count = phases.size();
    const auto phase = [&](size_t i) { return phases[i % count] + (i >= count ? period : 0); };
    size_t cut = 1;
    for (size_t i = 2; i <= count; ++i)
        if (phase(i) - phase(i - 1) > phase(cut) - phase(cut - 1))
            cut = i;
    struct Pool {
        double phase, stiffness;
        size_t end;
    };
    std::vector<Pool> pools;
    for (size_t i = cut; i < cut + count; ++i) {
        const Pull& pull = pulls[i % count];
        Pool pool{phase(i) + std::clamp(pull.step, -longest_pull, longest_pull), pull.stiffness, i + 1};
        for (; !pools.empty() && pools.back().phase >= pool.phase; pools.pop_back()) {
            pool.stiffness += pools.back().stiffness;
            pool.phase += (pools.back().phase - pool.phase) * pools.back().stiffness / pool.stiffness;
        }
        pools.push_back(pool);
    }
    size_t i = cut;
    for (const Pool& pool : pools)
        for (; i < pool.end; ++i)
            phases[i % count] = std::min(pool.phase, pools[0].phase + period) - (i >= count ? period : 0);
}

double weighted_mean(const Vector& values, const Vector& weights) {
    double sum = 0;
    double total = 0;
    for (size_t i = 0; i < values.size(); ++i) {
        sum += weights[i] * values[i];
        total += weights[i];
    }
    return total > 0 ? sum / total : 0;
}

void pull_together(Match& match, std::span<const Pull> pulls, double period) {
    Vector& phases = match.phases;
    Vector steps;
    Vector stiffnesses;
    for (const Pull& pull : pulls) {
        steps.push_back(pull.step);
        stiffnesses.push_back(pull.stiffness);
    }
    const double shift = std::clamp(weighted_mean(steps, stiffnesses), -longest_pull, longest_pull);
    const double middle = weighted_mean(phases, stiffnesses);
    double stretch = 0;
    if (const double span = phases.back() - phases.front(); match.play == Match::Play::stretch && span > 0) {
        double moment = 0;
        double inertia = 1e-200;
        for (size_t i = 0; i < phases.size(); ++i) {
            moment += stiffnesses[i] * steps[i] * (phases[i] - middle);
            inertia += stiffnesses[i] * (phases[i] - middle) * (phases[i] - middle);
        }
        stretch = std::min(std::clamp(moment / inertia, -0.2, 0.2), period / span - 1);
    }
    for (double& phase : phases)
        phase += shift + stretch * (phase - middle);
}

constexpr size_t most_timed_points = 500;

/// Timed phases are in proportion to the angles, so a sample of the points is enough to find them.
Match match_by_sample(const Goal& goal, const PenLoop& loop) {
    Goal sample{{}, goal.closed, goal.timing};
    for (size_t i = 0; i < most_timed_points; ++i)
        sample.points.push_back(goal.points[i * (goal.points.size() - 1) / (most_timed_points - 1)]);
    Match match = best_match(sample, loop);
    const double first = match.phases.front();
    const double rate = (match.phases.back() - first) / (goal.points.back().angle - goal.points.front().angle);
    match.phases.clear();
    for (const Waypoint& point : goal.points)
        match.phases.push_back(first + rate * (point.angle - goal.points.front().angle));
    refine(match, goal, loop);
    return match;
}

} // namespace

std::vector<Match> even_matches(const Goal& goal, const PenLoop& loop) {
    const Vector shares = shares_of(goal);
    const Vector along = distances_along(loop.sampled(std::lround(loop.period())));
    const bool stretches = !goal.closed && goal.timing != Timing::angles;
    const auto phase_of = [&](size_t i, double start, double span) {
        if (goal.timing == Timing::angles)
            return start * loop.period() + (goal.points[i].angle - goal.points[0].angle) / loop.step();
        const double share = start + span * shares[i];
        return goal.timing == Timing::free ? phase_at_share(along, share) : share * loop.period();
    };
    const int starts = std::clamp(static_cast<int>(loop.period() / 2), 30, 120);
    std::vector<Match> matches;
    for (const double span : stretches ? Vector{0.12, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 0.95} : Vector{1}) {
        for (int start = 0; start < starts; ++start) {
            Match& match = matches.emplace_back(Match{stretches ? Match::Play::stretch : Match::Play::shift});
            for (size_t i = 0; i < shares.size(); ++i)
                match.phases.push_back(phase_of(i, static_cast<double>(start) / starts, span));
        }
    }
    return matches;
}

Match best_match(const Goal& goal, const PenLoop& loop) {
    if (goal.timing != Timing::free && goal.points.size() > most_timed_points)
        return match_by_sample(goal, loop);
    std::vector<Match> matches = goal.timing == Timing::free ? ordered_matches(goal, loop) : even_matches(goal, loop);
    std::multimap<double, Match*> ranked;
    for (Match& match : matches)
        ranked.emplace(squares_of(match, goal, loop), &match);
    std::multimap<double, Match*> refined;
    for (auto next = ranked.begin(); next != ranked.end() && refined.size() < 4; ++next) {
        refine(*next->second, goal, loop);
        refined.emplace(squares_of(*next->second, goal, loop), next->second);
    }
    return *refined.begin()->second;
}

void refine(Match& match, const Goal& goal, const PenLoop& loop) {
    std::vector<Pull> pulls(goal.points.size());
    double squares = squares_of(match, goal, loop);
    for (int round = 0; round < 12; ++round) {
        for (size_t i = 0; i < pulls.size(); ++i)
            pulls[i] = pull_of(goal.points[i], loop, match.phases[i]);
        Match pulled = match;
        if (match.play == Match::Play::each)
            pull_each(pulled.phases, pulls, loop.period());
        else
            pull_together(pulled, pulls, loop.period());
        const double before = std::exchange(squares, squares_of(pulled, goal, loop));
        if (squares < before)
            match = std::move(pulled);
        if (!(squares < (1 - 1e-4) * before))
            break;
    }
}

std::vector<Vec2> pen_places(const Match& match, const PenLoop& loop) {
    std::vector<Vec2> places;
    places.reserve(match.phases.size());
    for (const double phase : match.phases)
        places.push_back(loop.at(phase));
    return places;
}

double weighted_squares(const Goal& goal, std::span<const Vec2> pen) {
    double sum = 0;
    for (size_t i = 0; i < pen.size(); ++i) {
        const Vec2 miss = pen[i] - goal.points[i].position;
        sum += goal.points[i].weight * dot(miss, miss);
    }
    return sum;
}

std::vector<Slip> slips_of(const Match& match, const Goal& goal, const PenLoop& loop) {
    std::vector<Slip> slips;
    Vector stiffnesses;
    for (size_t i = 0; i < match.phases.size(); ++i) {
        if (i == 0 || (match.play == Match::Play::each && match.phases[i] != match.phases[i - 1]))
            slips.push_back({i});
        const Vec2 slope = slips.back().motions.emplace_back(loop.around(match.phases[i]).slope);
        stiffnesses.push_back(goal.points[i].weight * dot(slope, slope));
    }
    if (match.play == Match::Play::stretch) {
        Slip stretch = slips[0];
        const double middle = weighted_mean(match.phases, stiffnesses);
        for (size_t i = 0; i < match.phases.size(); ++i)
            stretch.motions[i] = stretch.motions[i] * (match.phases[i] - middle);
        slips.push_back(std::move(stretch));
    }
    return slips;
}

} // namespace mw
