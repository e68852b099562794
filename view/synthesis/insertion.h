// Puts a machine that was found into the user's scene, in the place of the one that was found before.
#pragma once

#include "view/synthesis/preview.h"

namespace mw {

/// One of these parts that is locked or scripted, or another object, but for `owner`, that is built on them. Null if
/// there is none.
const Object* obstacle_to_removal(const Scene& scene, std::span<const Id> parts, Id owner);

/// Notes, within the same edit, the ids that a machine's objects were given, in their order.
using MachineRecord = std::function<void(Scene&, const std::vector<Id>&)>;

/// Adds the card's machine as one undo step, under translated names that are free; then frames it and plays. The
/// `earlier` parts go, unless there is an obstacle or `figure` follows them, and the user is told which. Returns false
/// if the edit is refused.
bool choose_machine(Editor& editor, Preview& preview, const Scene& figure, const Card& card, std::vector<Id> earlier,
                    Id owner, const MachineRecord& record);

} // namespace mw
