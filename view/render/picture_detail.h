// The size at which each picture of a draw list is needed.
#pragma once

#include "model/core/limits.h"
#include "view/draw/camera.h"
#include "view/draw/draw_list.h"

#include <map>

namespace mw {

/// Pictures in PDF and SVG may be printed or enlarged, so they get this many times the pixels each way.
inline constexpr double paper_density = 8;
/// Of the pictures of one frame. A texture's mipmaps add a third.
inline constexpr size_t affordable_bytes = limits::decoded_bytes / 4 * 3;

struct SizedImage {
    Image image;
    int halvings = 0;
};

/// For each image that is in view.
using PictureDetail = std::map<const ImageData*, SizedImage>;

/// For `density` times as many pixels each way as the camera has.
PictureDetail needed_detail(const DrawList& list, const Camera& camera, double density);
/// The same, but with the largest coarser for as long as they could not all be kept in memory together.
PictureDetail affordable_detail(const DrawList& list, const Camera& camera, double density);

/// Of its sprites, in their order.
std::vector<Image> images_in(const DrawList& list);

} // namespace mw
