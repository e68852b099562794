#include "doc/image/image_file.h"

#include "doc/image/image_header.h"
#include "doc/image/picture_checks.h"
#include "doc/image/pixel_cache.h"
#include "doc/system/files.h"
#include "model/core/error.h"

#include <algorithm>
#include <fstream>

namespace mw {
namespace {

Error unreadable_picture(const std::string& name, const std::string& cause) {
    return Error(tr("“{0}” cannot be read: {1}.", name, cause));
}

Image named_image(const std::string& name, std::string bytes) {
    try {
        return make_image(std::move(bytes));
    } catch (const Error& error) {
        throw unreadable_picture(name, error.what());
    }
}

/// What is decoded is kept, for the first look at it.
void check_decodes(const std::string& name, const Image& image, int side) {
    pixels_of(image, halvings_to_fit(image, side));
    if (const auto fault = fault_of(image))
        throw unreadable_picture(name, *fault);
}

} // namespace

bool is_image_file(const Path& path) {
    std::string start(1U << 16U, '\0'); // an SVG may open with a long comment
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    const std::string extension = extension_of(path);
    const bool other_format =
        start.starts_with("PK") || start.starts_with("8BPS") || start.starts_with('<') || start.starts_with('{');
    return is_image(start) || (!other_format && std::ranges::count(image_extensions, extension) > 0);
}

std::vector<Image> load_images(std::span<const Path> paths, const Progress& progress) {
    std::vector<Image> images;
    for (const Path& path : paths) {
        images.push_back(named_image(path_text(path.filename()), read_file(path)));
        check_pixel_total(images);
    }
    for (size_t i = 0; i < images.size(); ++i) {
        reached(progress, static_cast<double>(i) / static_cast<double>(images.size()));
        check_decodes(path_text(paths[i].filename()), images[i], images.size() > 16 ? 1024 : 2048);
    }
    return images;
}

Image load_image(const Path& path) {
    return load_images({&path, 1})[0];
}

Image checked_image(const std::string& name, std::string bytes) {
    Image image = named_image(name, std::move(bytes));
    check_decodes(name, image, 2048);
    return image;
}

} // namespace mw
