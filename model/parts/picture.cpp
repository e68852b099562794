#include "model/parts/picture.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

struct PictureKind {
    static constexpr Identity identity{"picture", "images", translatable("Image"), "picture", rgb(0xec7fb4), 60};
    static constexpr None variety{}, check{}, add_terms{}, add_quantities{}, plotted{}, rescale{}, summary{};

    static Properties<Picture> properties() {
        return with_adjustment<Picture>({
            stored<&Picture::target>("target", translatable("Bound to")),
            stored<&Picture::image>("image"),
            stored<&Picture::width>("width", translatable("Size"))
                .measures(Quantity::length, range::positive_length, {0.5, 100})
                .by_factors(),
            stored<&Picture::offset, &Vec2::x>("x", translatable("Position x"))
                .measures(Quantity::length, range::coordinate, {-25, 25}),
            stored<&Picture::offset, &Vec2::y>("y", translatable("Position y"))
                .measures(Quantity::length, range::coordinate, {-25, 25}),
            stored<&Picture::angle>("angle", translatable("Rotation"))
                .measures(Quantity::angle, range::any, range::half_turn),
            stored<&Picture::opacity>("opacity", translatable("Opacity")).measures(Quantity::share, {0, 1}, {0, 1}),
            stored<&Picture::flipped>("flipped", translatable("Flipped")),
            stored<&Picture::turns>("turns", translatable("Turns with its part")),
            stored<&Picture::source_file>("source-file"),
            stored<&Picture::source>("source"),
            stored<&Picture::source_centre, &Vec2::x>("source-x").measures(Quantity::plain, range::coordinate, {}),
            stored<&Picture::source_centre, &Vec2::y>("source-y").measures(Quantity::plain, range::coordinate, {}),
            stored<&Picture::group>("group").new_unless(Id()),
            stored<&Picture::clipped_to>("clipped-to", translatable("Shown only on"))
                .none_means(translatable("Everywhere"))
                .new_unless(Id()),
        });
    }

    static Box bounds(const Picture& picture, const Surroundings& scene) {
        Box box;
        const auto corners = corners_of(scene, picture);
        for (const Vec2 point :
             picture.warp.lattice ? shown_warp(scene, picture).points : std::vector(corners.begin(), corners.end()))
            box.add(point);
        return box;
    }

    static void adjust_fields(const Picture& /*picture*/, const Surroundings& /*scene*/, FieldList& list) {
        list.drop({"colour"});
        list.borrowed.emplace_back(list.owner, "layer");
    }

    /// On another mount, it stays where it was.
    static void follow_up(Picture& picture, const Surroundings& scene, const Picture& before, std::string_view key) {
        if (key == "target" || key == "turns")
            place_picture(scene, picture, pixel_frame(scene, before));
    }
};

} // namespace

Definition<Picture> Picture::definition() {
    return define<Picture, PictureKind>();
}

Frame mount_of(const Surroundings& scene, const Picture& picture) {
    const Frame frame = scene.frame_of(picture.target);
    return picture.turns ? frame : Frame{frame.origin};
}

Frame pixel_frame(const Surroundings& scene, const Picture& picture) {
    return mount_of(scene, picture) * Frame{picture.offset, picture.angle, picture.width / picture.image->width};
}

Affine adjustment_space(const Surroundings& scene, const Picture& picture) {
    const Affine mount = picture.turns ? strained_frame(scene, picture.target) : Affine::of(mount_of(scene, picture));
    return group_map(scene, picture.group) * mount * Affine::of({picture.offset, picture.angle});
}

Affine pixel_map(const Surroundings& scene, const Picture& picture) {
    const double pixel = picture.width / picture.image->width;
    return adjustment_space(scene, picture) * picture.adjustment.map() *
           Affine::scaling({picture.flipped ? -pixel : pixel, pixel});
}

Affine source_map(const Surroundings& scene, const Picture& picture) {
    return pixel_map(scene, picture) * Affine::scaling({1, -1}) * Affine::shift(-picture.source_centre);
}

Warp shown_warp(const Surroundings& scene, const Picture& picture) {
    Warp warp = picture.warp;
    if (const Affine map = warp.lattice ? group_map(scene, picture.group) : Affine(); map != Affine())
        std::ranges::transform(warp.points, warp.points.begin(), map);
    return warp;
}

std::array<Vec2, 4> corners_of(const Surroundings& scene, const Picture& picture) {
    const Affine map = pixel_map(scene, picture);
    const double x = picture.image->width * 0.5;
    const double y = picture.image->height * 0.5;
    return {map({-x, y}), map({x, y}), map({x, -y}), map({-x, -y})};
}

void place_picture(const Surroundings& scene, Picture& picture, const Frame& world) {
    const Frame mount = mount_of(scene, picture);
    picture.offset = mount.to_local(world.origin);
    picture.angle = std::remainder(world.angle - mount.angle, 2 * pi);
    picture.width = world.scale * picture.image->width;
}

} // namespace mw
