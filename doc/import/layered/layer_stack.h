// What the readers of layered files have in common: a tree of layers, and turning that into pictures.
#pragma once

#include "doc/image/pixels.h"
#include "model/core/parallel.h"
#include "model/edit/artwork.h"

#include <atomic>

namespace mw {

/// Pixels from `left` and `top` up to but not including `right` and `bottom`, with y down.
struct PixelRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const PixelRect&) const = default;
    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool empty() const { return right <= left || bottom <= top; }
    size_t area() const { return empty() ? 0 : static_cast<size_t>(width()) * static_cast<size_t>(height()); }
    PixelRect within(const PixelRect& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    void add(const PixelRect& other) {
        if (!other.empty())
            *this = empty() ? other
                            : PixelRect{std::min(left, other.left), std::min(top, other.top),
                                        std::max(right, other.right), std::max(bottom, other.bottom)};
    }
};

/// The part of a layer that is on the canvas and not transparent.
struct LayerPixels {
    PixelRect rect;
    Pixels pixels;
    /// It had more beyond the canvas.
    bool was_cut = false;

    /// Multiplies each pixel by `share(x, y)` / 255, with x and y on the canvas.
    template <class Share>
    void mask(const Share& share) {
        for (int y = 0; y < pixels.height; ++y)
            for (int x = 0; x < pixels.width; ++x)
                if (const uint32_t part = share(rect.left + x, rect.top + y); part != 255)
                    pixels.at(x, y) = scaled(pixels.at(x, y), part);
    }
    /// 0 outside `rect`.
    uint32_t alpha_at(int x, int y) const {
        return x < rect.left || x >= rect.right || y < rect.top || y >= rect.bottom
                   ? 0
                   : pixels.at(x - rect.left, y - rect.top) >> 24U;
    }

private:
    static uint32_t scaled(uint32_t pixel, uint32_t part);
};

/// Counts the memory that a file's layers take, across threads.
class PixelBudget {
public:
    /// Throws Error once they come to more than a file may unpack to.
    void spend(size_t bytes);

private:
    std::atomic<size_t> spent_ = 0;
};

struct StackNode {
    std::string name;
    double opacity = 1;
    bool visible = true;
    /// It shows only where the nearest layer below that is not clipped does.
    bool clipped = false;
    /// Translated names of what it has that cannot be shown.
    std::vector<std::string> lacks;
    /// Null for a group. It runs on any thread.
    std::function<LayerPixels(PixelBudget&)> decode;
    /// Applies its masks to itself or to a layer within it; null if it has none.
    std::function<void(LayerPixels&)> apply_masks;
    /// The bottom one first.
    std::vector<StackNode> children;
};

/// Throws Error unless an image may have this size.
void check_canvas(double width, double height);

/// Decodes and encodes every layer. Adds a sentence to `warnings` for each thing that is left out or will look
/// different.
Artwork flatten_stack(const StackNode& root, const PixelRect& canvas, std::vector<std::string>& warnings,
                      const Progress& progress);

} // namespace mw
