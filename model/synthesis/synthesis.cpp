#include "model/synthesis/synthesis.h"

#include "model/core/parallel.h"
#include "model/synthesis/search/attempt.h"
#include "model/synthesis/shortlist.h"

// The work is done in rounds. The steps of a round read only what earlier rounds left, each has its own dice, and their
// results are taken in the order of their numbers. So neither the number of threads nor their speed matters.
namespace mw {
namespace {

constexpr size_t rough_points = 32;
constexpr size_t fine_points = 128;

struct ChainTerms {
    /// Attempts for a unit of effort when all families are searched, and when only its own is.
    double shared_attempts;
    double own_attempts;
    /// It must be this much better than a four-bar to be put first, for the parts that it takes.
    double handicap;
};

constexpr std::array<ChainTerms, chain_count> chain_terms{{
    {300, 1200, 1},
    {40, 400, 1.1},
    {40, 400, 1.1},
    {300, 1200, 1.3},
    {250, 500, 1.3},
    {250, 500, 1.3},
}};

struct Finalist {
    LinkageFit fit;
    Likeness likeness;
    std::shared_ptr<const Candidate> candidate;
};

class MachineSearch {
public:
    MachineSearch(const Goal& goal, const SearchOptions& options)
        : goal_(goal), options_(options), rough_(goal, rough_points), fine_(goal, fine_points), dice_(options.seed) {
        for (size_t chain = 0; chain < chain_count; ++chain)
            if (!options.family || options.family == family_of(static_cast<Chain>(chain)))
                fields_.push_back({static_cast<Chain>(chain)});
    }

    void explore_for(double effort, const Progress& progress) {
        std::vector<Field*> steps;
        for (Field& field : fields_) {
            const double rate = options_.family ? field.terms().own_attempts : field.terms().shared_attempts;
            steps.insert(steps.end(), static_cast<size_t>(std::ceil(effort * rate)), &field);
        }
        const Dice round(dice_.bits());
        std::vector<Attempt> attempts(steps.size());
        spread(steps.size(), progress, [&](size_t i) {
            attempts[i] = explore(rough_, steps[i]->chain, steps[i]->prospects.members(), round.branch(i));
        });
        for (size_t i = 0; i < steps.size(); ++i) {
            tried_ += attempts[i].linkages_tried;
            if (attempts[i].fit.score < infinity)
                steps[i]->prospects.offer(Prospect(std::move(attempts[i].fit)), 1e-3);
        }
    }

    /// Those among the best that are new.
    void finish_prospects(const Progress& progress) {
        std::vector<std::pair<Field*, LinkageFit>> fits;
        for (Field& field : fields_) {
            size_t left = (most_candidates - 1) / fields_.size() + 1 + (field.finalists.members().empty() ? 2 : 0);
            const auto members = field.prospects.members();
            for (size_t rank = 0; rank < members.size() && left > 0; ++rank) {
                Prospect& prospect = members[rank];
                if (prospect.is_taken ||
                    (rank >= share_of_cards() && field.finalists.members().size() >= share_of_cards()))
                    continue;
                prospect.is_taken = true;
                fits.emplace_back(&field, LinkageFit{prospect.fit.linkage, fine_turns(prospect.fit.turns)});
                --left;
            }
        }
        finish_all(fits, 20, 2e-4, progress);
    }

    void perfect_finalists(int steps, const Progress& progress) {
        std::vector<std::pair<Field*, LinkageFit>> fits;
        for (Field& field : fields_)
            for (const Finalist& finalist : field.finalists.members())
                fits.emplace_back(&field, finalist.fit);
        finish_all(fits, steps, 1e-6, progress);
    }

    /// The best of each chain, a cognate of the best four-bar, and the best of the rest.
    Findings findings() const {
        std::vector<RankedCandidate> ranked;
        for (const Field& field : fields_) {
            const auto members = field.finalists.members();
            std::optional<Likeness> twin;
            for (const Finalist& finalist : members) {
                // Of machines that are as good as exact, a simple one comes first, and one that turns
                // counter-clockwise.
                const double rank = (finalist.fit.score + 1e-14) * field.terms().handicap *
                                    (finalist.fit.linkage.direction > 0 ? 1 : 1.02);
                const bool is_first = &finalist == members.data();
                if (!twin || !twin->resembles(finalist.likeness))
                    ranked.push_back({finalist.candidate, rank, is_first});
                if (const auto cognate = is_first ? cognate_card(finalist) : std::nullopt) {
                    ranked.push_back({cognate->candidate, rank, true});
                    twin = cognate->likeness;
                }
            }
        }
        return {shortlist(std::move(ranked)), tried_};
    }

private:
    struct Field {
        Chain chain;
        Pool<Prospect> prospects{48};
        Pool<Finalist> finalists{most_candidates};

