// The platform's own text engine, which finds a font for Chinese names where Cairo's does not. It is called directly,
// since wxWidgets' fonts and bitmaps belong to the window's thread. It needs no display.
#pragma once

#include "doc/image/pixels.h"
#include "model/core/plane.h"

#include <string>

struct _cairo; // NOLINT(bugprone-reserved-identifier)

namespace mw {

/// For one thread at a time, which may be any. Text is UTF-8, and its size is in the platform's pixels.
class TextEngine {
public:
    TextEngine();
    ~TextEngine();

    /// In whole pixels.
    Vec2 extent(const std::string& text, double size);
    /// Draws in white on the black of `pixels`, one pixel in from the left. Alpha is left undefined.
    void draw(const std::string& text, double size, Pixels& pixels);
    /// Writes characters in the context's colour, centred in height on its origin, with the share `anchor` of their
    /// width left of it. Returns false where the platform cannot.
    bool write(_cairo* context, const std::string& text, double size, double anchor);

private:
    struct Platform;
    std::unique_ptr<Platform> platform_;
};

} // namespace mw
