#include "model/rig/figure.h"

namespace mw {

bool can_follow(const Object& target, const Object& source) {
    return target.is<Joint>() ? source.is<Joint>() : is_bone(target) && source.has(Trait::body);
}

Figure::Figure(std::shared_ptr<const Scene> shared, const Scene* mechanism)
    : scene_(std::move(shared)), rig_(std::make_shared<Rig>(*scene_)), motion_(scene_->settings.motion),
      start_(rig_->pose_of(*scene_)), sway_frequency_(motion_.sway_frequency) {
    const Scene& scene = *scene_;
    for (const Object& object : scene.objects()) {
        const auto* follower = object.as<Follower>();
        if (follower == nullptr || !follower->enabled)
            continue;
        const Object* source = mechanism != nullptr ? mechanism->find(follower->source_id()) : nullptr;
        if (source != nullptr && can_follow(scene.object(follower->target), *source))
            leads_.push_back({*follower, scene.index_of(follower->target), mechanism->index_of(source->id)});
        else
            lost_.push_back(follower->target);
    }
    // A limb reaches after those that carry it.
    std::ranges::stable_sort(leads_, {}, [&](const Lead& lead) { return rig().carrier_of(lead.target); });
    if (const JointRef root = root_of(scene))
        root_ = scene.index_of(root);
    for (const Object& object : scene.objects())
        is_joint_.push_back(object.is<Joint>());
    for (size_t i = 0; i < rig().bones().size(); ++i) {
        const Bone& part = *scene.get<Bone>(rig().bones()[i].id);
        angles_.push_back(rig().angle_in(start_, i));
        if (part.hinge.springy && !rig().bones()[i].carried.empty())
            springy_.push_back({i, part.hinge.stiffness});
    }
}

void Figure::play(Ref<Clip> clip, double time) {
    overrides.clip = clip;
    overrides.clip_start = time;
    for (const Track& track : (*scene_)[clip].tracks) {
        const Attribute attribute = track.channel.attribute;
        if (attribute == Attribute::bend)
            overrides.bones.erase(track.channel.target);
        if (attribute == Attribute::angle)
            overrides.angle.reset();
        if (attribute == Attribute::scale)
            overrides.scale.reset();
        if (attribute == Attribute::x || attribute == Attribute::y)
            overrides.shift.reset();
    }
}

Motion Figure::motion() const {
    Motion own = motion_;
    apply_values(own, keyed_);
    return {overrides.angle.value_or(own.angle), overrides.scale.value_or(own.scale),
            overrides.shift.value_or(own.shift), overrides.sway_amplitude.value_or(own.sway_amplitude),
            overrides.sway_frequency.value_or(own.sway_frequency)};
}

double Figure::bend_of(Id bone) const {
    const auto index = rig().bone_with(bone);
    if (overrides.bones.contains(bone))
        return overrides.bones.at(bone);
    if (keyed_.contains({bone}))
        return keyed_.at({bone});
    return index ? rig().angle_in(start_, *index) - rig().bones()[*index].rest : 0;
}

void Figure::read_clip(double time) {
    const auto* clip = scene_->get<Clip>(overrides.clip);
    keyed_ = clip != nullptr ? values_at(*clip, clip_time(*clip, time - overrides.clip_start)) : ChannelValues();
    for (const auto& [channel, value] : unkeyed)
        keyed_[channel] = value;
}

void Figure::articulate(Pose& pose, double time) {
    read_clip(time);
    for (size_t i = 0; i < angles_.size(); ++i) {
        const RiggedBone& bone = rig().bones()[i];
        pose[bone.object] = start_[bone.object];
        angles_[i] = rig().angle_in(start_, i);
        if (overrides.bones.contains(bone.id) || keyed_.contains({bone.id}))
            angles_[i] = std::clamp(bone.rest + bend_of(bone.id), bone.low, bone.high);
    }
    if (!overrides.bones.empty() || !keyed_.empty())
        rig().turn_all(pose, angles_);
}

void Figure::retune_sway(double time) {
    const Motion now = motion();
    sway_offset_ += (sway_frequency_ - now.sway_frequency) * time;
    sway_frequency_ = now.sway_frequency;
}

void Figure::place(Pose& pose, double time, double elapsed, const Pose& leading) {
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
    keep_level(pose);
    follow_with_body(pose, leading);
    reach_targets(pose, leading);
    if (springy_.empty())
        return;
    swing(pose, elapsed);
    reach_targets(pose, leading); // a springy bone may have taken a foot or a hand along
}

/// A foot that stays on the ground does not tilt with the whole figure either.
void Figure::keep_level(Pose& pose) const {
    for (size_t i = 0; i < rig().bones().size() && frame_.angle != 0; ++i) {
        const size_t start = rig().bones()[i].start;
        const auto levels_it = [&](const Lead& lead) { return lead.target == start && lead.follower.level; };
        if (rig().carrier_of(start) &&
            (std::ranges::count(rig().pins(), start) > 0 || std::ranges::any_of(leads_, levels_it)))
            rig().turn(pose, i, rig().angle_in(pose, i) - frame_.angle, {frame_.scale});
    }
}

/// Turns the bones that follow, and moves the trees whose top joint does.
void Figure::follow_with_body(Pose& pose, const Pose& leading) const {
    for (const auto& [follower, target, source] : leads_) {
        if (const auto bone = rig().bone_with(follower.target)) {
            const RiggedBone& own = rig().bones()[*bone];
            const double base = own.rest + (own.parent ? 0 : frame_.angle);
            rig().turn(pose, *bone, base + follower.angle + follower.ratio * leading[source].angle, {frame_.scale});
        } else if (!rig().carrier_of(target)) {
            rig().carry(pose, target, follower.place_for(leading[source].position), {frame_.scale});
        }
    }
}

void Figure::reach_targets(Pose& pose, const Pose& leading) const {
    for (const size_t pin : rig().pins())
        rig().reach(pose, pin, start_[pin].position, {frame_.scale}, true);
    for (const auto& [follower, target, source] : leads_)
        rig().reach(pose, target, follower.place_for(leading[source].position), {frame_.scale}, follower.level);
}

void Figure::swing(Pose& pose, double elapsed) {
    auto next = springy_.begin();
    rig().turn_each(pose, {frame_.scale}, [&](size_t bone) -> std::optional<double> {
        if (next == springy_.end() || next->bone != bone)
            return std::nullopt;
        SpringyBone& spring = *next++;
        if (elapsed > 0)
            spring.bend = bend_after(spring, pose, elapsed);
        return spring.bend != 0 ? std::optional(rig().angle_in(pose, bone) + spring.bend) : std::nullopt;
    });
    for (SpringyBone& spring : springy_) {
        const Vec2 tip = pose[rig().bones()[spring.bone].carried[0].first].position;
        if (elapsed > 0)
            spring.velocity = (tip - spring.tip) / elapsed;
        spring.tip = tip;
    }
}

/// The tip is a mass on a damped spring to where the pose would have it, projected back onto the bone's length.
double Figure::bend_after(const SpringyBone& spring, const Pose& pose, double elapsed) const {
    constexpr double damping_ratio = 0.3;
    const RiggedBone& bone = rig().bones()[spring.bone];
    const Vec2 base = pose[bone.start].position;
    const Vec2 posed = pose[bone.carried[0].first].position;
    const double omega = 2 * pi * spring.frequency;
    const Vec2 velocity = (spring.velocity + (posed - spring.tip) * (omega * omega * elapsed)) /
                          (1 + 2 * damping_ratio * omega * elapsed);
    return std::remainder(angle_of(spring.tip + velocity * elapsed - base) - angle_of(posed - base), 2 * pi);
}

void Figure::note(PartStates& parts) const {
    for (const SpringyBone& spring : springy_) {
        PartState& state = parts[rig().bones()[spring.bone].id];
        state.bend = spring.bend;
        state.velocity = spring.velocity;
    }
}

void Figure::resume(const PartStates& parts, double sway_offset) {
    sway_frequency_ = motion().sway_frequency;
    sway_offset_ = sway_offset;
    resume_springs(parts);
}

void Figure::resume_springs(const PartStates& parts) {
    for (SpringyBone& spring : springy_) {
        if (const auto state = parts.find(rig().bones()[spring.bone].id); state != parts.end()) {
            spring.bend = state->second.bend;
            spring.velocity = state->second.velocity;
        }
    }
}

void Figure::continue_from(const Figure& other) {
    overrides = other.overrides;
    sway_frequency_ = other.sway_frequency_;
    sway_offset_ = other.sway_offset_;
    PartStates springs;
    other.note(springs);
    resume_springs(springs);
}

} // namespace mw
