#include "doc/image/image_file.h"

#include "doc/image/image_header.h"
#include "doc/image/pixels.h"
#include "doc/system/files.h"
#include "model/core/error.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace mw {

bool is_image_file(const Path& path) {
    std::string start(16, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    const std::string extension = extension_of(path);
    const bool other_format =
        start.starts_with("PK") || start.starts_with("8BPS") || start.starts_with('<') || start.starts_with('{');
    return is_image(start) ||
           (!other_format && std::ranges::count(std::array{"png", "jpg", "jpeg", "bmp", "gif"}, extension) > 0);
}

Image load_image(const Path& path) {
    std::string bytes = read_file(path);
    try {
        Image image = make_image(std::move(bytes));
        remember(image, decode(image));
        return image;
    } catch (const Error& error) {
        throw Error(tr("“{0}” cannot be read: {1}.", path_text(path.filename()), error.what()));
    }
}

} // namespace mw
