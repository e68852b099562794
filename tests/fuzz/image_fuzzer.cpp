// The readers of image headers refuse any bytes with an Error, or give a size within the limit.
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
        if (image->extension == "jpg")
            mw::jpeg_scans(image->bytes);
    } catch (const mw::Error&) {
        return 0;
    }
    return 0;
}
