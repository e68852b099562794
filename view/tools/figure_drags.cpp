#include "view/tools/figure_drags.h"

#include "model/core/text.h"
#include "model/edit/limb_targets.h"
#include "model/edit/locks.h"
#include "model/rig/reaching.h"

namespace mw {
namespace {

/// A drag that sets some values from the pointer's place alone.
class ValueDrag final : public Drag {
public:
    ValueDrag(std::string name, std::function<void(Scene&, Vec2 at)> change)
        : name_(std::move(name)), change_(std::move(change)) {}

    Outcome follow(const ToolContext& context, Vec2 at) override {
        Scene scene = context.scene;
        change_(scene, at);
        return named_preview(std::move(scene), name_, true);
    }

private:
    std::string name_;
    std::function<void(Scene&, Vec2)> change_;
};

/// The bone keeps its area, as a body does that is squashed.
std::unique_ptr<Drag> stretching_drag(const Grab& grab, Ref<Bone> bone) {
    const Frame axes = frame_of(grab.context.as_seen(), bone);
    const double was = std::max(axes.to_local(grab.at).x, 4 * grab.context.pixel);
    return std::make_unique<ValueDrag>(tr("Stretch"), [=](Scene& scene, Vec2 at) {
        Vec2& scale = scene[bone].keyed.scale;
        const double stretch = std::clamp(scale.x * axes.to_local(at).x / was, 0.1, 10.0);
        scale = {stretch, std::clamp(scale.y * scale.x / stretch, range::figure_scale.low, range::figure_scale.high)};
    });
}

std::unique_ptr<Drag> shifting_drag(const Grab& grab, const Rig& rig, Ref<Bone> bone) {
    const std::optional<size_t> parent = rig.bones()[*rig.bone_with(bone)].parent;
    const double turn =
        parent ? frame_of(grab.context.as_seen(), rig.bones()[*parent].id).angle - rig.bones()[*parent].rest_direction
               : 0;
    return std::make_unique<ValueDrag>(tr("Move {0}", tr("Bone")), [=, from = grab.at](Scene& scene, Vec2 at) {
        scene[bone].keyed.shift += rotated(at - from, -turn);
    });
}

/// The knee goes to the side of the limb that the pointer is on.
std::unique_ptr<Drag> knee_drag(const Grab& grab, const Rig& rig, Ref<LimbTarget> target) {
    const Scene& seen = grab.context.as_seen();
    const Vec2 base = frame_of(seen, rig.bones()[Reacher(seen, rig, target).limb[0]].id).origin;
    return std::make_unique<ValueDrag>(
        tr("Pose"), [=, end = seen.position(seen[target].target)](Scene& scene, Vec2 at) {
            scene[target].side =
                cross(end - base, at - base) > 0 ? LimbTarget::Side::clockwise : LimbTarget::Side::anticlockwise;
        });
}

} // namespace

std::unique_ptr<Drag> target_drag(const Grab& grab, Ref<LimbTarget> target) {
    const Scene& seen = grab.context.as_seen();
    require_unlocked(seen.object(target));
    const LimbTarget own = seen[target];
    const Vec2 start = own.blend > 0 ? own.place() : seen.position(own.target);
    // The floor is easy to find again: near the height that it was set up at, a planted target takes just that.
    const double pull = own.planted ? 4 * grab.context.pixel / own.space.scale : 0;
    return std::make_unique<ValueDrag>(tr("Move {0}", tr("Target")), [=, from = grab.at](Scene& scene, Vec2 at) {
        const Vec2 shift = own.space.to_local(start + at - from);
        scene[target].shift = {shift.x, std::abs(shift.y) < pull ? 0 : shift.y};
        scene[target].blend = own.blend > 0 ? own.blend : 1;
    });
}

std::unique_ptr<Drag> animating_drag(const Grab& grab) {
    const Scene& scene = grab.context.scene;
    const Rig rig(scene);
    const bool is_joint = scene.object(grab.part).is<Joint>();
    const std::optional<size_t> carrier = is_joint ? rig.carrier_of(scene.index_of(grab.part)) : std::nullopt;
    const Ref<Bone> bone = carrier ? rig.bones()[*carrier].id : is_joint ? Id() : grab.part;
    if (!bone)
        return posing_drag(grab.context, grab.part, grab.at);
    if (grab.reshapes)
        return is_joint ? stretching_drag(grab, bone) : shifting_drag(grab, rig, bone);
    const Ref<LimbTarget> target = target_moving(scene, bone);
    if (target && scene[target].target == grab.part)
        return target_drag(grab, target);
    if (target && scene[target].blend >= 1)
        return is_joint ? knee_drag(grab, rig, target) : target_drag(grab, target);
    // The toes turn the foot, and leave the leg to its target.
    return posing_drag(grab.context, is_joint && target_moving(scene, scene[bone].a) ? Id(bone) : grab.part, grab.at);
}

} // namespace mw
