#include "doc/image/picture_checks.h"

#include "doc/image/pixel_cache.h"
#include "doc/image/svg_image.h"
#include "model/core/limits.h"

#include <set>

namespace mw {
namespace {

/// In their order.
std::vector<Image> distinct(std::span<const Image> images) {
    std::set<const ImageData*> seen;
    std::vector<Image> result;
    for (const Image& image : images)
        if (seen.insert(image.shared().get()).second)
            result.push_back(image);
    return result;
}

size_t bytes_together(std::span<const Image> images, int largest_side) {
    size_t bytes = 0;
    for (const Image& image : images)
        bytes += decoded_bytes(image, halvings_to_fit(image, largest_side));
    return bytes;
}

size_t in_millions(size_t pixels) {
    return (pixels + 999'999) / 1'000'000;
}

} // namespace

std::vector<Image> images_in(const Scene& scene) {
    std::vector<Image> images;
    for (const Object& object : scene.objects())
        if (const auto* picture = object.as<Picture>())
            images.push_back(picture->image);
    return images;
}

void check_pixel_total(std::span<const Image> images) {
    if (const size_t pixels = bytes_together(distinct(images), limits::image_side) / 4; pixels > limits::picture_pixels)
        throw Error(tr("The pictures have {0} million pixels together, and a scene's may have at most {1} million.",
                       in_millions(pixels), in_millions(limits::picture_pixels)));
}

std::optional<std::string> picture_fault(const std::string& name, const Image& image) {
    const std::optional<std::string> fault = fault_of(image);
    return fault ? std::optional(tr("The picture “{0}” cannot be shown: {1}.", shortened(name), *fault)) : std::nullopt;
}

std::optional<std::string> picture_lack(const std::string& name, const Image& image) {
    if (image->extension != "svg" || fault_of(image))
        return std::nullopt;
    const std::vector<std::string> lacks = svg_lacks(image);
    if (lacks.empty())
        return std::nullopt;
    return tr("The picture “{0}” has what cannot be shown: {1}. Save it as a PNG to keep that.", shortened(name),
              listed(lacks));
}

std::vector<std::string> picture_lacks(const Scene& scene) {
    std::vector<std::string> sentences;
    for (const Object& object : scene.objects())
        if (const auto lack =
                object.is<Picture>() ? picture_lack(object.name, object.as<Picture>()->image) : std::nullopt)
            sentences.push_back(*lack);
    return sentences;
}

std::vector<Image> apply_pixel_limit(const Scene& scene) {
    std::vector<Image> within;
    size_t pixels = 0;
    for (const Image& image : distinct(images_in(scene))) {
        pixels += decoded_bytes(image, 0) / 4;
        set_aside(image, pixels > limits::picture_pixels);
        if (pixels <= limits::picture_pixels)
            within.push_back(image);
    }
    return within;
}

std::vector<std::string> prepare_pictures(const Scene& scene, size_t bytes, const Progress& progress) {
    const std::vector<Image> images = apply_pixel_limit(scene);
    int side = limits::image_side;
    while (side > 16 && bytes_together(images, side) > bytes)
        side /= 2;
    for (size_t i = 0; i < images.size(); ++i) {
        reached(progress, static_cast<double>(i) / static_cast<double>(images.size()));
        pixels_of(images[i], halvings_to_fit(images[i], side));
    }
    std::vector<std::string> faults;
    for (const Object& object : scene.objects())
        if (const auto fault =
                object.is<Picture>() ? picture_fault(object.name, object.as<Picture>()->image) : std::nullopt)
            faults.push_back(*fault);
    return faults;
}

} // namespace mw
