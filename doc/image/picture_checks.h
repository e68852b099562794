// Finds the pictures of a scene that are broken, too many or not wholly drawn, and says so by their names.
#pragma once

#include "model/core/progress.h"
#include "model/scene/scene.h"

namespace mw {

std::vector<Image> images_in(const Scene& scene);

/// Throws Error if these, each counted once, have more than `limits::picture_pixels`. It decodes nothing.
void check_pixel_total(std::span<const Image> images);

/// A sentence, if the picture cannot be decoded.
std::optional<std::string> picture_fault(const std::string& name, const Image& image);
/// A sentence, if the picture is an SVG that has more than is drawn.
std::optional<std::string> picture_lack(const std::string& name, const Image& image);
std::vector<std::string> picture_lacks(const Scene& scene);

/// Sets aside the pictures beyond `limits::picture_pixels`, and takes back and returns the rest. It decodes nothing.
std::vector<Image> apply_pixel_limit(const Scene& scene);

/// Decodes the scene's pictures, as large as fits in so many bytes together, and returns a sentence for each that is
/// broken. Those beyond `limits::picture_pixels` are set aside.
std::vector<std::string> prepare_pictures(const Scene& scene, size_t bytes, const Progress& progress = {});

} // namespace mw
