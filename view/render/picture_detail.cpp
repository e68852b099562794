#include "view/render/picture_detail.h"

#include "doc/image/decoding.h"

namespace mw {

PictureDetail needed_detail(const DrawList& list, const Camera& camera, double density) {
    PictureDetail detail;
    for (const Primitive& item : list.items) {
        const auto* sprite = std::get_if<Sprite>(&item);
        if (sprite == nullptr)
            continue;
        Box box;
        for (const Vec2 corner : sprite->outline())
            box.add(camera.to_screen(corner), 1);
        if (box.high.x < 0 || box.high.y < 0 || box.low.x > camera.size.x || box.low.y > camera.size.y)
            continue;
        const int halvings =
            halvings_for(sprite->image, density * distance(sprite->corners[0], sprite->corners[1]) / camera.pixel);
        int& least = detail.try_emplace(sprite->image.shared().get(), SizedImage{sprite->image, halvings})
                         .first->second.halvings;
        least = std::min(least, halvings);
    }
    return detail;
}

PictureDetail affordable_detail(const DrawList& list, const Camera& camera, double density) {
    PictureDetail detail = needed_detail(list, camera, density);
    for (size_t most = affordable_bytes;; most /= 2) {
        size_t total = 0;
        for (auto& [data, sized] : detail) {
            while (decoded_bytes(sized.image, sized.halvings) > most)
                ++sized.halvings;
            total += decoded_bytes(sized.image, sized.halvings);
        }
        if (total <= affordable_bytes)
            return detail;
    }
}

std::vector<Image> images_in(const DrawList& list) {
    std::vector<Image> images;
    for (const Primitive& item : list.items)
        if (const auto* sprite = std::get_if<Sprite>(&item))
            images.push_back(sprite->image);
    return images;
}

} // namespace mw
