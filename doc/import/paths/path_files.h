// Reads a path from a CSV, SVG or DXF file.
#pragma once

#include "model/core/units.h"
#include "model/parts/path.h"

namespace mw {

struct ImportedPath {
    /// In metres, in the file's own coordinates. A CSV's is closed, and has crank angles if the file has.
    PenPath path;
    std::vector<std::string> warnings;
};

/// It goes by content. `unit` is that of numbers for which the file names none. Of several shapes it takes the longest.
/// Throws Error, naming the cause and its place in the file.
ImportedPath read_path(std::string bytes, LengthUnit unit);

} // namespace mw
