// Reads a path from a CSV, SVG or DXF file.
#pragma once

#include "doc/system/strings.h"
#include "model/core/units.h"
#include "model/parts/path.h"

namespace mw {

inline constexpr size_t most_path_bytes = size_t{64} << 20U;

struct ImportedPath {
    /// In metres, in the file's own coordinates. A CSV's is closed, has just its rows as points with no line between
    /// them, and has crank angles if the file has.
    PenPath path;
    std::vector<std::string> warnings;
    /// How many the file has to choose from.
    size_t shapes = 1;
    /// For the outline of a part: a drawing's largest closed shape, and then those inside it. Empty if it has none.
    std::vector<std::vector<Vec2>> edges;
};

/// It goes by content. `unit` is that of numbers for which the file names none. Of several shapes it takes the longest.
/// Throws Error, naming the cause and its place in the file.
ImportedPath read_path(std::string_view bytes, LengthUnit unit);
/// The message of an Error names the file too.
ImportedPath load_path(const Path& file, LengthUnit unit);

} // namespace mw
