// The export frame on the canvas, with handles for its sides and its pivot. No export shows it.
#include "view/parts/kind_view.h"

namespace mw {
namespace {

/// Clockwise from the top left.
std::array<Vec2, 4> frame_corners(const Viewfinder& frame) {
    const Box box = frame.box();
    return {Vec2{box.low.x, box.high.y}, box.high, {box.high.x, box.low.y}, box.low};
}

class ViewfinderDrag final : public Drag {
public:
    /// `grip` has -1 or 1 for each side that moves; with neither, all of it moves.
    ViewfinderDrag(const Grab& grab, const Frame& world, std::optional<Vec2> grip)
        : part_(grab.part), world_(world), from_(world.to_local(grab.at)), grip_(grip) {}

    Outcome follow(const ToolContext& context, Vec2 at) override {
        Scene scene = context.scene;
        Viewfinder& frame = *scene.get<Viewfinder>(part_);
        const Vec2 move = world_.to_local(at) - from_;
        if (!grip_) {
            frame.pivot += move;
        } else if (*grip_ == Vec2{}) {
            frame.centre += move;
        } else {
            const double least = 16 * context.pixel;
            const Vec2 size{std::max(least, frame.size.x + grip_->x * move.x),
                            std::max(least, frame.size.y + grip_->y * move.y)};
            frame.centre += Vec2{grip_->x * (size.x - frame.size.x), grip_->y * (size.y - frame.size.y)} / 2;
            frame.size = size;
        }
        return named_preview(std::move(scene), tr("Export frame"), true);
    }

private:
    Id part_;
    Frame world_;
    Vec2 from_;
    /// Nothing for the pivot.
    std::optional<Vec2> grip_;
};

constexpr std::array<Vec2, 8> frame_grips{{{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}};

Vec2 grip_place(const Viewfinder& frame, Vec2 grip) {
    return frame.world.to_world(frame.centre + Vec2{grip.x * frame.size.x, grip.y * frame.size.y} / 2);
}

struct ViewfinderView {
    static constexpr None name_place{}, draw_dimensions{}, drawn_bounds{}, mechanism_tools{}, figure_tools{};

    static const Viewfinder& as_seen(const Grab& grab) { return *grab.context.as_seen().get<Viewfinder>(grab.part); }

    static void draw(const Viewfinder& frame, Painter& painter) {
        if (!painter.appearance.shows_aids)
            return;
        DrawList& list = painter.list;
        const Colour colour = painter.mark().value_or(painter.colour());
        const auto corners = frame_corners(frame);
        list.add(Stroke{{corners[0], corners[1], corners[2], corners[3], corners[0]}, 1.4 * list.pixel, colour});
        list.dashes({corners[0].x, frame.pivot.y}, {corners[1].x, frame.pivot.y}, 1, colour.faded(0.7));
        list.polygon({frame.pivot, frame.pivot + Vec2{-6, -10} * list.pixel, frame.pivot + Vec2{6, -10} * list.pixel},
                     {colour});
        list.add(Label{tr("Export frame, {0} × {1}", frame.pixels_across(), frame.pixels),
                       corners[0] + Vec2{6, -11} * list.pixel, 11 * list.pixel, colour, 0});
    }

    static bool covers(const Viewfinder& frame, const Probe& probe) {
        const auto corners = frame_corners(frame);
        for (size_t i = 0; i < corners.size(); ++i)
            if (probe.from_segment(frame.world.to_world(corners.at(i)), frame.world.to_world(corners.at((i + 1) % 4))) <
                probe.margin())
                return true;
        return false;
    }

    static std::unique_ptr<Drag> drag(const Viewfinder& /*frame*/, const Grab& grab) {
        return std::make_unique<ViewfinderDrag>(grab, as_seen(grab).world, Vec2{});
    }

    static void draw_handles(const Viewfinder& frame, const Scene& /*scene*/, DrawList& list) {
        const Paint paint{palette::white, palette::accent, 1.6 * list.pixel};
        for (const Vec2 grip : frame_grips)
            list.disc(grip_place(frame, grip), 4.5 * list.pixel, paint);
        list.disc(frame.world.to_world(frame.pivot), 4.5 * list.pixel, paint);
    }

    static HandlePress press_handle(const Viewfinder& /*frame*/, const Grab& grab) {
        const Viewfinder& seen = as_seen(grab);
        const auto is_at = [&](Vec2 handle) { return distance(grab.at, handle) < 9 * grab.context.pixel; };
        if (is_at(seen.world.to_world(seen.pivot)))
            return {std::make_unique<ViewfinderDrag>(grab, seen.world, std::nullopt)};
        for (const Vec2 grip : frame_grips)
            if (is_at(grip_place(seen, grip)))
                return {std::make_unique<ViewfinderDrag>(grab, seen.world, grip)};
        return {};
    }
};

} // namespace

template <>
KindView view_of_kind<Viewfinder>() {
    return define_view<Viewfinder, ViewfinderView>();
}

} // namespace mw
