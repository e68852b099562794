// The structure of a Photoshop file, PSD or PSB. Nothing is decoded; it all refers to the file's bytes.
#pragma once

#include "doc/import/layered/layer_stack.h"

#include <map>

namespace mw::psd {

enum class ColourMode { bitmap, grey, indexed, rgb, cmyk, multichannel = 7, duotone, lab };

struct Header {
    /// A PSB, whose lengths are twice as wide.
    bool large = false;
    int channels = 0;
    PixelRect canvas;
    /// Bytes for each sample.
    size_t depth = 1;
    ColourMode mode = ColourMode::rgb;
    std::string_view palette;
    /// The palette's entry that is transparent, or -1.
    int clear_index = -1;

    int colour_channels() const {
        return mode == ColourMode::cmyk ? 4 : mode == ColourMode::rgb || mode == ColourMode::lab ? 3 : 1;
    }
};

/// Rows of samples, packed.
struct Plane {
    uint32_t compression = 0;
    std::string_view data;
    PixelRect rect;
    /// The flattened image has all its channels in one run of rows, with so many rows before this one and in all.
    size_t rows_before = 0;
    size_t rows_in_all = 0;
};

struct Mask {
    Plane plane;
    /// Beyond the plane.
    uint8_t outside = 255;
    uint8_t density = 255;
    /// It is a vector mask as pixels, and has any painted mask of the layer in it too.
    bool rendered = false;
};

struct LayerRecord {
    enum class Role { layer, group_top, group_bottom };

    std::string name;
    Role role = Role::layer;
    PixelRect rect;
    std::string_view blend_mode = "norm";
    double opacity = 1;
    bool visible = true;
    bool clipped = false;
    bool has_blend_ranges = false;
    bool has_feather = false;
    /// Of its vector mask, whether or not that is among `masks`.
    uint8_t vector_density = 255;
    /// By channel: 0 and up for colours, -1 for transparency.
    std::map<int, Plane> planes;
    /// Those that are switched on.
    std::vector<Mask> masks;
    /// Further blocks, by their four-letter keys.
    std::map<std::string_view, std::string_view> extras;
};

struct File {
    Header header;
    /// The bottom one first. A file with no layers gets one of its flattened image.
    std::vector<LayerRecord> records;
};

/// Throws Error.
File parse(std::string_view bytes);

} // namespace mw::psd
