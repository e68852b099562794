// Checks a document's tree for what the reader would pass over: unknown names, misplaced items and repeats.
#pragma once

#include "doc/format/tree.h"
#include "doc/format/warnings.h"

namespace mw {

/// Warns of all that is ignored if the tree is read as it stands. Returns whether `mended` would change anything.
bool proofread(const Node& root, Warnings& warnings);

/// The tree as it seems to be meant, with a warning for each change and for what is still ignored.
Node mended(const Node& root, Warnings& warnings);

} // namespace mw
