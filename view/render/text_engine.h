// The platform's own text engine, which finds a font for Chinese names where Cairo's does not. It is called directly,
// since wxWidgets' fonts and bitmaps belong to the window's thread. It needs no display.
#pragma once

#include "doc/image/pixels.h"
#include "model/core/plane.h"

#include <string>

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

private:
    struct Platform;
    std::unique_ptr<Platform> platform_;
};

} // namespace mw
