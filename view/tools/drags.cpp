#include "view/tools/drags.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/gearing.h"
#include "model/edit/locks.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/scene/transform.h"
#include "view/tools/picking.h"

#include <utility>

namespace mw {
namespace {

/// Another joint under the pointer that `joint` could become one with.
JointRef merge_target(const ToolContext& context, JointRef joint, Vec2 at) {
    const JointRef found =
        pick(context, at, [&](const Object& object) { return object.is<Joint>() && object.id != joint; });
    return context.merges_joints && found && !share_a_part(context.scene, joint, found) ? found : JointRef();
}

bool is_axle(const Scene& scene, JointRef joint, const Filter& wheels) {
    return std::ranges::any_of(
        scene.objects(), [&](const Object& object) { return wheels(object) && wheel_of(object)->centre == joint; });
}

/// Pulling on such a pivot would only turn or strain what the wheel drives.
bool moves_its_wheel(const Scene& scene, JointRef pivot) {
    return is_axle(scene, pivot, has_trait<Trait::wheel>) ||
           std::ranges::any_of(scene.objects(), [&](const Object& object) {
               return object.is<Geneva>() && joints_of(scene.object(object.as<Geneva>()->crank))[0] == pivot;
           });
}

class MovingDrag final : public Drag {
public:
    MovingDrag(const ToolContext& context, Id part, Vec2 from)
        : part_(part), from_(from), machine_(loosened(context.scene, part)) {
        machine_.grab(part, from);
    }

    Outcome follow(const ToolContext& context, Vec2 at) override {
        const Object& object = context.scene.object(part_);
        const auto* joint = object.as<Joint>();
        if (joint != nullptr && joint->fixed)
            at = snapped_to_grid(context, joint->position + at - from_) - joint->position + from_;
        machine_.pull_to(at);
        Scene scene = context.scene;
        adopt(scene, machine_.pose());
        lit = joint != nullptr ? merge_target(context, part_, at) : JointRef();
        // Only where the joint really gets there, and the other has not been pulled away meanwhile.
        if (lit && distance(scene.position(part_), scene.position(lit)) < 10 * context.pixel) {
            try {
                Scene merged = scene;
                carry_joint(merged, part_, merged.position(lit));
                merge_joints(merged, part_, lit);
                Outcome outcome = named_preview(std::move(merged), tr("Merge Joints"));
                outcome.made = {lit};
                return outcome;
            } catch (const Error&) { // then it is a plain move
            }
        }
        lit = {};
        return named_preview(std::move(scene), tr("Move {0}", tr(label_of(object))), joint == nullptr || !joint->fixed);
    }

private:
    static Scene loosened(Scene scene, Id part) {
        const Object& object = scene.object(part);
        if (object.is<Joint>())
            scene[JointRef(part)].fixed = false;
        return scene;
    }

    Id part_;
    Vec2 from_;
    Machine machine_;
};

class ReshapingDrag final : public Drag {
public:
    ReshapingDrag(const ToolContext& context, std::vector<Id> objects, Vec2 from)
        : objects_(std::move(objects)), from_(from) {
        for (const Id id : objects_) {
            const Object& object = context.scene.object(id);
            for (const JointRef joint :
                 object.has(Trait::wheel) ? std::vector{wheel_of(object)->centre} : joints_of(object))
                joints_[joint] = context.scene.position(joint);
        }
    }

