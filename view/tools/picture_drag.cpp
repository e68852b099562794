// The handles of a selected picture, and what dragging them does.
#include "view/tools/drags.h"

#include "model/core/text.h"
#include "model/edit/pictures.h"
#include "model/scene/queries.h"
#include "view/draw/palette.h"

namespace mw {
namespace {

using Grip = PictureHandles::Grip;

class PictureDrag final : public Drag {
public:
    PictureDrag(Id picture, Grip grip, Vec2 from) : picture_(picture), grip_(grip), from_(from) {}

    Outcome follow(const ToolContext& context, Vec2 at) override {
        Scene scene = context.scene;
        Picture& picture = *scene.get<Picture>(picture_);
        Frame world = pixel_frame(scene, picture);
        std::string name = tr("Move Image");
        if (grip_ == Grip::turn) {
            world.angle += angle_of(at - world.origin) - angle_of(from_ - world.origin);
            name = tr("Turn Image");
        } else if (grip_ == Grip::corner) {
            world.scale *= std::max(distance(at, world.origin), 4 * context.pixel) / distance(from_, world.origin);
            name = tr("Scale Image");
        } else {
            world.origin += at - from_;
        }
        place_picture(scene, picture, world);
        return {Outcome::Kind::preview, std::move(scene), name, {}, true};
    }

private:
    Id picture_;
    Grip grip_;
    Vec2 from_;
};

} // namespace

PictureHandles::PictureHandles(const Scene& scene, const Picture& picture, double pixel_length)
    : corners(corners_of(scene, picture)), pixel(pixel_length) {
    const Vec2 up = unit(corners[0] - corners[3]) * (22 * pixel);
    turn = lerp(corners[0], corners[1], 0.5) + up;
    flip = lerp(corners[2], corners[3], 0.5) - up;
}

Grip PictureHandles::grip_at(Vec2 at) const {
    const auto is_near = [&](Vec2 handle) { return distance(at, handle) < 9 * pixel; };
    if (is_near(turn))
        return Grip::turn;
    if (is_near(flip))
        return Grip::flip;
    return std::ranges::any_of(corners, is_near) ? Grip::corner : Grip::none;
}

void PictureHandles::draw(DrawList& list) const {
    const Paint paint{palette::white, palette::accent, 1.6 * pixel};
    list.line(lerp(corners[0], corners[1], 0.5), turn, 1.2, palette::accent);
    for (const Vec2 corner : corners)
        list.disc(corner, 4.5 * pixel, paint);
    list.disc(turn, 9 * pixel, paint);
    const std::vector<Vec2> arc = arc_points(turn, 4.5 * pixel, radians(100), radians(260));
    list.add(Stroke{arc, 1.4 * pixel, palette::accent});
    list.arrow(arc.back(), arc.back() + Vec2{-0.6, 4.5} * pixel, 1, palette::accent);
    list.disc(flip, 9 * pixel, paint);
    for (const double side : {-1.0, 1.0})
        list.polygon({flip + Vec2{1.4 * side, 4} * pixel, flip + Vec2{1.4 * side, -4} * pixel,
                      flip + Vec2{5.5 * side, -4} * pixel},
                     {side < 0 ? palette::accent : palette::white, palette::accent, pixel});
}

std::unique_ptr<Drag> picture_drag(Id picture, Grip grip, Vec2 from) {
    return std::make_unique<PictureDrag>(picture, grip, from);
}

} // namespace mw
