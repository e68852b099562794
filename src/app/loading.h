// Reads a file for the window.
#pragma once

#include "doc/format/project_file.h"
#include "view/views/scene_view.h"

namespace mw {

/// With a progress bar, if it takes long. Throws Error, or Cancelled if the user says so.
Loaded load_showing_progress(const Path& path, Mode mode);

/// Puts each in the log, and leaves them all, as far as they fit, in the status bar after `summary`.
void tell_warnings(ViewHost& host, const std::string& summary, const std::vector<std::string>& warnings);

} // namespace mw
