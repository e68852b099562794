#include "model/rig/figure.h"

#include "model/rig/parameters.h"

namespace mw {

bool can_follow(const Object& target, const Object& source) {
    return target.is<Joint, Parameter>() ? source.is<Joint>() : is_bone(target) && source.has(Trait::body);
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
    const bool has_clips = std::ranges::any_of(scene.objects(), &Object::is<Clip, Parameter>);
    own_ = std::make_shared<const ChannelValues>(has_clips ? values_of(scene) : ChannelValues());
    for (const Object& object : scene.objects())
        if (const auto* target = object.as<LimbTarget>())
            limbs_.push_back({{scene, rig(), object.id}, *target});
    for (const Object& object : scene.objects())
        if (object.is<Parameter>())
            parameters_.emplace_back(object.id);
    std::ranges::stable_sort(limbs_, {}, [&](const Limb& limb) { return rig().carrier_of(limb.reacher.joint); });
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

void Figure::keep_travel(double time) {
    overrides.walked += sense() * motion().scale * overrides.clips.travel(*scene_, time);
}

void Figure::play(Ref<Clip> clip, double time, double fade, bool on_top) {
    const Scene& scene = *scene_;
    if (const Playing* last = overrides.clips.bottom(); last != nullptr && !on_top) {
        keep_travel(time);
        const auto x_in = [&](const Clip& own, double when) {
            const auto track = std::ranges::find(own.tracks, Channel{{}, Attribute::x}, &Track::channel);
            return track != own.tracks.end() ? value_at(own, *track, when) : motion_.shift.x;
        };
        if (const Clip& over = scene[last->clip]; !over.loops && fade == 0)
            overrides.carried.x +=
                sense() * (x_in(over, clip_time(over, overrides.clips.elapsed(*last, time))) - x_in(scene[clip], 0));
    }
    overrides.clips.start(scene, clip, time, fade, on_top);
    for (const Track& track : on_top ? std::span<const Track>() : scene[clip].tracks) {
        if (track.channel.attribute == Attribute::bend)
            overrides.bones.erase(track.channel.target);
        if (track.channel == Channel{{}, Attribute::angle})
            overrides.angle.reset();
        if (track.channel.attribute == Attribute::across || track.channel.attribute == Attribute::up)
            overrides.parameters.erase(track.channel.target);
        if (track.channel == Channel{{}, Attribute::scale})
            overrides.scale.reset();
    }
}

void Figure::stop(Id clip, double time, double fade) {
    if (const Playing* last = overrides.clips.bottom(); last != nullptr && last->clip == clip)
        keep_travel(time);
    overrides.clips.stop(clip, time, fade);
}

void Figure::face(bool left, double time) {
    const double x = position(time).x;
    overrides.faces_left = left;
    overrides.walked += x - position(time).x;
}

Vec2 Figure::position(double time) const {
    const double travel = sense() * motion().scale * overrides.clips.travel(*scene_, time);
    return overrides.shift.value_or(motion_.shift) + overrides.carried + Vec2{overrides.walked + travel, 0};
}

void Figure::move_to(Vec2 place, double time) {
    overrides.shift = place - (position(time) - overrides.shift.value_or(motion_.shift));
}

std::optional<double> Figure::mirror_line() const {
    return overrides.faces_left ? std::optional(root_ ? start_[*root_].position.x : 0) : std::nullopt;
}

double Figure::value_of(Channel channel) const {
    const auto found = performed_.find(channel);
    return found != performed_.end() ? found->second : own_->at(channel);
}

Vec2 Figure::parameter_of(Ref<Parameter> parameter) const {
    if (overrides.parameters.contains(parameter))
        return overrides.parameters.at(parameter);
    const auto of = [&](Channel channel) { return (keyed_.contains(channel) ? keyed_ : *own_).at(channel); };
    return {of({parameter, Attribute::across}), of({parameter, Attribute::up})};
}

Vec2 Figure::pointer_share() const {
    Box body;
    for (size_t i = 0; i < start_.size(); ++i)
        if (is_joint_[i])
            body.add(frame_.to_world(start_[i].position), scene_->settings.part_size);
    const Vec2 at{mirror_line() ? 2 * *mirror_line() - pointer->x : pointer->x, pointer->y};
    const Vec2 head = body.centre() + Vec2{0, 0.25 * body.size().y};
    return capped((at - head) / std::max(0.5 * norm(body.size()), scene_->settings.part_size), 1);
}

void Figure::perform(Pose& pose, double elapsed, const Pose& leading) {
    constexpr double lag = 0.08;
    const Playing* open = returns ? overrides.clips.bottom() : nullptr;
    if (parameters_.empty() || (open != nullptr && (*scene_)[open->clip].parameter)) // its poses are being set
        return;
    gaze_ =
        pointer ? std::optional(lerp(pointer_share(), gaze_.value_or(Vec2{}), std::exp(-elapsed / lag))) : std::nullopt;
    for (const Ref<Parameter> id : parameters_) {
        const Parameter& parameter = (*scene_)[id];
        Vec2 value = parameter.follows_pointer && gaze_ ? *gaze_ : parameter_of(id);
        for (const auto& [follower, target, source] : leads_)
            if (follower.target == id)
                value = rotated(leading[source].position - follower.offset, -follower.angle) * follower.ratio;
        value = parameter.clamped(value);
        performed_[{id, Attribute::across}] = value.x;
        performed_[{id, Attribute::up}] = value.y;
    }
    add_parameters(*scene_, *own_, performed_);
    rig().turn_each(pose, {}, [&](size_t bone) -> std::optional<double> {
        const Channel bend{rig().bones()[bone].id};
        const double change = value_of(bend) - (keyed_.contains(bend) ? keyed_ : *own_).at(bend);
        return change != 0 ? std::optional(rig().angle_in(pose, bone) + change) : std::nullopt;
    });
}

Motion Figure::motion() const {
    Motion own = motion_;
    apply_values(own, performed_);
    if (overrides.shift || overrides.carried != Vec2{} || overrides.faces_left) {
        const Vec2 place = overrides.shift.value_or(motion_.shift) + overrides.carried;
        own.shift = Vec2{sense() * place.x, place.y} + (own.shift - motion_.shift);
    }
    return {overrides.angle.value_or(own.angle), overrides.scale.value_or(own.scale), own.shift,
            overrides.sway_amplitude.value_or(own.sway_amplitude),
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
    overrides.clips.prune(*scene_, time);
    Mix mix = overrides.clips.mix(*scene_, *own_, time);
    keyed_ = std::move(mix.values);
    slip_ = mix.slip;
    for (const auto& [channel, value] : unkeyed)
        keyed_[channel] = value;
    performed_ = keyed_;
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

void Figure::read_strains() {
    strains_.clear();
    for (size_t i = 0; i < rig().bones().size() && !performed_.empty(); ++i) {
        const auto of = [&, id = rig().bones()[i].id](Attribute attribute) { return value_of({id, attribute}); };
        strains_.push_back({{of(Attribute::x), of(Attribute::y)}, {of(Attribute::scale_x), of(Attribute::scale_y)}});
    }
    if (limbs_.empty() && std::ranges::count(strains_, Strain()) == std::ssize(strains_))
        strains_.clear();
}

/// `ground` is where the figure would be without its clips and its sway.
void Figure::aim_limbs(const Pose& pose, const Frame& ground) {
    for (auto& [reacher, target, directions] : limbs_) {
        if (performed_.empty()) {
            target.blend = 0;
            continue;
        }
        target.shift = {value_of({reacher.id, Attribute::x}), value_of({reacher.id, Attribute::y})};
        target.blend = value_of({reacher.id, Attribute::blend});
        target.side = static_cast<LimbTarget::Side>(std::lround(value_of({reacher.id, Attribute::side})));
        const Vec2 start = start_[reacher.joint].position;
        target.space =
            target.planted ? Frame{{-slip_ * frame_.scale, 0}} * ground * Frame{start} : frame_ * Frame{start};
        directions.clear();
        for (const size_t bone : reacher.hanging)
            directions.push_back(start_[rig().bones()[bone].object].angle + target.space.angle +
                                 rig().angle_in(pose, bone) - rig().angle_in(start_, bone));
    }
}

void Figure::dress(Scene& shown, const Pose& pose) const {
    for (size_t i = 0; i < strains_.size(); ++i) {
        const RiggedBone& bone = rig().bones()[i];
        shown.objects()[bone.object].as<Bone>()->taken = {
            rig().pivot_of(pose, i, physique()) - pose[bone.start].position, strains_[i].scale};
    }
    for (const Limb& limb : limbs_)
        shown[limb.reacher.id].space = limb.target.space;
}

Vec2 Figure::place_for(const Follower& follower, Vec2 source) const {
    const Vec2 place = follower.place_for(scene_->settings.machine_frame().to_world(source));
    const std::optional<double> line = mirror_line();
    return {(line ? 2 * *line - place.x : place.x) - travel_ - sense() * overrides.walked, place.y};
}

void Figure::retune_sway(double time) {
    const Motion now = motion();
    sway_offset_ += (sway_frequency_ - now.sway_frequency) * time;
    sway_frequency_ = now.sway_frequency;
}

void Figure::place(Pose& pose, double time, double elapsed, const Pose& leading) {
    perform(pose, elapsed, leading);
    const Motion now = motion();
    retune_sway(time);
    const double angle =
        now.angle + now.sway_amplitude * std::sin(2 * pi * std::remainder(sway_offset_ + sway_frequency_ * time, 1.0));
    const Vec2 centre = root_ ? pose[*root_].position : Vec2{};
    frame_ = {};
    if (angle != 0 || now.scale != 1 || now.shift != Vec2{}) {
        frame_ = Frame{centre + now.shift, angle, now.scale} * Frame{-centre};
        // Joints take the angle too: it is what the limits of a bone with no parent are measured from.
        for (size_t i = 0; i < pose.size(); ++i)
            pose[i] = {is_joint_[i] ? frame_.to_world(pose[i].position) : Vec2{}, pose[i].angle + angle};
    }
    travel_ = now.scale * (returns ? slip_ : overrides.clips.travel(*scene_, time));
    read_strains();
    if (!strains_.empty())
        rig().take_up(pose, physique());
    keep_level(pose);
    follow_with_body(pose, leading);
    const Vec2 stand = overrides.shift.value_or(motion_.shift) + overrides.carried;
    aim_limbs(pose, Frame{centre + Vec2{sense() * stand.x, stand.y}, overrides.angle.value_or(motion_.angle),
                          overrides.scale.value_or(motion_.scale)} *
                        Frame{-centre});
    reach_targets(pose, leading, false);
    if (!springy_.empty()) {
        swing(pose, std::exchange(faced_left_, overrides.faces_left) == overrides.faces_left ? elapsed : 0);
        reach_targets(pose, leading, true); // a springy bone may have taken a foot or a hand along
    }
    // The springs know nothing of the travel, so that a walk swings as it does on the spot.
    const Frame along{{travel_ + sense() * overrides.walked, 0}};
    if (along == Frame{})
        return;
    frame_ = along * frame_;
    for (size_t i = 0; i < pose.size(); ++i)
        pose[i].position += is_joint_[i] ? along.origin : Vec2{};
    for (Limb& limb : limbs_)
        limb.target.space = along * limb.target.space;
}

/// A foot that stays on the ground does not tilt with the whole figure either.
void Figure::keep_level(Pose& pose) const {
    for (size_t i = 0; i < rig().bones().size() && frame_.angle != 0; ++i) {
        const size_t start = rig().bones()[i].start;
        const auto levels_it = [&](const Lead& lead) { return lead.target == start && lead.follower.level; };
        if (rig().carrier_of(start) &&
            (std::ranges::count(rig().pins(), start) > 0 || std::ranges::any_of(leads_, levels_it)))
            rig().turn(pose, i, rig().angle_in(pose, i) - frame_.angle, physique());
    }
}

/// Turns the bones that follow, and moves the trees whose top joint does.
void Figure::follow_with_body(Pose& pose, const Pose& leading) const {
    for (const auto& [follower, target, source] : leads_) {
        if (const auto bone = rig().bone_with(follower.target)) {
            const RiggedBone& own = rig().bones()[*bone];
            const double base = own.rest + (own.parent ? 0 : frame_.angle);
            rig().turn(pose, *bone, base + follower.angle + follower.ratio * leading[source].angle, physique());
        } else if (is_joint_[target] && !rig().carrier_of(target)) {
            rig().carry(pose, target, place_for(follower, leading[source].position), physique());
        }
    }
}

void Figure::reach_targets(Pose& pose, const Pose& leading, bool again) {
    const Vec2 carried{sense() * overrides.carried.x, overrides.carried.y};
    for (const size_t pin : rig().pins())
        rig().reach(pose, pin, start_[pin].position + carried, physique(), true);
    for (const Limb& limb : limbs_) {
        LimbTarget target = limb.target;
        target.stretches = target.stretches && !again;
        if (!again || target.blend >= 1)
            limb.reacher.reach(rig(), pose, target, limb.directions, frame_.scale, strains_);
    }
    for (const auto& [follower, target, source] : leads_)
        rig().reach(pose, target, place_for(follower, leading[source].position), physique(), follower.level);
}

void Figure::swing(Pose& pose, double elapsed) {
    auto next = springy_.begin();
    rig().turn_each(pose, physique(), [&](size_t bone) -> std::optional<double> {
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
    const Vec2 base = rig().pivot_of(pose, spring.bone, physique());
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
    faced_left_ = overrides.faces_left;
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
    faced_left_ = other.faced_left_;
    pointer = other.pointer;
    gaze_ = other.gaze_;
    sway_frequency_ = other.sway_frequency_;
    sway_offset_ = other.sway_offset_;
    PartStates springs;
    other.note(springs);
    resume_springs(springs);
}

} // namespace mw
