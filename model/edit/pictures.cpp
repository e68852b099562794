#include "model/edit/pictures.h"

#include "model/core/text.h"
#include "model/edit/rest_pose.h"
#include "model/edit/slices.h"
#include "model/scene/layers.h"
#include "model/scene/names.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

Frame filling(const Box& box, const Box& content) {
    const double scale = std::min(box.size().x / content.size().x, box.size().y / content.size().y);
    return {box.centre() - content.centre() * scale, 0, scale};
}

std::vector<Id> add_as_posed(Scene& scene, std::span<const NamedImage> images, Id part, const Box& area, Mode mode) {
    const auto has_bone = [&](const NamedImage& image) {
        return static_cast<bool>(bone_named_like(scene, image.name));
    };
    if (mode == Mode::l2d && (images.size() > 1 || !part) &&
        (std::ranges::any_of(images, has_bone) || (images.size() > 1 && !part)))
        return add_slices(scene, images);
    std::vector<Id> added;
    for (const NamedImage& image : images) {
        Frame frame = part ? fitted_frame(scene, part, image) : filling(area, image.extent());
        // An eye or a hat for a drawing that is there has that drawing's pixels.
        if (const std::optional<double> pixel = usual_pixel(scene);
            mode == Mode::l2d && pixel && (part ? static_cast<bool>(first_of<Skin>(scene)) : *pixel < frame.scale))
            frame = {frame.to_world(image.extent().centre()) - image.extent().centre() * *pixel, 0, *pixel};
        added.push_back(add_picture(scene, part, image, frame));
        if (part || mode == Mode::l2d)
            continue;
        scene.object(added.back()).layer = 0;
        scene.get<Picture>(added.back())->opacity = 0.6; // for tracing over
    }
    return added;
}

} // namespace

Box NamedImage::extent() const {
    const Vec2 half{image->width / 2.0, image->height / 2.0};
    return content.empty() ? Box{-half, half} : content;
}

Frame fitted_frame(const Scene& scene, Id part, const NamedImage& image) {
    const double size = scene.settings.part_size;
    const Object& object = scene.object(part);
    const Box content = image.extent();
    if (!object.has(Trait::slender)) {
        Box box = bounds_of(scene, object);
        if (joints_of(object).size() == 1 && kind_of(object.part).bounds == nullptr) // it has no size of its own
            box.add(box.centre(), 3 * size);
        return filling(box, content);
    }
    const auto [a, b] = axis_of(object);
    const Vec2 axis = scene.position(b) - scene.position(a);
    const auto [shorter, longer] = std::minmax({content.size().x, content.size().y});
    // Of the two ways to lie along the bar, take the more upright. A picture with no long side just stays upright.
    const double angle =
        longer > 1.3 * shorter ? std::remainder(angle_of(axis) + (content.size().y == longer ? pi / 2 : 0), pi) : 0;
    const double scale = (norm(axis) + 2 * size) / longer;
    return {scene.position(a) + axis / 2 - rotated(content.centre() * scale, angle), angle, scale};
}

void keep_over_pictures(Scene& scene, Id object) {
    int& layer = scene.object(object).layer;
    for (const Object& other : scene.objects())
        if (other.is<Picture>())
            layer = std::max(layer, other.layer);
}

Ref<Picture> add_picture(Scene& scene, Id part, const NamedImage& image, const Frame& world) {
    Picture picture{.target = part, .image = image.image};
    place_picture(scene, picture, world);
    std::string name = image.name;
    std::ranges::replace_if(
        name, [](unsigned char c) { return c < ' '; }, ' ');
    const Ref<Picture> added =
        scene.add(std::move(picture), trimmed(name).empty() || !is_utf8(name) ? "" : Names(scene).claim(name));
    keep_over_pictures(scene, added);
    return added;
}

std::vector<Id> add_pictures(Scene& scene, std::span<const NamedImage> images, Id part, const Box& area, Mode mode) {
    std::vector<Id> added;
    change_at_rest(scene, [&](Scene& resting) { added = add_as_posed(resting, images, part, area, mode); });
    return added;
}

void rebind(Scene& scene, Id layer, Id part) {
    const auto in_place = [&](Scene& posed) {
        for (Object& object : posed.objects()) {
            if (!is_layer(object) || !is_within(posed, object.id, layer) || target_of(object) == part)
                continue;
            const Frame world = placement_of(posed, object);
            (object.is<Picture>() ? object.as<Picture>()->target : object.as<LayerGroup>()->target) = part;
            place_layer(posed, object, world);
        }
    };
    if (std::ranges::any_of(pictures_in(scene, layer), [&](Id picture) { return belongs_to_rest(scene, picture); }))
        change_at_rest(scene, in_place);
    else
        in_place(scene);
}

void keep_pictures_in_place(const Scene& before, Scene& after, bool (*only)(const Object& part)) {
    const auto mount = [](const Scene& scene, const Object& layer) {
        return layer.is<Picture>() ? mount_of(scene, *layer.as<Picture>()) : frame_of(scene, target_of(layer));
    };
    for (Object& object : after.objects()) {
        const Object* old = is_layer(object) ? before.find(object.id) : nullptr;
        if (old == nullptr || !is_layer(*old) ||
            (only != nullptr && !(target_of(object) && only(after.object(target_of(object))))))
            continue;
        if (mount(before, *old) != mount(after, object))
            place_layer(after, object, placement_of(before, *old));
    }
}

std::optional<double> usual_pixel(const Scene& scene) {
    std::vector<double> pixels;
    for (const Object& object : scene.objects())
        if (const auto* picture = object.as<Picture>())
            pixels.push_back(picture->width / picture->image->width);
    std::ranges::sort(pixels);
    return pixels.empty() ? std::nullopt : std::optional(pixels[pixels.size() / 2]);
}

void set_length_unit(Scene& scene, LengthUnit::Kind kind) {
    LengthUnit& unit = scene.settings.length_unit = {kind};
    if (kind == LengthUnit::Kind::pixel)
        unit.pixel = usual_pixel(scene).value_or(unit.pixel);
}

void replace_pixels(Picture& picture, const Image& image, Vec2 centre) {
    const double pixel = picture.width / picture.image->width;
    const Vec2 move = (centre - picture.source_centre) * pixel;
    picture.offset += rotated({picture.flipped ? -move.x : move.x, -move.y}, picture.angle);
    if (image->width != picture.image->width)
        picture.width = pixel * image->width;
    picture.image = image;
    picture.source_centre = centre;
}

} // namespace mw
