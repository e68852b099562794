#include "model/workshop/stacking.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace mw {
namespace {

/// Efforts are counted in looks at a rule or at a row of the table.
constexpr double effort_to_find = 3e7;
constexpr double effort_to_lower = 8e7;

/// For every two things, the least that the second's layer exceeds the first's by. The last thing is layer 0.
class LeastRises {
public:
    LeastRises(const std::vector<std::optional<int>>& pinned, int height) : size_(pinned.size() + 1) {
        const auto least = [&](size_t i) { return i < pinned.size() ? pinned[i].value_or(1) : 0; };
        const auto most = [&](size_t i) { return i < pinned.size() ? pinned[i].value_or(height) : 0; };
        for (size_t from = 0; from < size_; ++from)
            for (size_t to = 0; to < size_; ++to)
                rises_.push_back(static_cast<int16_t>(from == to ? 0 : least(to) - most(from)));
    }

    int lowest(size_t thing) const { return rise(size_ - 1, thing); }

    /// By how much more than `gap` all of `above` could lie over all of `below`. Negative if they cannot.
    int slack(const std::vector<size_t>& below, const std::vector<size_t>& above, int gap) const {
        int most = std::numeric_limits<int16_t>::min();
        for (const size_t high : above)
            for (const size_t low : below)
                most = std::max(most, rise(high, low));
        return -most - gap;
    }

    bool is_settled(const std::vector<size_t>& below, const std::vector<size_t>& above, int gap) const {
        return std::ranges::all_of(below, [&](size_t low) {
            return std::ranges::all_of(above, [&](size_t high) { return rise(low, high) >= gap; });
        });
    }

    void settle(const std::vector<size_t>& below, const std::vector<size_t>& above, int gap) {
        std::vector<int16_t> onwards(size_, std::numeric_limits<int16_t>::min());
        for (const size_t high : above)
            for (size_t to = 0; to < size_; ++to)
                onwards[to] = std::max(onwards[to], rises_[high * size_ + to]);
        for (size_t from = 0; from < size_; ++from) {
            int reach = std::numeric_limits<int16_t>::min();
            for (const size_t low : below)
                reach = std::max(reach, rise(from, low) + gap);
            if (std::ranges::all_of(above, [&](size_t high) { return rise(from, high) >= reach; }))
                continue;
            int16_t* row = &rises_[from * size_];
            for (size_t to = 0; to < size_; ++to)
                row[to] = std::max(row[to], static_cast<int16_t>(reach + onwards[to]));
        }
    }

private:
    int rise(size_t from, size_t to) const { return rises_[from * size_ + to]; }

    size_t size_;
    std::vector<int16_t> rises_;
};

bool is_of_two(const StackingRule& rule) {
    return rule.these.size() == 1 && rule.those.size() == 1 && rule.gap == 1;
}

/// The size of a set, found greedily, in which every two need different layers.
int crowded_layers(const StackingProblem& problem) {
    const size_t count = problem.pinned.size();
    std::vector<std::vector<bool>> differ(count, std::vector<bool>(count));
    for (const StackingRule& rule : problem.rules)
        for (const size_t one : rule.these)
            for (const size_t other : rule.those)
                differ[one][other] = differ[other][one] = true;
    std::vector<size_t> order;
    for (size_t i = 0; i < count; ++i)
        if (problem.pinned[i].value_or(1) > 0)
            order.push_back(i);
    std::ranges::stable_sort(order, std::greater<>(),
                             [&](size_t i) { return std::count(differ[i].begin(), differ[i].end(), true); });
    size_t most = 0;
    for (const size_t first : order) {
        std::vector<size_t> crowd{first};
        for (const size_t next : order)
            if (next != first && std::ranges::all_of(crowd, [&](size_t member) { return differ[next][member]; }))
                crowd.push_back(next);
        most = std::max(most, crowd.size());
    }
    return static_cast<int>(most);
}

/// Depth first, and begun again after ever more dead ends, with the rules that caused them tried sooner.
class StackingSearch {
public:
    enum class Verdict { found, impossible, unknown };

    StackingSearch(const StackingProblem& problem, double effort, const Progress& progress)
        : problem_(problem), progress_(progress), effort_(effort), blame_(problem.rules.size(), 1) {}

