// Writes a figure or a mechanism, with its motion, as a binary glTF file for a game engine.
#pragma once

#include "view/export/export.h"

namespace mw {

/// Throws Error.
Exported export_gltf(const Setup& setup, const Path& path, const Progress& progress = {});

} // namespace mw
