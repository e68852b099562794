// A chart, or the polygons of a pose, as a file.
#pragma once

#include "doc/system/strings.h"
#include "model/analysis/polygons.h"
#include "view/plot/chart.h"

namespace mw {

/// By the path's extension: png, svg, or else CSV in the chart's units. The CSV has a byte order mark and CRLF, which
/// Excel needs to read Chinese names, and an empty cell for a value that is undetermined. Throws Error.
void export_chart(const Chart& chart, const Path& path);
/// As SVG if the path's extension says so, and else as PNG. Throws Error.
void export_polygons(const Polygons& polygons, LengthUnit lengths, const Path& path);

} // namespace mw
