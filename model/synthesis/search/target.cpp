#include "model/synthesis/search/target.h"

#include <numeric>

namespace mw {
namespace {

/// The first and the last, and others at even steps of length and weight together.
std::vector<size_t> kept_points(const Goal& goal, std::span<const double> progress, size_t most) {
    const size_t count = goal.points.size();
    std::vector<size_t> kept(std::min(count, most));
    std::vector<double> measure(count);
    for (size_t i = 1; i < count; ++i)
        measure[i] = measure[i - 1] + (progress[i] - progress[i - 1]) * std::sqrt(goal.points[i].weight + 1e-9);
    for (size_t k = 1; k < kept.size(); ++k) {
        const double wanted = measure.back() * static_cast<double>(k) / static_cast<double>(kept.size() - 1);
        const auto next = static_cast<size_t>(std::ranges::lower_bound(measure, wanted) - measure.begin());
        kept[k] = std::clamp(next, kept[k - 1] + 1, count - (kept.size() - k));
    }
    kept.back() = count - 1;
    return kept;
}

Wishes local_wishes(Wishes wishes, const Frame& frame) {
    if (wishes.longest_link)
        *wishes.longest_link /= frame.scale;
    if (wishes.pivots_within)
        wishes.pivots_within = {frame.to_local(wishes.pivots_within->low), frame.to_local(wishes.pivots_within->high)};
    return wishes;
}

} // namespace

SearchTarget::SearchTarget(const Goal& goal, size_t most_points)
    : frame{goal.bounds().centre(), 0, goal.diagonal()}, closed(goal.closed), timing(goal.timing),
      wishes(local_wishes(goal.wishes, frame)) {
    const std::vector<double> along = progress_along(goal);
    const std::vector<size_t> kept = kept_points(goal, along, most_points);
    const CrankSchedule whole = timing != Timing::free ? crank_schedule(goal) : CrankSchedule();
    schedule.direction = whole.direction;
    for (const size_t index : kept) {
        points.push_back(frame.to_local(goal.points[index].position));
        progress.push_back(along[index]);
        if (timing != Timing::free)
            schedule.turns.push_back(whole.turns[index]);
    }

    weights.resize(size());
    for (size_t i = 0, k = 0; i < along.size(); ++i) {
        while (k + 1 < size() && along[i] > (progress[k] + progress[k + 1]) / 2)
            ++k;
        weights[k] += goal.points[i].weight;
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight /= total;

    for (size_t k = 0; k < size(); ++k)
        leeway.push_back(distance(points[k], points[(k + 1) % size()]));
    const double usual = std::accumulate(leeway.begin(), leeway.end() - 1, 0.0) / static_cast<double>(size() - 1);
    for (size_t k = 0; k < size(); ++k)
        leeway[k] = std::max({leeway[k] * (k + 1 < size() ? 0.5 : 1), usual / 2, 0.03});
}

std::vector<double> SearchTarget::turns_for(std::span<const double> other_progress,
                                            std::span<const double> turns) const {
    std::vector<double> others;
    size_t k = 0;
    for (const double along : other_progress) {
        while (k + 2 < size() && along > progress[k + 1])
            ++k;
        others.push_back(std::lerp(turns[k], turns[k + 1], (along - progress[k]) / (progress[k + 1] - progress[k])));
    }
    return others;
}

std::vector<double> progress_along(const Goal& goal) {
    const double least_step = 1e-6 * goal.diagonal();
    std::vector<double> progress(goal.points.size());
    for (size_t i = 1; i < progress.size(); ++i)
        progress[i] = progress[i - 1] + least_step + distance(goal.points[i - 1].position, goal.points[i].position);
    const double length = progress.back();
    for (double& along : progress)
        along /= length;
    return progress;
}

void put_in_order(std::span<double> turns) {
    // Each run that falls is replaced by its mean, and joins the run before it while that is higher.
    if (!std::ranges::is_sorted(turns)) {
        std::vector<std::pair<double, size_t>> runs;
        for (const double turn : turns) {
            std::pair<double, size_t> run{turn, 1};
            for (; !runs.empty() && runs.back().first > run.first; runs.pop_back()) {
                const auto [mean, count] = runs.back();
                run.second += count;
                run.first += (mean - run.first) * static_cast<double>(count) / static_cast<double>(run.second);
            }
            runs.push_back(run);
        }
        auto next = turns.begin();
        for (const auto& [mean, count] : runs)
            next = std::fill_n(next, count, mean);
    }
    if (turns.back() - turns.front() > 2 * pi) {
        const double middle = (turns.front() + turns.back()) / 2;
        for (double& turn : turns)
            turn = std::clamp(turn, middle - pi, middle + pi);
    }
}

} // namespace mw
