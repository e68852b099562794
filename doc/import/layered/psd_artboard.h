// A Photoshop artboard: a group with a background, and edges that its layers end at.
#pragma once

#include "doc/import/layered/psd_file.h"

#include <optional>

namespace mw::psd {

struct Artboard {
    /// Either is missing if the file has it in a form that is not known.
    std::optional<PixelRect> rect;
    std::optional<Colour> background;
};

/// Nothing for any other record.
std::optional<Artboard> artboard_of(const LayerRecord& record);

} // namespace mw::psd
