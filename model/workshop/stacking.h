// Gives things layers, as few as possible, under rules of the form "these are all below those, or all above".
//
// It is a search over which way each rule goes. A table of the least difference between every two layers shows at once
// when one way has become impossible. The effort is counted and not timed, so the answer is the same on any machine.
#pragma once

#include "model/core/progress.h"

#include <optional>
#include <vector>

namespace mw {

struct StackingRule {
    std::vector<size_t> these;
    std::vector<size_t> those;
    /// The least difference of their layers.
    int gap = 1;
};

struct StackingProblem {
    /// One for each thing. Those without one go in layer 1 or above.
    std::vector<std::optional<int>> pinned;
    std::vector<StackingRule> rules;
    /// Sets of things that probably stack in this order, from the lowest up. It is tried first.
    std::vector<std::vector<size_t>> likely_order;
};

struct Stacking {
    std::vector<int> layers;
    /// Or else the effort ran out first.
    bool is_least = false;

    int height() const;
};

/// Any that keeps the rules. Nothing if there is none, or none was found.
std::optional<Stacking> any_stacking(const StackingProblem& problem, const Progress& progress = {});
/// The lowest that can be found, going on from one that keeps the rules.
Stacking lowest_stacking(const StackingProblem& problem, Stacking known, const Progress& progress = {});
/// The places of rules that cannot all be kept, none of which could be spared, with earlier ones preferred. None
/// if that could not be shown.
std::vector<size_t> rules_at_fault(const StackingProblem& problem, const Progress& progress = {});
bool is_kept(const StackingRule& rule, const std::vector<int>& layers);

} // namespace mw
