// Pictures in files.
#pragma once

#include "doc/system/strings.h"
#include "model/core/image.h"
#include "model/core/progress.h"

namespace mw {

/// By its first bytes, or failing that by its extension, so that a broken picture is reported as one.
bool is_image_file(const Path& path);

/// Decodes them too, so that a broken one is refused now. Throws an Error that names the file, or that says, before any
/// is decoded, that they are too large together.
std::vector<Image> load_images(std::span<const Path> paths, const Progress& progress = {});
Image load_image(const Path& path);
/// The same for the content of a file that goes by this name.
Image checked_image(const std::string& name, std::string bytes);

} // namespace mw
