// The reader of each format of path, and what they share. They take UTF-8 whose lines end in a line feed, and the size
// in metres of a unit that the file does not name.
#pragma once

#include "doc/import/paths/path_files.h"

namespace mw {

ImportedPath read_csv_path(std::string_view text, double unit);
ImportedPath read_svg_path(std::string_view text, double unit);
bool is_dxf(std::string_view text);
ImportedPath read_dxf_path(std::string_view text, double unit);

/// Takes the first line off `text`.
std::string_view take_line(std::string_view& text);
/// These are phrases for an Error.
std::string not_a_number(std::string_view text);
std::string too_far_out();
bool is_within_reach(Vec2 point);

} // namespace mw
