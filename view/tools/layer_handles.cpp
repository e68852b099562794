#include "view/tools/layer_handles.h"

#include "model/core/text.h"
#include "model/edit/locks.h"
#include "model/scene/queries.h"
#include "view/draw/painter.h"

namespace mw {
namespace {

enum class LayerGrip { none, corner, side_x, side_y, turn, flip };

Affine space_of(const Scene& scene, const Object& layer) {
    return layer.is<Picture>() ? adjustment_space(scene, *layer.as<Picture>())
                               : adjustment_space(scene, *layer.as<LayerGroup>());
}

struct LayerHandles {
    LayerHandles(const Scene& scene, const Object& layer, double pixel, bool animates)
        : corners(layer_corners(scene, layer)) {
        // They stand back from a small picture, which they would hide.
        const auto room = [&](size_t from, size_t to) {
            return unit(corners.at(to) - corners.at(from)) *
                   std::max(0.0, 16 * pixel - distance(corners.at(from), corners.at(to)) / 2);
        };
        const Vec2 right = room(0, 1);
        const Vec2 top = room(3, 0);
        corners = {corners[0] - right + top, corners[1] + right + top, corners[2] + right - top,
                   corners[3] - right - top};
        const Vec2 up = unit(corners[0] - corners[3]) * (22 * pixel);
        grips = {{LayerGrip::turn, lerp(corners[0], corners[1], 0.5) + up},
                 {LayerGrip::flip, lerp(corners[2], corners[3], 0.5) - up}};
        for (size_t i = 0; i < corners.size(); ++i) {
            const Vec2 next = corners.at((i + 1) % corners.size());
            grips.emplace_back(LayerGrip::corner, corners.at(i));
            if (animates && distance(corners.at(i), next) > 24 * pixel)
                grips.emplace_back(i % 2 == 0 ? LayerGrip::side_y : LayerGrip::side_x, lerp(corners.at(i), next, 0.5));
        }
    }

    std::array<Vec2, 4> corners;
    std::vector<std::pair<LayerGrip, Vec2>> grips;
};

/// Applies a change of the world to a layer as it is set up, and to all within it.
void move_layer(Scene& scene, Id layer, const std::function<Frame(const Frame&)>& change) {
    for (Object& object : scene.objects()) {
        if (!is_within(scene, object.id, layer))
            continue;
        require_unlocked(object);
        place_layer(scene, object, change(placement_of(scene, object)));
    }
}

void flip_layer(Scene& scene, Id layer) {
    const Frame own = placement_of(scene, scene.object(layer));
    const Frame axes{own.origin, own.angle};
    if (scene.object(layer).is<LayerGroup>())
        move_layer(scene, layer, [&](const Frame& was) {
            const Vec2 local = axes.to_local(was.origin);
            return Frame{axes.to_world({-local.x, local.y}), 2 * axes.angle - was.angle, was.scale};
        });
    for (const Id picture : pictures_in(scene, layer))
        scene.get<Picture>(picture)->flipped ^= true;
}

std::string step_for(LayerGrip grip) {
    return grip == LayerGrip::none ? tr("Move Image") : grip == LayerGrip::turn ? tr("Turn Image") : tr("Scale Image");
}

class PlacingDrag final : public Drag {
public:
    PlacingDrag(const Grab& grab, LayerGrip grip) : layer_(grab.part), grip_(grip), from_(grab.at) {}

    Outcome follow(const ToolContext& context, Vec2 at) override {
        Scene scene = context.scene;
        const Vec2 centre = placement_of(scene, scene.object(layer_)).origin;
        Frame change{centre};
        if (grip_ == LayerGrip::turn)
            change.angle = angle_of(at - centre) - angle_of(from_ - centre);
        else if (grip_ == LayerGrip::corner)
            change.scale = std::max(distance(at, centre), 4 * context.pixel) / distance(from_, centre);
        else
            change.origin += at - from_;
        move_layer(scene, layer_, [&](const Frame& was) { return change * Frame{-centre} * was; });
        return named_preview(std::move(scene), step_for(grip_), true);
    }

private:
    Id layer_;
    LayerGrip grip_;
    Vec2 from_;
};

class AdjustingDrag final : public Drag {
public:
    AdjustingDrag(const Grab& grab, LayerGrip grip)
        : layer_(grab.part), grip_(grip),
          to_space_(space_of(grab.context.as_seen(), grab.context.as_seen().object(grab.part)).inverse()),
          from_(to_space_(grab.at)), last_(from_) {}

