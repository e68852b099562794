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
    for (const Playing& own : figure.clips.playing) {
        commands.push_back({own.on_top ? clip_on_top : clip, own.clip, {own.start}});
        if (own.fade_in > 0)
            commands.push_back({fade_in, own.clip, {own.began, own.fade_in}});
        if (own.stopped)
            commands.push_back({fade_out, own.clip, {*own.stopped, own.fade_out}});
    }
    for (const auto& [id, factor] : figure.clips.speeds)
        commands.push_back({clip_speed, id, {factor}});
    for (const auto& [id, value] : figure.parameters)
        commands.push_back({parameter, id, value});
    if (figure.carried != Vec2{})
        commands.push_back({carried, {}, figure.carried});
    if (figure.walked != 0)
        commands.push_back({walked, {}, {figure.walked}});
    if (figure.faces_left)
        commands.push_back({faces_left, {}, {1}});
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
    case Command::Kind::clip_on_top:
        figure.clips.playing.push_back({command.target, value.x, command.kind == Command::Kind::clip_on_top});
        break;
    case Command::Kind::fade_in:
        expect_to_fit(!figure.clips.playing.empty());
        figure.clips.playing.back().began = value.x;
        figure.clips.playing.back().fade_in = value.y;
        break;
    case Command::Kind::fade_out:
        expect_to_fit(!figure.clips.playing.empty());
        figure.clips.playing.back().stopped = value.x;
        figure.clips.playing.back().fade_out = value.y;
        break;
    case Command::Kind::clip_speed:
        figure.clips.speeds[command.target] = std::clamp(value.x, 0.01, 100.0);
        break;
    case Command::Kind::parameter:
        figure.parameters[command.target] = value;
        break;
    case Command::Kind::carried:
        figure.carried = value;
        break;
    case Command::Kind::walked:
        figure.walked = value.x;
        break;
    case Command::Kind::faces_left:
        figure.faces_left = value.x != 0;
        break;
    }
}

} // namespace mw
