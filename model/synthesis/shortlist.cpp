#include "model/synthesis/shortlist.h"

namespace mw {
namespace {

bool are_near_twins(const Candidate& a, const Candidate& b) {
    const auto near = [](double x, double y) { return std::abs(x - y) <= 0.15 * std::max(x, y); };
    return a.title == b.title && near(a.misfit.rms, b.misfit.rms) && near(a.longest_link, b.longest_link) &&
           near(norm(a.reach.size()), norm(b.reach.size()));
}

} // namespace

std::vector<Candidate> shortlist(std::vector<RankedCandidate> ranked) {
    std::ranges::stable_sort(ranked, {}, &RankedCandidate::rank);
    for (auto entry = ranked.begin(); entry != ranked.end(); ++entry) {
        const auto is_twin = [&](const RankedCandidate& other) {
            return are_near_twins(*other.candidate, *entry->candidate);
        };
        if (!entry->is_sure && std::any_of(ranked.begin(), entry, is_twin))
            entry->rank *= 4;
    }
    std::ranges::stable_sort(ranked, {}, &RankedCandidate::rank);

    auto room =
        static_cast<std::ptrdiff_t>(most_candidates) - std::ranges::count(ranked, true, &RankedCandidate::is_sure);
    std::vector<Candidate> offered;
    for (const RankedCandidate& entry : ranked)
        if (entry.is_sure || room-- > 0)
            offered.push_back(*entry.candidate);
    return offered;
}

} // namespace mw
