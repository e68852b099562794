// What a picture's first bytes tell: its format, size and orientation. Nothing is decoded, so it is quick at any size.
#pragma once

#include "model/core/image.h"

#include <array>
#include <string_view>

namespace mw {

/// The extensions that pictures' files have.
inline constexpr std::array image_extensions{"png", "jpg", "jpeg", "webp", "svg", "bmp", "gif"};

bool is_image(std::string_view bytes);

/// Throws Error unless the bytes are in a known format and within the size limit. A picture whose header is damaged
/// is kept, as a square, so that the document that has it still opens.
Image make_image(std::string bytes);
/// Throws Error if the header is damaged.
void check_header(const Image& image);

/// The EXIF orientation of a JPEG, from 1 (upright) to 8.
int jpeg_orientation(std::string_view bytes);

} // namespace mw
