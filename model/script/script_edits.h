// Edits to a script, by path.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Null if there is no block there.
const Block* block_at(const Script& script, const BlockPath& path);
Block* block_at(Script& script, const BlockPath& path);

/// Takes out a block with its body; with `and_below`, also those after it. An emptied stack stays until `tidy`, so
/// that other paths still hold.
std::vector<Block> take_blocks(Script& script, const BlockPath& path, bool and_below);
/// Inserts blocks so that the first has this path.
void put_blocks(Script& script, const BlockPath& path, const std::vector<Block>& blocks);
void tidy(Script& script);

/// The block's defaults, acting on the preferred object if it can, and otherwise on the first that it can.
Block new_block(const Scene& scene, BlockKind kind, Id preferred = {});

/// A short script that does something worth seeing with this scene.
Stack example_script(const Scene& scene, Mode mode);

} // namespace mw
