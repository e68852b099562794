#include "model/rig/figure.h"

namespace mw {

Figure::Figure(const Scene& scene)
    : rig_(std::make_shared<Rig>(scene)), motion_(scene.settings.motion), start_(rig_->pose_of(scene)),
      sway_frequency_(motion_.sway_frequency) {
    if (const JointRef root = root_of(scene))
        root_ = scene.index_of(root);
    for (const Object& object : scene.objects())
        is_joint_.push_back(object.is<Joint>());
    for (size_t i = 0; i < rig().bones().size(); ++i) {
        const Link& link = *scene.get<Link>(rig().bones()[i].id);
        angles_.push_back(rig().angle_in(start_, i));
        if (link.springy && !rig().bones()[i].carried.empty())
            springs_.push_back({i, link.stiffness});
    }
}

Motion Figure::motion() const {
    return {overrides.angle.value_or(motion_.angle), overrides.scale.value_or(motion_.scale),
            overrides.shift.value_or(motion_.shift), overrides.sway_amplitude.value_or(motion_.sway_amplitude),
            overrides.sway_frequency.value_or(motion_.sway_frequency)};
}

double Figure::bend_of(Id bone) const {
    const auto index = rig().bone_with(bone);
    if (overrides.bones.contains(bone))
        return overrides.bones.at(bone);
    return index ? rig().angle_in(start_, *index) - rig().bones()[*index].rest : 0;
}

void Figure::articulate(Pose& pose) {
    for (size_t i = 0; i < angles_.size(); ++i) {
        const Rig::Bone& bone = rig().bones()[i];
        pose[bone.object] = start_[bone.object];
        angles_[i] = rig().angle_in(start_, i);
        if (const auto taken = overrides.bones.find(bone.id); taken != overrides.bones.end())
            angles_[i] = std::clamp(bone.rest + taken->second, bone.low, bone.high);
    }
    if (!overrides.bones.empty())
        rig().turn_all(pose, angles_);
}

void Figure::retune_sway(double time) {
    const Motion now = motion();
    sway_offset_ += (sway_frequency_ - now.sway_frequency) * time;
    sway_frequency_ = now.sway_frequency;
}

void Figure::place(Pose& pose, double time, double elapsed) {
    const Motion now = motion();
    retune_sway(time);
    const double angle =
        now.angle + now.sway_amplitude * std::sin(2 * pi * std::remainder(sway_offset_ + sway_frequency_ * time, 1.0));
    frame_ = {};
    if (angle != 0 || now.scale != 1 || now.shift != Vec2{}) {
        const Vec2 centre = root_ ? pose[*root_].position : Vec2{};
        frame_ = Frame{centre + now.shift, angle, now.scale} * Frame{-centre};
        // Joints take the angle too: it is what the limits of a bone with no parent are measured from.
        for (size_t i = 0; i < pose.size(); ++i)
            pose[i] = {is_joint_[i] ? frame_.to_world(pose[i].position) : Vec2{}, pose[i].angle + angle};
    }
    for (const size_t pin : rig().pins())
        rig().reach(pose, pin, start_[pin].position, now.scale, true);
    for (Spring& spring : springs_)
        swing(spring, pose, elapsed);
}

void Figure::swing(Spring& spring, Pose& pose, double elapsed) const {
    // The tip is a mass on a damped spring to where the pose would have it, projected back onto the bone's length.
    constexpr double damping_ratio = 0.3;
    const Rig::Bone& bone = rig().bones()[spring.bone];
    const size_t tip = bone.carried[0].first;
    const Vec2 base = pose[bone.start].position;
    const Vec2 posed = pose[tip].position;
    const double posed_angle = rig().angle_in(pose, spring.bone);
    if (elapsed > 0) {
        const double omega = 2 * pi * spring.frequency;
        const Vec2 velocity = (spring.velocity + (posed - spring.tip) * (omega * omega * elapsed)) /
                              (1 + 2 * damping_ratio * omega * elapsed);
        spring.bend = std::remainder(angle_of(spring.tip + velocity * elapsed - base) - angle_of(posed - base), 2 * pi);
    }
    if (spring.bend != 0)
        rig().turn(pose, spring.bone, posed_angle + spring.bend, frame_.scale);
    if (elapsed > 0)
        spring.velocity = (pose[tip].position - spring.tip) / elapsed;
    spring.tip = pose[tip].position;
}

void Figure::continue_from(const Figure& other) {
    overrides = other.overrides;
    sway_frequency_ = other.sway_frequency_;
    sway_offset_ = other.sway_offset_;
    for (Spring& spring : springs_) {
        for (const Spring& old : other.springs_) {
            if (other.rig().bones()[old.bone].id != rig().bones()[spring.bone].id)
                continue;
            spring.bend = old.bend;
            spring.velocity = old.velocity;
        }
    }
}

} // namespace mw
