// Pictures in files.
#pragma once

#include "doc/system/strings.h"
#include "model/core/image.h"

namespace mw {

/// By its first bytes, or failing that by its extension, so that a broken picture is reported as one.
bool is_image_file(const Path& path);

/// Decodes it too, so that a broken one is refused now. Throws an Error that names the file.
Image load_image(const Path& path);

} // namespace mw
