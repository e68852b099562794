#include "doc/image/pixel_cache.h"

#include "doc/image/pixel_store.h"
#include "model/core/error.h"
#include "model/core/limits.h"
#include "model/core/text.h"

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

PixelStore& pixel_cache() {
    static PixelStore cache(limits::decoded_bytes);
    return cache;
}

/// Grey, and crossed out.
SharedPixels placeholder() {
    static const SharedPixels shared = [] {
        constexpr int side = 128;
        Pixels pixels(side, side);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                pixels.at(x, y) =
                    premultiplied(rgb(std::min(std::abs(x - y), std::abs(x + y + 1 - side)) < 2 ? 0x94a3b8 : 0xcbd5e1));
        return std::make_shared<const Pixels>(std::move(pixels));
    }();
    return shared;
}

} // namespace

SharedPixels pixels_of(const Image& image, int halvings) {
    const PixelStore::Found found = pixel_cache().find(image, halvings);
    if (found.fault || found.is_set_aside)
        return placeholder();
    if (found.pixels && found.halvings == halvings)
        return found.pixels;
    // No lock is held meanwhile, so that one thread's slow work holds up no other.
    try {
        Pixels pixels = found.pixels ? halved(*found.pixels) : decode(image, halvings);
        for (int done = found.halvings + 1; found.pixels && done < halvings; ++done)
            pixels = halved(pixels);
        return pixel_cache().add(image, halvings, std::move(pixels));
    } catch (const Error& error) {
        pixel_cache().add_fault(image, error.what());
        return placeholder();
    }
}

SharedPixels pixels_at_hand(const Image& image) {
    const int modest = halvings_to_fit(image, 256);
    const PixelStore::Found found = pixel_cache().find(image, modest);
    return found.pixels && !found.is_set_aside ? found.largest : pixels_of(image, modest);
}

void remember(const Image& image, Pixels pixels, int halvings) {
    pixel_cache().add(image, halvings, std::move(pixels));
}

void set_aside(const Image& image, bool is_aside) {
    pixel_cache().set_aside(image, is_aside);
}

std::optional<std::string> fault_of(const Image& image) {
    const PixelStore::Found found = pixel_cache().find(image, 0);
    if (found.is_set_aside)
        return tr("a scene's pictures may have at most {0} million pixels together",
                  limits::picture_pixels / 1'000'000);
    if (!found.was_tried)
        pixels_of(image, halvings_to_fit(image, 16));
    return pixel_cache().find(image, 0).fault;
}

bool is_known_broken(const Image& image) {
    const PixelStore::Found found = pixel_cache().find(image, 0);
    return found.fault || found.is_set_aside;
}

} // namespace mw
