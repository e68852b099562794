// Text on the canvas, an arrow, or both.
#pragma once

#include "model/parts/base/spot.h"

namespace mw {

struct Note {
    static constexpr Trait traits = Trait::of_mechanism | Trait::remark;
    static Definition<Note> definition();

    std::string text;
    /// The left end of the middle of its first line. An arrow without text starts here.
    Vec2 position;
    /// Of its font, unless it is a title.
    double size = 0.006;
    bool is_title = false;
    bool has_arrow = false;
    Spot tip;

    bool operator==(const Note&) const = default;
    double font_size() const { return is_title ? 1.7 * size : size; }
};

} // namespace mw
