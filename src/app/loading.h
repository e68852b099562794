// Reads a file for the window.
#pragma once

#include "doc/file/project_file.h"
#include "view/views/scene_view.h"

namespace mw {

/// With its pictures decoded too, so that the window need not. Throws Error.
Loaded load_to_show(const Path& path, Mode mode, const Progress& progress);

/// Puts each in the log, and leaves the first in the status bar after `summary`.
void tell_warnings(ViewHost& host, const std::string& summary, const std::vector<std::string>& warnings);

} // namespace mw