    /// Without a `guide` to keep near, the height is taken to be ample.
    Verdict run(int height, const std::vector<int>* guide) {
        std::vector<size_t> open(problem_.rules.size());
        std::iota(open.begin(), open.end(), 0);
        guide_ = guide;
        for (double patience = 20; spent_ < effort_; patience *= 1.1) {
            dead_ends_left_ = static_cast<int>(patience);
            if (const Verdict verdict = descend({problem_.pinned, height}, open); verdict != Verdict::unknown)
                return verdict;
            follows_guide_ = random_() % 4 != 0;
        }
        return Verdict::unknown;
    }

    /// Once, and only with the layers in the likely order.
    bool finds_in_order(int height) {
        LeastRises rises(problem_.pinned, height);
        for (size_t i = 1; i < problem_.likely_order.size(); ++i) {
            if (rises.slack(problem_.likely_order[i - 1], problem_.likely_order[i], 1) < 0)
                return false;
            rises.settle(problem_.likely_order[i - 1], problem_.likely_order[i], 1);
        }
        std::vector<size_t> open(problem_.rules.size());
        std::iota(open.begin(), open.end(), 0);
        dead_ends_left_ = 1000;
        return descend(std::move(rises), std::move(open)) == Verdict::found;
    }

    std::vector<int> layers;

private:
    /// Settles the rules that have one way left, and drops them. Returns false if one has none.
    bool propagate(LeastRises& rises, std::vector<size_t>& open) {
        for (bool has_changed = true; std::exchange(has_changed, false);) {
            spent_ += static_cast<double>(open.size() + problem_.pinned.size());
            size_t kept = 0;
            for (const size_t index : open) {
                const auto& [these, those, gap] = problem_.rules[index];
                const bool may_be_below = rises.slack(these, those, gap) >= 0;
                const bool may_be_above = rises.slack(those, these, gap) >= 0;
                if (may_be_below && may_be_above) {
                    open[kept++] = index;
                } else if (!may_be_below && !may_be_above) {
                    ++blame_[index];
                    return false;
                } else if (!rises.is_settled(may_be_below ? these : those, may_be_below ? those : these, gap)) {
                    rises.settle(may_be_below ? these : those, may_be_below ? those : these, gap);
                    spent_ += static_cast<double>(problem_.pinned.size());
                    has_changed = true;
                }
            }
            open.resize(kept);
        }
        return true;
    }

    /// The tightest of those that the lowest layers break. Given room, a rule of two can always be kept, so it waits.
    std::optional<size_t> rule_to_decide(const LeastRises& rises, const std::vector<size_t>& open) {
        std::optional<size_t> tightest;
        double least = std::numeric_limits<double>::infinity();
        for (const size_t index : open) {
            const StackingRule& rule = problem_.rules[index];
            if (is_kept(rule, layers))
                continue;
            const double room = (1.0 + rises.slack(rule.these, rule.those, rule.gap)) *
                                (1.0 + rises.slack(rule.those, rule.these, rule.gap));
            const double score = room / blame_[index] * (guide_ == nullptr && is_of_two(rule) ? 1e6 : 1) *
                                 (1 + static_cast<double>(random_() % 64) / 640);
            if (score < least) {
                least = score;
                tightest = index;
            }
        }
        spent_ += static_cast<double>(open.size());
        return tightest;
    }

    bool tries_below_first(const LeastRises& rises, const StackingRule& rule) {
        if (guide_ != nullptr && follows_guide_ && random_() % 16 != 0)
            return (*guide_)[rule.these[0]] < (*guide_)[rule.those[0]];
        return rises.slack(rule.these, rule.those, rule.gap) >= rises.slack(rule.those, rule.these, rule.gap);
    }

    Verdict descend(LeastRises rises, std::vector<size_t> open) {
        for (;;) {
            reached(progress_, std::min(spent_ / effort_, 1.0));
            if (!propagate(rises, open))
                return Verdict::impossible;
            layers.resize(problem_.pinned.size());
            for (size_t i = 0; i < layers.size(); ++i)
                layers[i] = rises.lowest(i);
            const std::optional<size_t> index = rule_to_decide(rises, open);
            if (!index)
                return Verdict::found;
            const StackingRule& rule = problem_.rules[*index];
            const bool is_below = tries_below_first(rises, rule);
            const std::vector<size_t>& low = is_below ? rule.these : rule.those;
            const std::vector<size_t>& high = is_below ? rule.those : rule.these;
            LeastRises tried = rises;
            tried.settle(low, high, rule.gap);
            if (const Verdict verdict = descend(std::move(tried), open); verdict != Verdict::impossible)
                return verdict;
            if (--dead_ends_left_ < 0 || spent_ > effort_)
                return Verdict::unknown;
            rises.settle(high, low, rule.gap);
        }
    }

