// How far a script has got and what it has set, as plain data that a file can hold.
#pragma once

#include "model/core/id.h"
#include "model/core/plane.h"

#include <vector>

namespace mw {

/// The place in one list of blocks.
struct LevelState {
    int next = 0;
    /// Negative for "forever".
    int rounds_left = 0;
    double round_began = 0;

    bool operator==(const LevelState&) const = default;
};

struct ThreadState {
    int stack = 0;
    /// From the stack itself inwards, through the loops that it is in.
    std::vector<LevelState> levels;
    double clock = 0;
    /// The block that it took last lasts until `clock`, and started from these values. A "wait until" lasts for as
    /// long as it has to, and started with this sign of the difference between its sides.
    bool is_timed = false;
    Vec2 from;

    bool operator==(const ThreadState&) const = default;
};

/// What the formulas of a stack's timed block gave when that began.
struct GoalState {
    int stack = 0;
    Vec2 to;
    double seconds = 0;

    bool operator==(const GoalState&) const = default;
};

/// A value that stays as a block has set it.
struct Command {
    enum class Kind {
        speed,
        force,
        visible,
        display,
        bend,
        angle,
        scale,
        shift,
        sway,
        clip,
        clip_on_top,
        fade_in,
        fade_out,
        clip_speed,
        carried,
        walked,
        faces_left,
        parameter
    };

    Kind kind = Kind::speed;
    Id target;
    /// A single number is its x. The sway has its amplitude and frequency, and a clip the time when it began. A fade is
    /// of the clip before it, and has its start and its length.
    Vec2 value;

    bool operator==(const Command&) const = default;
};

struct ScriptState {
    bool stopped = false;
    std::vector<ThreadState> threads;
    std::vector<Command> commands;
    std::vector<GoalState> goals;

    bool operator==(const ScriptState&) const = default;
};

} // namespace mw
