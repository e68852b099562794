#include "model/scene/transform.h"

#include "model/scene/layers.h"
#include "model/scene/members.h"
#include "model/scene/part_kinds.h"
#include "model/scene/remarks.h"

namespace mw {

void scale_lengths(Scene& scene, double factor) {
    scale_lengths(settings_properties(), scene.settings, factor);
    if (LengthUnit& unit = scene.settings.length_unit; unit.kind == LengthUnit::Kind::pixel)
        unit.pixel *= factor;
    for (Object& object : scene.objects())
        scale_lengths(kind_of(object.part).properties, object, factor);
}

void place_aim(Object& object, const Frame& frame) {
    if (auto* path = object.as<PenPath>())
        place_path(*path, frame);
    if (auto* poses = object.as<Poses>())
        place_poses(*poses, frame);
    place_remark(object, frame);
}

void transform(Scene& scene, const Frame& frame) {
    const Frame rigid{frame.origin, frame.angle};
    scene.settings.part_size *= frame.scale;
    for (Object& object : scene.objects()) {
        auto* picture = object.as<Picture>();
        if ((picture != nullptr && !picture->target && object.locked) || object.is<Viewfinder>())
            continue;
        if (frame.scale != 1)
            scale_lengths(kind_of(object.part).properties, object, frame.scale);
        if (auto* joint = object.as<Joint>())
            joint->position = rigid.to_world(joint->position);
        place_aim(object, rigid);
        if (picture != nullptr)
            std::ranges::transform(picture->warp.points, picture->warp.points.begin(), Affine::of(frame));
        if (Adjustment* adjustment = adjustment_of(object))
            adjustment->shift = adjustment->shift * frame.scale;
        if (auto* target = object.as<LimbTarget>())
            target->space = frame * target->space;
        if (auto* bone = object.as<Bone>())
            bone->taken.shift = rotated(bone->taken.shift * frame.scale, frame.angle);
        if (auto* group = object.as<LayerGroup>(); group != nullptr && !group->target) {
            group->offset = rigid.to_world(group->offset);
            group->angle += frame.angle;
        }
        if (double* angle = stored_angle(object))
            *angle += frame.angle;
        // A joint has no direction of its own, so a slot or a picture on one is turned here.
        if (auto* slot = object.as<PinSlot>(); slot != nullptr && scene.get<Joint>(slot->target) != nullptr)
            for (Vec2& point : slot->points)
                point = rotated(point, frame.angle);
        if (picture != nullptr &&
            (!picture->target || (picture->turns && scene.get<Joint>(picture->target) != nullptr))) {
            picture->offset = picture->target ? rotated(picture->offset, frame.angle) : rigid.to_world(picture->offset);
            picture->angle += frame.angle;
        }
    }
}

void turn_round(Scene& shown, double x) {
    const auto mirrored = [x](Vec2 point) { return Vec2{2 * x - point.x, point.y}; };
    std::vector<std::pair<Object*, Frame>> layers;
    for (Object& object : shown.objects())
        if (is_layer(object) && (target_of(object) || !object.locked))
            layers.emplace_back(&object, placement_of(shown, object));
    for (Object& object : shown.objects()) {
        if (auto* joint = object.as<Joint>())
            joint->position = mirrored(joint->position);
        if (auto* bone = object.as<Bone>())
            bone->taken.shift.x *= -1;
        if (auto* target = object.as<LimbTarget>())
            target->space.origin += mirrored(target->place()) - target->place();
        if (double* angle = stored_angle(object))
            *angle = pi - *angle;
    }
    for (const auto& [layer, was] : layers) {
        place_layer(shown, *layer, {mirrored(was.origin), -was.angle, was.scale});
        adjustment_of(*layer)->shift.x *= -1;
        adjustment_of(*layer)->turn *= -1;
        if (auto* picture = layer->as<Picture>()) {
            picture->flipped = !picture->flipped;
            std::ranges::transform(picture->warp.points, picture->warp.points.begin(), mirrored);
        }
    }
}

} // namespace mw
