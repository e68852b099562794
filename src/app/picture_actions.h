// Brings pictures into the scene in front: from files, and from the clipboard.
#pragma once

#include "doc/system/strings.h"
#include "model/core/plane.h"

#include <optional>
#include <vector>

namespace mw {

class MainFrame;

void add_picture_actions(MainFrame& frame);

/// They go to the part at `at` on the canvas, or with no place to the one that is selected.
void add_picture_files(MainFrame& frame, const std::vector<Path>& paths, std::optional<Vec2> at);
/// `bytes` are the content of a picture's file.
void add_pasted_image(MainFrame& frame, const std::string& bytes);

} // namespace mw
