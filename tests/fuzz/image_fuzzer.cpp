// The readers of images refuse any bytes with an Error, or give pixels of the stated size, which is within the limit.
#include "doc/image/decoding.h"
#include "doc/image/image_header.h"
#include "model/core/error.h"
#include "model/core/limits.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    try {
        const mw::Image image = mw::make_image({bytes, bytes + size});
        if (std::min(image->width, image->height) < 1 || std::max(image->width, image->height) > mw::limits::image_side)
            std::abort();
        if (mw::decoded_bytes(image, 0) <= 1U << 20U &&
            4 * mw::decode(image, 1).values.size() != mw::decoded_bytes(image, 1))
            std::abort();
    } catch (const mw::Error&) {
        return 0;
    }
    return 0;
}