    const StackingProblem& problem_;
    const Progress& progress_;
    double effort_;
    double spent_ = 0;
    std::vector<double> blame_;
    const std::vector<int>* guide_ = nullptr;
    bool follows_guide_ = true;
    int dead_ends_left_ = 0;
    std::mt19937 random_{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
};

int ample_height(const StackingProblem& problem) {
    int highest = 0;
    for (const std::optional<int> layer : problem.pinned)
        highest = std::max(highest, layer.value_or(0));
    return highest + 2 * static_cast<int>(problem.pinned.size());
}

} // namespace

int Stacking::height() const {
    return layers.empty() ? 0 : std::ranges::max(layers);
}

bool is_kept(const StackingRule& rule, const std::vector<int>& layers) {
    const auto layer = [&](size_t thing) { return layers[thing]; };
    const auto [low, high] = std::ranges::minmax(rule.these, {}, layer);
    const auto [other_low, other_high] = std::ranges::minmax(rule.those, {}, layer);
    return layers[high] + rule.gap <= layers[other_low] || layers[other_high] + rule.gap <= layers[low];
}

std::optional<Stacking> any_stacking(const StackingProblem& problem, const Progress& progress) {
    if (StackingSearch first(problem, effort_to_find, progress);
        !problem.likely_order.empty() && first.finds_in_order(ample_height(problem)))
        return Stacking{first.layers};
    StackingSearch search(problem, effort_to_find, progress);
    if (search.run(ample_height(problem), nullptr) != StackingSearch::Verdict::found)
        return std::nullopt;
    return Stacking{search.layers};
}

Stacking lowest_stacking(const StackingProblem& problem, Stacking known, const Progress& progress) {
    int least = crowded_layers(problem);
    for (const std::optional<int> layer : problem.pinned)
        least = std::max(least, layer.value_or(1));
    StackingSearch search(problem, effort_to_lower, progress);
    while (known.height() > least) {
        const StackingSearch::Verdict verdict = search.run(known.height() - 1, &known.layers);
        if (verdict == StackingSearch::Verdict::unknown)
            return known;
        if (verdict == StackingSearch::Verdict::impossible)
            break;
        known.layers = search.layers;
    }
    known.is_least = true;
    return known;
}

std::vector<size_t> rules_at_fault(const StackingProblem& problem, const Progress& progress) {
    const auto is_impossible = [&](const std::vector<size_t>& indices) {
        StackingProblem fewer{problem.pinned, {}};
        for (const size_t index : indices)
            fewer.rules.push_back(problem.rules[index]);
        return StackingSearch(fewer, effort_to_find / 30, progress).run(ample_height(problem), nullptr) ==
               StackingSearch::Verdict::impossible;
    };
    std::vector<size_t> needed;
    for (size_t i = 0; i < problem.rules.size(); ++i) {
        const StackingRule& rule = problem.rules[i];
        if (!is_of_two(rule) || rule.these == rule.those || problem.pinned[rule.these[0]] ||
            problem.pinned[rule.those[0]])
            needed.push_back(i);
    }
    if (!is_impossible(needed))
        return {};
    std::ranges::reverse(needed); // the first to be tried are the likeliest to be spared
    for (size_t chunk = (needed.size() + 1) / 2; chunk > 0; chunk = chunk > 1 ? (chunk + 1) / 2 : 0) {
        for (size_t from = 0; from < needed.size();) {
            std::vector<size_t> rest = needed;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(from),
                       rest.begin() + static_cast<std::ptrdiff_t>(std::min(from + chunk, rest.size())));
            if (is_impossible(rest))
                needed = std::move(rest);
            else
                from += chunk;
        }
    }
    std::ranges::reverse(needed);
    return needed;
}

} // namespace mw
