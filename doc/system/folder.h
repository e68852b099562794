// Writes a set of files into a folder: all of them, or none.
#pragma once

#include "doc/system/strings.h"
#include "model/core/progress.h"

namespace mw {

struct FolderEntry {
    /// Relative to the folder.
    Path name;
    std::string bytes;
};

/// It makes the folders that are missing. A failure or a cancel leaves everything as it was, and throws.
void write_folder(const Path& folder, const std::vector<FolderEntry>& entries, const Progress& progress = {});
/// The text as a name that every system allows, without an extension.
std::string portable_name(std::string_view text);

} // namespace mw
