// Writes a scene as a picture, an animation, a sprite sheet or parts to cut. It needs no display.
#pragma once

#include "doc/system/parallel.h"
#include "doc/system/strings.h"
#include "model/sim/setup.h"
#include "view/export/cutting.h"

namespace mw {

struct ExportOptions {
    enum class Kind { picture, animation, parts, sheet };

    Kind kind = Kind::picture;
    /// For a sprite sheet, of each frame.
    int width = 800;
    int height = 600;
    /// Of a picture, or of an animation's first frame.
    double time = 0;
    /// Nothing means one cycle, or all of a clip.
    std::optional<double> duration;
    double rate = 25;
    Display display = Display::all;
    Colour background = rgb(0xffffff);
    bool names = false;
    bool dimensions = false;
    CuttingOptions cutting;
};

/// The extensions that a kind of export can have.
std::vector<std::string> extensions_for(ExportOptions::Kind kind);

struct Exported {
    bool cancelled = false;
    /// What the user should know about the result.
    std::vector<std::string> warnings;
};

/// The format is that of the path's extension. Throws Error.
Exported export_scene(const Setup& setup, const Path& path, const ExportOptions& options,
                      const Progress& progress = {});

} // namespace mw
