// A scene's script: stacks of blocks, as plain data. model/script/ describes and runs them.
#pragma once

#include "model/core/easing.h"
#include "model/core/id.h"

#include <array>
#include <string>
#include <vector>

namespace mw {

enum class BlockKind {
    when_run,
    when_key,
    wait,
    repeat,
    forever,
    stop,
    display,
    show,
    set_speed,
    turn_part,
    apply_force,
    clear_traces,
    rotate_to,
    scale_to,
    move_to,
    turn_bone,
    set_sway,
    reset_pose,
    play_clip,
    if_then,
    otherwise,
    wait_until,
    slide_part,
    move_by,
    face,
    clip_speed,
    fade_to_clip,
    play_on_top,
    stop_clip,
    set_parameter,
    set_pad,
};

enum class Display { all, parts, images };
enum class Relation { above, below, equal };

/// Which members count, and what they mean, depends on the kind; the table of block types says.
struct Block {
    BlockKind kind = BlockKind::wait;
    /// Nothing once its part has been deleted.
    Id target;
    double first = 0;
    double second = 0;
    double seconds = 1;
    int count = 0;
    int choice = 0;
    Easing easing = Easing::smooth;
    std::vector<Block> body;
    /// By the place of an input: the formula that stands in for its number if it is not empty, or a side of a
    /// condition.
    std::array<std::string, 4> formulas;

    bool operator==(const Block&) const = default;
};

struct Stack {
    /// Its place in the editor, in pixels.
    int x = 0;
    int y = 0;
    std::vector<Block> blocks;

    bool operator==(const Stack&) const = default;
};

using Script = std::vector<Stack>;

/// A stack's index, then a block's index in it, then indices within bodies.
using BlockPath = std::vector<size_t>;

/// Calls `visit` for every block, with its depth from 1.
template <class Blocks, class Visit>
void for_each_block(Blocks& blocks, const Visit& visit, size_t depth = 1) {
    for (auto& block : blocks) {
        visit(block, depth);
        for_each_block(block.body, visit, depth + 1);
    }
}

} // namespace mw
