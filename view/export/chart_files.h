// A chart as a file.
#pragma once

#include "doc/system/strings.h"
#include "view/plot/chart.h"

namespace mw {

/// By the path's extension: png, svg, or else CSV in the chart's units. The CSV has a byte order mark and CRLF, which
/// Excel needs to read Chinese names, and an empty cell for a value that is undetermined. Throws Error.
void export_chart(const Chart& chart, const Path& path);

} // namespace mw
