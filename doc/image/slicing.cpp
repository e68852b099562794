#include "doc/image/slicing.h"

#include "doc/image/image_header.h"
#include "doc/image/pixel_cache.h"

namespace mw {

Box opaque_box(const Pixels& pixels) {
    Box box;
    for (int y = 0; y < pixels.height; ++y) {
        int first = 0;
        int last = pixels.width - 1;
        while (first <= last && pixels.at(first, y) == 0)
            ++first;
        while (last > first && pixels.at(last, y) == 0)
            --last;
        if (first <= last)
            box.add(Box{{1.0 * first, 1.0 * y}, {last + 1.0, y + 1.0}});
    }
    return box;
}

NamedImage with_content(std::string name, Image image) {
    const auto pixels = pixels_at_hand(image);
    const Box box = opaque_box(*pixels);
    const auto from_centre = [&](double x, double y) {
        return Vec2{x * image->width / pixels->width - image->width / 2.0,
                    image->height / 2.0 - y * image->height / pixels->height};
    };
    const Box content = box.empty() ? box : Box{from_centre(box.low.x, box.high.y), from_centre(box.high.x, box.low.y)};
    return {std::move(name), std::move(image), content};
}

Pixels cropped(const Pixels& pixels, const Box& box) {
    Pixels part(static_cast<int>(box.size().x), static_cast<int>(box.size().y));
    for (int y = 0; y < part.height; ++y)
        for (int x = 0; x < part.width; ++x)
            part.at(x, y) = pixels.at(x + static_cast<int>(box.low.x), y + static_cast<int>(box.low.y));
    return part;
}

Image cropped_image(const Pixels& pixels, const Box& box) {
    Pixels part = cropped(pixels, box);
    Image image = make_image(png_bytes(part));
    remember(image, std::move(part));
    return image;
}

} // namespace mw
