// Works out the formulas and conditions of blocks on the running machine.
#include "model/script/runner.h"

#include "model/script/block_formulas.h"
#include "model/script/block_types.h"

namespace mw {
namespace {

/// Finding the moment of a condition is costly, so the end of such a wait counts as this many blocks.
constexpr int blocks_for_waking = 100;

} // namespace

void Runner::compile_formulas(const Machine& machine) {
    auto formulas = std::make_shared<std::map<std::string, LiveFormula>>();
    for (const Stack& stack : *script_)
        for_each_block(stack.blocks, [&](const Block& block, size_t) {
            for (const std::string& text : block.formulas)
                if (!text.empty())
                    formulas->try_emplace(text, machine, text);
        });
    formulas_ = std::move(formulas);
}

Block Runner::worked_out(const Block& block, const Machine& machine, double time) const {
    Block now{block.kind,    block.target, block.first,  block.second,
              block.seconds, block.count,  block.choice, block.easing};
    for (size_t i = 0; i < block.formulas.size() && !has_condition(block); ++i) {
        if (block.formulas[i].empty())
            continue;
        const Property<Block>& input = type_of(block).inputs[i];
        const double given = formulas_->at(block.formulas[i])(machine, time);
        const double value = std::clamp(std::isfinite(given) ? given : 0, input.limits.low, input.limits.high);
        input.set(now, input.type == ValueType::integer ? Value(static_cast<int>(std::lround(value))) : Value(value));
    }
    return now;
}

double Runner::difference(const Block& block, const Machine& machine, double time) const {
    const double left = formulas_->at(block.formulas[left_side])(machine, time);
    const double right = formulas_->at(block.formulas[right_side])(machine, time);
    return std::abs(left - right) < 1e-12 * std::max(std::abs(right), 1.0) ? 0 : left - right;
}

bool Runner::holds(const Block& block, const Machine& machine, double time, double earlier) const {
    const double now = difference(block, machine, time);
    const auto relation = static_cast<Relation>(block.choice);
    if (relation == Relation::equal)
        return now == 0 || now * earlier < 0;
    return relation == Relation::above ? now > 0 : now < 0;
}

bool Runner::is_watching() const {
    return std::ranges::any_of(threads_, &Thread::is_watching);
}

bool Runner::would_wake(const Machine& machine, double time) const {
    return std::ranges::any_of(threads_, [&](const Thread& thread) {
        return thread.is_watching() && holds(*thread.timed, machine, time, thread.from.x);
    });
}

bool Runner::wake(const Machine& machine, double time) {
    bool any = false;
    for (Thread& thread : threads_) {
        if (!thread.is_watching())
            continue;
        thread.clock = time;
        if (!holds(*thread.timed, machine, time, thread.from.x))
            continue;
        thread.timed = nullptr;
        thread.budget -= blocks_for_waking;
        any = true;
    }
    return any;
}

} // namespace mw
