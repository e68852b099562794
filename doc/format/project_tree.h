// A project as a tree, and back. The property tables decide what is in it.
#pragma once

#include "doc/format/archive.h"
#include "doc/format/tree.h"
#include "doc/format/warnings.h"
#include "model/scene/scene.h"

namespace mw {

/// The newest. It is raised whenever an older program could not read a file whole, and `tests/data/format-N.*` keeps a
/// file of each.
inline constexpr int format_version = 2;
inline constexpr const char* root_kind = "mechwright";

/// It has the oldest version that can hold the project, so that older programs open it if they can.
/// Images are embedded, unless `files` is given: then they are listed there, and point into the project.
Node project_tree(const Project& project, std::vector<ArchiveEntry>* files = nullptr);

/// The result is valid; anything else is an Error with the object and the line. Whatever is ignored, guessed or
/// doubtful is put in `warnings`. Images may be among `files`.
Project read_project_tree(const Node& root, Warnings& warnings, const Archive& files = {});

} // namespace mw
