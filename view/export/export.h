// Writes a scene as a picture, an animation, a sprite sheet or parts to cut. It needs no display.
#pragma once

#include "doc/system/strings.h"
#include "model/core/parallel.h"
#include "model/sim/setup.h"
#include "view/export/cutting.h"

namespace mw {

struct SheetLayout {
    /// Its index has the frames by name, with pivots and animations, and not as a plain list.
    bool is_atlas = false;
    /// Each frame is cut down to what is painted.
    bool trims = false;
    /// Empty pixels between the frames.
    int padding = 0;
};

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
    /// Traces are those of a whole cycle from the first frame on, instead of growing as the scene plays.
    bool whole_traces = false;
    /// The format. If it is empty, the path's extension says.
    std::string extension;
    /// A scene's export frame is what is shown, and may give the width and the height too.
    bool uses_frame = true;
    bool takes_size_of_frame = false;
    /// For a sheet: those that it has in place of the setup's one.
    std::vector<Ref<Clip>> clips;
    SheetLayout layout;
};

/// The extensions that a kind of export can have.
std::vector<std::string> extensions_for(ExportOptions::Kind kind);

/// The most frames a second that a format can have.
double highest_rate(const std::string& extension);
bool can_be_transparent(const std::string& extension);
/// Whether it needs no other program, or that is installed.
bool is_available(const std::string& extension);

/// Throws the Error that an export would, as far as that is known without running the scene. `options` must have its
/// extension.
void check_export(const Setup& setup, const ExportOptions& options);

struct Exported {
    bool cancelled = false;
    /// What the user should know about the result.
    std::vector<std::string> warnings;
};

/// Runs the scene from its start. Throws Error.
Exported export_scene(const Setup& setup, const Path& path, ExportOptions options, const Progress& progress = {});

} // namespace mw
