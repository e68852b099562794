#include "doc/image/slicing.h"

#include "doc/image/image_header.h"
#include "doc/image/picture_checks.h"
#include "doc/image/pixel_cache.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/structure.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// Calls `use` for each run of a row's pixels whose centres are inside the polygon.
void for_each_run(const std::vector<Vec2>& polygon, const Pixels& pixels,
                  const std::function<void(int y, int from, int to)>& use) {
    for (int y = 0; y < pixels.height; ++y) {
        std::vector<int> crossings;
        for (size_t i = 0; i < polygon.size(); ++i) {
            const Vec2 a = polygon[i];
            const Vec2 b = polygon[(i + 1) % polygon.size()];
            if ((a.y > y + 0.5) != (b.y > y + 0.5))
                crossings.push_back(static_cast<int>(std::clamp(
                    std::round(a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y)), 0.0, 1.0 * pixels.width)));
        }
        std::ranges::sort(crossings);
        for (size_t i = 0; i + 1 < crossings.size(); i += 2)
            use(y, crossings[i], crossings[i + 1]);
    }
}

} // namespace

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

Ref<Picture> cut_slice(Scene& scene, Ref<Picture> source, const std::vector<Vec2>& outline) {
    const Object original = scene.object(source);
    const Picture& picture = *original.as<Picture>();
    if (const auto fault = picture_fault(original.name, picture.image))
        throw Error(*fault);
    // The slices of an SVG are pixels, so they get plenty.
    const auto whole = pixels_of(picture.image, std::min(0, halvings_for(picture.image, 1024)));
    const Frame frame = pixel_frame(scene, picture) * Frame{{}, 0, 1.0 * picture.image->width / whole->width};
    const Vec2 half{whole->width / 2.0, whole->height / 2.0};
    const double mirror = picture.flipped ? -1 : 1;
    std::vector<Vec2> polygon(outline.size());
    std::ranges::transform(outline, polygon.begin(), [&](Vec2 point) {
        return Vec2{half.x + mirror * frame.to_local(point).x, half.y - frame.to_local(point).y};
    });

    Pixels inside(whole->width, whole->height);
    Pixels rest = *whole;
    for_each_run(polygon, rest, [&](int y, int from, int to) {
        // The slice takes a little more than it removes, or filtering would show the cut as a hairline.
        constexpr int overlap = 2;
        for (int row = std::max(0, y - overlap); row <= std::min(rest.height - 1, y + overlap) && from < to; ++row)
            for (int x = std::max(0, from - overlap); x < std::min(rest.width, to + overlap); ++x)
                inside.at(x, row) = whole->at(x, row);
        for (int x = from; x < to; ++x)
            rest.at(x, y) = 0;
    });
    if (rest.values == whole->values)
        throw Error(tr("There is nothing of a picture inside the loop."));

    const auto piece = [&](const Pixels& pixels) {
        const Box box = opaque_box(pixels);
        Picture result = picture;
        result.source.clear(); // a newer drawing must not put the whole layer back
        result.image = cropped_image(pixels, box);
        place_picture(scene, result, frame * Frame{{mirror * (box.centre().x - half.x), half.y - box.centre().y}});
        return result;
    };
    const Ref<Picture> slice = scene.add(piece(inside));
    move_above(scene, slice, source);
    if (opaque_box(rest).empty())
        remove_objects(scene, std::array{Id(source)});
    else
        scene[source] = piece(rest);
    return slice;
}

} // namespace mw