        const ChainTerms& terms() const { return chain_terms.at(static_cast<size_t>(chain)); }
    };

    size_t share_of_cards() const { return std::max<size_t>(most_candidates / fields_.size(), 3); }

    void spread(size_t count, const Progress& progress, const std::function<void(size_t)>& work) const {
        in_parallel(count, work, progress, 0, 1, options_.threads > 0 ? options_.threads : count);
    }

    std::vector<double> fine_turns(std::span<const double> rough) const {
        if (goal_.timing == Timing::free)
            return rough_.turns_for(fine_.progress, rough);
        std::vector<double> turns = fine_.schedule.turns;
        for (double& turn : turns)
            turn = rough.front() + (rough.back() - rough.front()) * turn / fine_.schedule.turns.back();
        return turns;
    }

    void finish_all(const std::vector<std::pair<Field*, LinkageFit>>& fits, int steps, double margin,
                    const Progress& progress) {
        std::vector<std::optional<Finalist>> finalists(fits.size());
        std::vector<uint64_t> tried(fits.size());
        spread(fits.size(), progress, [&](size_t i) {
            const Attempt attempt = finish(fine_, fits[i].second, steps, margin);
            tried[i] = attempt.linkages_tried;
            if (!attempt.fit.meets_wishes ||
                !fits[i].first->finalists.would_take(attempt.fit.score, Likeness(attempt.fit), margin))
                return;
            if (auto candidate = try_out(attempt.fit, fine_, goal_))
                finalists[i] = {attempt.fit, Likeness(attempt.fit), std::make_shared<Candidate>(std::move(*candidate))};
        });
        for (size_t i = 0; i < fits.size(); ++i) {
            tried_ += tried[i];
            if (finalists[i])
                fits[i].first->finalists.offer(std::move(*finalists[i]), margin);
        }
    }

    std::optional<Finalist> cognate_card(const Finalist& finalist) const {
        if (finalist.candidate->family != Family::four_bar)
            return {};
        const LinkageFit fit{cognate_of(finalist.fit.linkage), finalist.fit.turns};
        std::optional<Candidate> candidate = try_out(fit, fine_, goal_);
        if (!candidate)
            return {};
        candidate->title = tr("Four-bar, cognate");
        return Finalist{fit, Likeness(fit), std::make_shared<Candidate>(std::move(*candidate))};
    }

    const Goal& goal_;
    const SearchOptions& options_;
    SearchTarget rough_;
    SearchTarget fine_;
    Dice dice_;
    std::vector<Field> fields_;
    uint64_t tried_ = 0;
};

} // namespace

Findings synthesize(const Goal& goal, const SearchOptions& options, const Progress& progress,
                    const FindingsSoFar& so_far) {
    check_goal(goal);
    MachineSearch search(goal, options);
    std::vector<Candidate> shown;
    constexpr double last_stretch = 0.95;
    // The first rounds are short, so that there is soon something to see.
    for (double spent = 0, round = 0.1; spent < options.effort; spent += round, round = std::min(2 * round, 0.5)) {
        round = std::min(round, options.effort - spent);
        const auto share = [&](double part) { return last_stretch * (spent + part * round) / options.effort; };
        search.explore_for(round, stretch_of(progress, share(0), share(0.9)));
        search.finish_prospects(stretch_of(progress, share(0.9), share(1)));
        if (!so_far)
            continue;
        const Findings findings = search.findings();
        if (!std::ranges::equal(findings.candidates, shown, {}, &Candidate::key, &Candidate::key))
            so_far(findings);
        shown = findings.candidates;
    }
    search.perfect_finalists(static_cast<int>(std::clamp(30 * options.effort, 10.0, 1000.0)),
                             stretch_of(progress, last_stretch, 1));
    Findings findings = search.findings();
    if (findings.candidates.empty())
        throw Error(tr("No machine was found that meets the wishes. Allow longer links, a larger region or a smaller "
                       "transmission angle."));
    return findings;
}

} // namespace mw
