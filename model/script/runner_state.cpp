// Takes down how far a script has got, and goes on from there.
#include "model/script/runner.h"

#include "model/core/error.h"

namespace mw {
namespace {

void expect_to_fit(bool fits) {
    if (!fits)
        throw Error(tr("the saved state does not fit the scene"));
}

void note_overrides(const FigureOverrides& figure, std::vector<Command>& commands) {
    using enum Command::Kind;
    for (const auto& [bone, value] : figure.bones)
        commands.push_back({bend, bone, {value}});
    if (figure.angle)
        commands.push_back({angle, {}, {*figure.angle}});
    if (figure.scale)
        commands.push_back({scale, {}, {*figure.scale}});
    if (figure.shift)
        commands.push_back({shift, {}, *figure.shift});
    if (figure.sway_amplitude && figure.sway_frequency)
        commands.push_back({sway, {}, {*figure.sway_amplitude, *figure.sway_frequency}});
    if (figure.clip)
        commands.push_back({clip, figure.clip, {figure.clip_start}});
}

} // namespace

ScriptState Runner::state(const Figure& figure) const {
    ScriptState state{stopped_};
    for (const Thread& thread : threads_) {
        if (thread.levels.empty())
            continue;
        ThreadState& saved = state.threads.emplace_back(
            ThreadState{static_cast<int>(thread.stack), {}, thread.clock, thread.timed != nullptr, thread.from});
        for (const Level& level : thread.levels)
            saved.levels.push_back(
                {static_cast<int>(level.index), static_cast<int>(level.rounds_left), level.round_began});
        if (thread.timed != nullptr && !thread.is_watching() && thread.timed->formulas != Block().formulas)
            state.goals.push_back({saved.stack, thread.to, thread.seconds});
    }
    for (const auto& [part, speed] : speeds_)
        state.commands.push_back({Command::Kind::speed, part, {speed}});
    for (const auto& [part, force] : forces_)
        state.commands.push_back({Command::Kind::force, part, force});
    for (const auto& [part, is_visible] : visible)
        state.commands.push_back({Command::Kind::visible, part, {is_visible ? 1.0 : 0.0}});
    if (display)
        state.commands.push_back({Command::Kind::display, {}, {static_cast<double>(*display)}});
    note_overrides(figure.overrides, state.commands);
    return state;
}

void Runner::resume(const ScriptState& state, double time, Stage stage) {
    started_ = true;
    stopped_ = state.stopped;
    for (const ThreadState& thread : state.threads) {
        expect_to_fit(thread.clock > time - 1e-6); // or it would have all that time to make up
        Thread& resumed = threads_.emplace_back(thread_from(thread));
        if (const auto goal = std::ranges::find(state.goals, thread.stack, &GoalState::stack);
            goal != state.goals.end()) {
            resumed.to = goal->to;
            resumed.seconds = goal->seconds;
        }
    }
    for (const Command& command : state.commands)
        obey(command, stage.figure.overrides);
    restore(stage.machine);
}

Runner::Thread Runner::thread_from(const ThreadState& state) const {
    expect_to_fit(state.stack >= 0 && state.stack < std::ssize(*script_));
    Thread thread{.stack = static_cast<size_t>(state.stack), .clock = state.clock, .from = state.from};
    const Block* taken = nullptr;
    for (const LevelState& level : state.levels) {
        expect_to_fit(thread.levels.empty() || taken != nullptr);
        const std::vector<Block>& blocks = taken != nullptr ? taken->body : (*script_)[thread.stack].blocks;
        expect_to_fit(level.next >= 0 && level.next <= std::ssize(blocks));
        const auto next = static_cast<size_t>(level.next);
        thread.levels.push_back({&blocks, next, level.rounds_left, level.round_began});
        taken = next > 0 ? &blocks[next - 1] : nullptr;
    }
    thread.timed = state.is_timed ? taken : nullptr;
    if (thread.timed != nullptr) {
        thread.to = {taken->first, taken->second};
        thread.seconds = taken->seconds;
    }
    return thread;
}

void Runner::obey(const Command& command, FigureOverrides& figure) {
    const Vec2 value = command.value;
    switch (command.kind) {
    case Command::Kind::speed:
        speeds_[command.target] = value.x;
        break;
    case Command::Kind::force:
        forces_[command.target] = value;
        break;
    case Command::Kind::visible:
        visible[command.target] = value.x != 0;
        break;
    case Command::Kind::display:
        display = static_cast<Display>(std::lround(std::clamp(value.x, 0.0, static_cast<double>(Display::images))));
        break;
    case Command::Kind::bend:
        figure.bones[command.target] = value.x;
        break;
    case Command::Kind::angle:
        figure.angle = value.x;
        break;
    case Command::Kind::scale:
        figure.scale = std::clamp(value.x, range::figure_scale.low, range::figure_scale.high);
        break;
    case Command::Kind::shift:
        figure.shift = value;
        break;
    case Command::Kind::sway:
        figure.sway_amplitude = value.x;
        figure.sway_frequency = value.y;
        break;
    case Command::Kind::clip:
        figure.clip = command.target;
        figure.clip_start = value.x;
        break;
    }
}

} // namespace mw
