// What a picture's first bytes tell: its format, size and orientation. Nothing is decoded, so it is quick at any size.
#pragma once

#include "model/core/image.h"

#include <string_view>

namespace mw {

bool is_image(std::string_view bytes);

/// Throws Error unless the bytes open as a PNG, JPEG, BMP or GIF within the size limit.
Image make_image(std::string bytes);

/// A JPEG from its first scan on, past any thumbnail.
std::string_view jpeg_scans(std::string_view bytes);

/// The EXIF orientation of a JPEG, from 1 (upright) to 8.
int jpeg_orientation(std::string_view bytes);

} // namespace mw
