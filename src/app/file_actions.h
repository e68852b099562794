// The actions that reach outside the program: files, the clipboard, and what is dropped on the window.
#pragma once

#include "doc/system/strings.h"
#include "model/core/plane.h"

#include <optional>

namespace mw {

class MainFrame;

void add_file_actions(MainFrame& frame);
void add_export_actions(MainFrame& frame);
void add_build_action(MainFrame& frame);
void add_print_action(MainFrame& frame);
void add_note_action(MainFrame& frame);
void add_help_actions(MainFrame& frame);
void add_clipboard_actions(MainFrame& frame);

/// Opens File > Print with the pieces of the kit.
void print_kit_pieces(MainFrame& frame);

/// Takes picture files, SVG or pixels from the clipboard. Returns whether it had any.
bool paste_pictures(MainFrame& frame);

void accept_dropped_files(MainFrame& frame);
/// Images go to the part at `at` on the canvas, layered drawings into the L2D scene, paths into the mechanism, and
/// anything else is opened.
void drop_files(MainFrame& frame, const std::vector<Path>& paths, std::optional<Vec2> at);

} // namespace mw
