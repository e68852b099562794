// Projects in files. Readers go by a file's content, never by its extension. Faults are thrown as Error.
#pragma once

#include "doc/system/strings.h"
#include "model/scene/scene.h"

namespace mw {

inline constexpr const char* mime_type = "application/x-mechdoc";

enum class Format { mechdoc, xml, json };

struct Loaded {
    Project project;
    /// Nothing for another program's format.
    std::optional<Format> format;
    /// What could not be carried over, one sentence each.
    std::vector<std::string> warnings;
    /// Of the file's bytes, to tell later whether it has changed.
    size_t fingerprint = 0;
};

/// `mode` is the scene that takes a file which names none.
Loaded read_project(std::string bytes, Mode mode);
/// The message of an Error names the file too.
Loaded load_project(const Path& path, Mode mode);

std::string project_bytes(const Project& project, Format format);
void save_project(const Project& project, const Path& path, Format format);
/// By the extension, in either case.
std::optional<Format> format_for(const Path& path);

} // namespace mw
