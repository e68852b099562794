// A picture on screen, its handles, and what dragging them does.
#include "doc/image/pixel_cache.h"
#include "view/parts/kind_view.h"
#include "view/tools/image_tools.h"

namespace mw {
namespace {

/// Where a selected picture can be taken hold of.
struct PictureHandles {
    enum class Grip { none, corner, turn, flip };

    PictureHandles(const Scene& scene, const Picture& picture, double pixel);
    Grip grip_at(Vec2 at) const;
    void draw(DrawList& list) const;

    std::array<Vec2, 4> corners;
    Vec2 turn;
    Vec2 flip;
    double pixel;
};

using Grip = PictureHandles::Grip;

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
    draw_turn_handle(list, turn);
    list.disc(flip, 9 * pixel, paint);
    for (const double side : {-1.0, 1.0})
        list.polygon({flip + Vec2{1.4 * side, 4} * pixel, flip + Vec2{1.4 * side, -4} * pixel,
                      flip + Vec2{5.5 * side, -4} * pixel},
                     {side < 0 ? palette::accent : palette::white, palette::accent, pixel});
}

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
        return named_preview(std::move(scene), name, true);
    }

private:
    Id picture_;
    Grip grip_;
    Vec2 from_;
};

struct PictureView {
    static constexpr None name_place{}, draw_dimensions{}, drawn_bounds{}, mechanism_tools{};

    static void draw(const Picture& picture, Painter& painter) {
        const auto corners = corners_of(painter.scene, picture);
        painter.list.add(Sprite{picture.image, corners, picture.opacity});
        if (is_known_broken(picture.image))
            painter.tag(tr("{0} cannot be shown", shortened(painter.object().name)), lerp(corners[0], corners[2], 0.5),
                        palette::danger);
        if (const auto marked = painter.mark())
            painter.list.add(
                Stroke{{corners[0], corners[1], corners[2], corners[3], corners[0]}, 1.4 * painter.pixel, *marked});
    }

    /// Transparent pixels are passed through.
    static bool covers(const Picture& picture, const Probe& probe) {
        const Vec2 local = pixel_frame(probe.scene, picture).to_local(probe.at);
        const Vec2 share{0.5 + (picture.flipped ? -local.x : local.x) / picture.image->width,
                         0.5 - local.y / picture.image->height};
        if (!(share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1))
            return false;
        const auto pixels = pixels_at_hand(picture.image);
        return pixels->colour(static_cast<int>(share.x * pixels->width), static_cast<int>(share.y * pixels->height))
                   .alpha >= 16;
    }

    /// One that is bound is first a way of taking hold of its part.
    static std::unique_ptr<Drag> drag(const Picture& picture, const Grab& grab) {
        if (picture.target && !grab.was_selected && !grab.reshapes)
            return nullptr;
        return std::make_unique<PictureDrag>(grab.part, Grip::none, grab.at);
    }

    static void draw_handles(const Picture& picture, const Scene& scene, DrawList& list) {
        PictureHandles(scene, picture, list.pixel).draw(list);
    }

    static HandlePress press_handle(const Picture& picture, const Grab& grab) {
        const ToolContext& context = grab.context;
        const Grip grip =
            PictureHandles(context.seen != nullptr ? *context.seen : context.scene, picture, context.pixel)
                .grip_at(grab.at);
        if (grip == Grip::none)
            return {};
        if (grip != Grip::flip)
            return {std::make_unique<PictureDrag>(grab.part, grip, grab.at)};
        Scene scene = context.scene;
        scene.get<Picture>(grab.part)->flipped = !picture.flipped;
        return {nullptr, Outcome::commit(std::move(scene), tr("Flip Image"), {grab.part})};
    }

    static std::vector<PlacedTool> figure_tools() {
        return {
            {20,
             {"bind", translatable("Bind image"), "I", "image", translatable("Give a bone a picture"), make_bind_tool}},
            {30,
             {"lasso", translatable("Lasso"), "L", "lasso", translatable("Cut a slice out of a drawing"),
              make_lasso_tool}}};
    }
};

} // namespace

template <>
KindView view_of_kind<Picture>() {
    return define_view<Picture, PictureView>();
}

} // namespace mw