    Outcome follow(const ToolContext& context, Vec2 at) override {
        Scene scene = context.scene;
        for (const Id id : objects_)
            if (std::ranges::count(objects_, target_of(scene.object(id))) == 0) // on its part, it only goes along
                require_unlocked(scene.object(id));
        for (const auto& [joint, place] : joints_)
            require_unlocked(scene.object(joint));
        const Vec2 lead = joints_.empty() ? from_ : joints_.begin()->second;
        const Vec2 shift = snapped_to_grid(context, lead + at - from_) - lead;
        const JointRef only = joints_.size() == 1 ? joints_.begin()->first : Id{};
        lit = only ? merge_target(context, only, lead + at - from_) : JointRef();
        JointMoves moves = joints_;
        for (auto& [joint, place] : moves)
            place = lit ? scene.position(lit) : place + shift;

        if (only && is_axle(scene, only, is_a<Gear>))
            move_axle(scene, only, moves.at(only), lit ? 0 : 14 * context.pixel);
        else
            reshape(scene, moves);
        if (lit)
            merge_joints(scene, only, lit);
        else
            settle(scene);
        for (Object& object : scene.objects())
            if (is_layer(object) &&
                std::ranges::any_of(objects_, [&](Id id) { return is_within(scene, object.id, id); }))
                place_layer(scene, object, Frame{shift} * placement_of(context.scene, context.scene.object(object.id)));
        for (const Id id : objects_)
            if (Object* object = scene.find(id)) // a joint that has merged is gone
                place_aim(*object, {shift});

        Outcome outcome = named_preview(std::move(scene), lit ? tr("Merge Joints") : tr("Reshape"));
        if (lit)
            outcome.made = {lit};
        return outcome;
    }

private:
    std::vector<Id> objects_;
    JointMoves joints_;
    Vec2 from_;
};

/// Goes on from the last pose, so that a limb follows the pointer's path and does not leap across a limit.
class PosingDrag final : public Drag {
public:
    PosingDrag(const ToolContext& context, Id part, Vec2 from)
        : posed_(context.scene), part_(part), from_(from), last_(from) {
        if (posed_.get<Bone>(part) != nullptr)
            bend_ = bend_of(posed_, part);
    }

    Outcome follow(const ToolContext& context, Vec2 at) override {
        if (const Ref<Follower> follower = attached_to<Follower>(context.scene, part_);
            follower && context.scene[follower].enabled)
            throw Error(tr("{0} follows the mechanism. Change its offset on the right, or switch that off.",
                           context.scene.object(part_).name));
        const ChannelValues before = values_of(posed_);
        if (const auto* joint = context.scene.get<Joint>(part_)) {
            pose_joint(posed_, part_, joint->position + at - from_);
        } else {
            const Vec2 pivot = frame_of(context.as_seen(), part_).origin;
            bend_ += std::remainder(angle_of(at - pivot) - angle_of(std::exchange(last_, at) - pivot), 2 * pi);
            const double now = bend_of(posed_, part_);
            pose_bone(posed_, part_, posed_.get<Bone>(part_)->hinge.has_limits ? bend_ : unwrap(bend_, now));
        }
        for (const auto& [channel, value] : values_of(posed_))
            if (const double turn = std::remainder(value - before.at(channel), 2 * pi);
                channel.attribute == Attribute::bend && std::abs(turn) > 1e-9)
                travels_[channel] += turn;
        Outcome outcome = named_preview(posed_, tr("Pose"), true);
        outcome.travels = travels_;
        return outcome;
    }

private:
    Scene posed_;
    Id part_;
    Vec2 from_;
    Vec2 last_;
    double bend_ = 0;
    ChannelValues travels_;
};

} // namespace

Outcome named_preview(Scene scene, std::string name, bool keeps_shape) {
    return {Outcome::Kind::preview, std::move(scene), std::move(name), {}, keeps_shape};
}

std::unique_ptr<Drag> moving_drag(const ToolContext& context, Id part, Vec2 from) {
    const Scene& scene = context.scene;
    const std::vector<JointRef> joints = joints_of(scene.object(part));
    // What the ground holds entirely cannot move as a mechanism does, so it is moved to a new place instead.
    const bool grounded = !scene.object(part).is<Joint>() && !scene.object(part).has(Trait::wheel) &&
                          std::ranges::all_of(joints, [&](JointRef joint) { return scene[joint].fixed; });
    if (grounded || (scene.object(part).is<Joint>() && scene[joints[0]].fixed && moves_its_wheel(scene, part)))
        return reshaping_drag(context, {part}, from);
    return std::make_unique<MovingDrag>(context, part, from);
}

std::unique_ptr<Drag> reshaping_drag(const ToolContext& context, std::vector<Id> objects, Vec2 from) {
    return std::make_unique<ReshapingDrag>(context, std::move(objects), from);
}

std::unique_ptr<Drag> posing_drag(const ToolContext& context, Id part, Vec2 from) {
    return std::make_unique<PosingDrag>(context, part, from);
}

} // namespace mw