    Outcome follow(const ToolContext& context, Vec2 pointer) override {
        Scene scene = context.scene;
        Adjustment& own = *adjustment_of(scene.object(layer_));
        const Vec2 at = to_space_(pointer);
        if (!std::isfinite(at.x + at.y))
            return {};
        const Frame axes{own.shift, own.turn};
        const Vec2 was = axes.to_local(from_);
        const Vec2 now = axes.to_local(at);
        const auto grow = [](double& scale, double to, double from) {
            scale = from != 0 ? std::clamp(scale * to / from, range::axis_scale.low, range::axis_scale.high) : scale;
        };
        if (grip_ == LayerGrip::none)
            own.shift += at - from_;
        if (grip_ == LayerGrip::turn) {
            travel_ += std::remainder(angle_of(now) - angle_of(axes.to_local(std::exchange(last_, at))), 2 * pi);
            own.turn += travel_;
        }
        if (grip_ == LayerGrip::corner || grip_ == LayerGrip::side_x)
            grip_ == LayerGrip::corner ? grow(own.scale.x, norm(now), norm(was)) : grow(own.scale.x, now.x, was.x);
        if (grip_ == LayerGrip::corner || grip_ == LayerGrip::side_y)
            grip_ == LayerGrip::corner ? grow(own.scale.y, norm(now), norm(was)) : grow(own.scale.y, now.y, was.y);
        return named_preview(std::move(scene), step_for(grip_), true);
    }

private:
    Id layer_;
    LayerGrip grip_;
    Affine to_space_;
    Vec2 from_;
    Vec2 last_;
    double travel_ = 0;
};

std::unique_ptr<Drag> drag_by(const Grab& grab, LayerGrip grip) {
    if (grab.context.animates)
        return std::make_unique<AdjustingDrag>(grab, grip);
    return std::make_unique<PlacingDrag>(grab, grip);
}

} // namespace

std::array<Vec2, 4> layer_corners(const Scene& scene, const Object& layer) {
    if (const auto* picture = layer.as<Picture>(); picture != nullptr && !picture->warp.lattice)
        return corners_of(scene, *picture);
    const Affine space = space_of(scene, layer) * adjustment_of(layer)->map();
    const Affine inverse = space.inverse();
    Box box{{}, {}};
    for (const Id picture : cross(space.x, space.y) != 0 ? pictures_in(scene, layer.id) : std::vector<Id>()) {
        const Sprite sprite = sprite_of(scene, *scene.get<Picture>(picture));
        for (const Vec2 corner : sprite.outline())
            box.add(inverse(corner));
    }
    return {space({box.low.x, box.high.y}), space(box.high), space({box.high.x, box.low.y}), space(box.low)};
}

void draw_layer_handles(DrawList& list, const Scene& scene, const Object& layer, bool animates) {
    const double pixel = list.pixel;
    const LayerHandles handles(scene, layer, pixel, animates);
    const Paint paint{palette::white, palette::accent, 1.6 * pixel};
    list.line(lerp(handles.corners[0], handles.corners[1], 0.5), handles.grips[0].second, 1.2, palette::accent);
    for (const auto& [grip, at] : handles.grips) {
        if (grip == LayerGrip::turn)
            draw_turn_handle(list, at);
        else
            list.disc(at, (grip == LayerGrip::flip ? 9 : grip == LayerGrip::corner ? 4.5 : 3.5) * pixel, paint);
    }
    const Vec2 flip = handles.grips[1].second;
    for (const double side : {-1.0, 1.0})
        list.polygon({flip + Vec2{1.4 * side, 4} * pixel, flip + Vec2{1.4 * side, -4} * pixel,
                      flip + Vec2{5.5 * side, -4} * pixel},
                     {side < 0 ? palette::accent : palette::white, palette::accent, pixel});
}

HandlePress press_layer_handle(const Grab& grab) {
    const ToolContext& context = grab.context;
    const LayerHandles handles(context.as_seen(), context.as_seen().object(grab.part), context.pixel, context.animates);
    const auto [grip, at] =
        std::ranges::min(handles.grips, {}, [&](const auto& handle) { return distance(grab.at, handle.second); });
    if (distance(grab.at, at) >= 9 * context.pixel)
        return {};
    if (grip != LayerGrip::flip)
        return {drag_by(grab, grip)};
    Scene scene = context.scene;
    if (context.animates)
        adjustment_of(scene.object(grab.part))->scale.x *= -1;
    else
        flip_layer(scene, grab.part);
    return {nullptr, Outcome::commit(std::move(scene), tr("Flip Image"), {grab.part})};
}

std::unique_ptr<Drag> layer_drag(const Grab& grab) {
    const bool is_bound = static_cast<bool>(target_of(grab.context.scene.object(grab.part)));
    return is_bound && !grab.was_selected && !grab.reshapes ? nullptr : drag_by(grab, LayerGrip::none);
}

} // namespace mw
