#include "model/edit/pictures.h"

#include "model/core/text.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

Frame filling(const Box& box, const Image& image) {
    return {box.centre(), 0, std::min(box.size().x / image->width, box.size().y / image->height)};
}

Frame fitted(const Scene& scene, const Object& part, const Image& image) {
    const double size = scene.settings.part_size;
    if (!part.is<Link, Guide>()) {
        Box box = bounds_of(scene, part);
        if (part.is<Joint, Slider>()) box.add(box.centre(), 3 * size);
        return filling(box, image);
    }
    const auto [a, b] = axis_of(part);
    const Vec2 axis = scene.position(b) - scene.position(a);
    const int longer = std::max(image->width, image->height);
    // Of the two ways to lie along the bar, take the more upright. A picture with no long side just stays upright.
    const double along = std::remainder(angle_of(axis) + (image->height > image->width ? pi / 2 : 0), pi);
    const bool oblong = longer > 1.3 * std::min(image->width, image->height);
    return {scene.position(a) + axis / 2, oblong ? along : 0, (norm(axis) + 2 * size) / longer};
}

Ref<Picture> add_placed(Scene& scene, Picture picture, const Frame& world, std::string name) {
    place_picture(scene, picture, world);
    std::ranges::replace_if(name, [](unsigned char c) { return c < ' '; }, ' ');
    return scene.add(std::move(picture), trimmed(name).empty() || !is_utf8(name) ? "" : Names(scene).claim(name));
}

} // namespace

void place_picture(const Scene& scene, Picture& picture, const Frame& world) {
    const Frame mount = mount_of(scene, picture);
    picture.offset = mount.to_local(world.origin);
    picture.angle = std::remainder(world.angle - mount.angle, 2 * pi);
    picture.width = world.scale * picture.image->width;
}

Ref<Picture> add_picture(Scene& scene, Id part, Image image, const std::string& name) {
    const Frame world = fitted(scene, scene.object(part), image);
    return add_placed(scene, {.target = part, .image = std::move(image)}, world, name);
}

Ref<Picture> add_backdrop(Scene& scene, const Box& area, Image image, const std::string& name) {
    const Frame world = filling(area, image);
    const Ref<Picture> picture = add_placed(scene, {.image = std::move(image), .opacity = 0.6}, world, name);
    scene.object(picture).layer = 0;
    return picture;
}

std::vector<Id> add_pictures(Scene& scene, std::span<const NamedImage> images, Id part, const Box& area) {
    std::vector<Id> added;
    for (const auto& [name, image] : images) added.push_back(part ? add_picture(scene, part, image, name) : add_backdrop(scene, area, image, name));
    return added;
}

void rebind(Scene& scene, Ref<Picture> picture, Id part) {
    const Frame world = frame_of(scene, scene[picture]);
    scene[picture].target = part;
    place_picture(scene, scene[picture], world);
}

void keep_pictures_in_place(const Scene& before, Scene& after) {
    for (Object& object : after.objects()) {
        auto* picture = object.as<Picture>();
        const auto* old = before.get<Picture>(object.id);
        if (picture == nullptr || old == nullptr) continue;
        const Frame was = mount_of(before, *old);
        const Frame is = mount_of(after, *picture);
        if (was.origin != is.origin || was.angle != is.angle) place_picture(after, *picture, frame_of(before, *old));
    }
}

} // namespace mw
