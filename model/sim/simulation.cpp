#include "model/sim/simulation.h"

#include "model/machine/positioning.h"
#include "model/parts/belts/route.h"
#include "model/scene/names.h"
#include "model/scene/transform.h"
#include "model/sim/watching.h"

#include <utility>

namespace mw {
namespace {

/// A belt keeps its hold on a pulley that has moved out of it, so what follows is not what a real one would do.
void watch_belts(const Scene& shown, Notices& notices) {
    for (const Object& object : shown.objects()) {
        const auto* belt = object.as<Belt>();
        const auto stands = [&](const Wrap& wrap) { return shown[joint_at(shown, wrap)].fixed; };
        if (belt == nullptr || std::ranges::all_of(belt->wraps, stands))
            continue;
        for (const RouteFault& fault : route_faults(shown, *belt))
            if (fault.kind == RouteFault::Kind::passes_by || fault.kind == RouteFault::Kind::cuts_through)
                report(notices, {Notice::Kind::unworkable,
                                 {fault.parts[0], object.id},
                                 tr("{0} has lost its way at {1}, so the motion from here on is not true. Tie its "
                                    "ends, or guide its pulleys.",
                                    object.name, shown.object(fault.parts[0]).name)});
    }
}

/// In frames: a time this near to a frame counts as that frame.
constexpr double frame_slack = 1e-7;

Scene in_pose_of(Scene scene, const Machine& machine) {
    Scene posed = machine.scene();
    adopt(posed, machine.pose());
    take_pose(scene, posed);
    return scene;
}

} // namespace

Simulation::Simulation(const Simulation& other) = default;
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(const Simulation& other) = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation::Simulation(const Setup& setup) : Simulation(setup, AsPosed()) {
    if (position_drivers())
        refresh(0);
}

Simulation::Simulation(const Setup& setup, AsPosed /*tag*/)
    : scene_(std::make_shared<const Scene>(setup.scene)), machine_(with_script_parts(setup.scene)),
      figure_(scene_, setup.mechanism.get()), runner_(setup.clip ? Script() : setup.scene.script),
      machine_pose_(machine_.pose()), shown_(setup.scene), plays_own_clip_(setup.clip), mechanism_(setup.mechanism) {
    figure_.returns = plays_own_clip_;
    if (setup.scene.get<Clip>(setup.clip) != nullptr)
        figure_.play(setup.clip, 0);
    if (mechanism_)
        leader_.emplace_back(*mechanism_);
    if (!figure_.lost_followers().empty())
        notices_.push_back({Notice::Kind::lost_source, figure_.lost_followers()});
    refresh(0);
}

Simulation::Simulation(const Setup& setup, const Simulation& earlier, bool keep_pose)
    : Simulation(
          Setup(keep_pose ? setup.scene : in_pose_of(setup.scene, earlier.machine_), setup.mechanism, setup.clip),
          AsPosed()) {
    frame_ = earlier.frame_;
    runner_ = earlier.runner_;
    runner_.restore(machine_);
    machine_.continue_from(earlier.machine_);
    position_drivers();
    figure_.continue_from(earlier.figure_);
    if (mechanism_ == earlier.mechanism_)
        leader_ = earlier.leader_;
    lead_to(time());
    refresh(0);
}

bool Simulation::position_drivers() {
    const Positioning done = take_positions(machine_, time());
    if (!done.short_of.empty())
        report(notices_,
               {Notice::Kind::unworkable, done.short_of,
                tr("The mechanism cannot get to the position that {0} asks for.", names_of(*scene_, done.short_of))});
    return done.has_moved;
}

const Pose& Simulation::leading() const {
    static const Pose none;
    return leader_.empty() ? none : leader_[0].pose();
}

/// After a time between frames, the leader is fit only for showing.
void Simulation::lead_to(double t) {
    if (!leader_.empty() && t > 0)
        leader_[0].sample(t, [&](const Simulation& then) {
            if (&then != leader_.data())
                leader_[0] = then;
        });
}

void Simulation::hold(ChannelValues values) {
    figure_.unkeyed = std::move(values);
    refresh(0);
}

Notices Simulation::take_notices() {
    Notices notices = machine_.take_notices();
    for (Notice& notice : std::exchange(notices_, {}))
        report(notices, std::move(notice));
    return notices;
}

void Simulation::start() {
    if (runner_.start(stage()))
        refresh(0);
}

bool Simulation::press_key(std::string_view key) {
    start();
    return runner_.press_key(key, time(), stage());
}

void Simulation::advance(double duration) {
    // The machine goes from one of the script's moments to the next.
    double done = 0;
    for (bool is_last = false; !is_last;) {
        const double next = runner_.next_time() - time();
        is_last = next >= duration - 1e-9;
        const double goal = is_last ? duration : std::max(done, next);
        const std::optional<double> covered =
            is_last || goal > done ? advance_watched(machine_, runner_, time() + done, goal - done) : std::nullopt;
        done = covered ? done + *covered : goal;
        is_last = is_last && !covered;
        runner_.run(time() + done, stage());
    }
}

void Simulation::refresh(double elapsed) {
    machine_.update(machine_pose_);
    articulated_.assign(machine_pose_.begin(), machine_pose_.begin() + std::ssize(scene_->objects()));
    figure_.articulate(articulated_, time());
    pose_ = articulated_;
    figure_.place(pose_, time(), elapsed, leading());
    show();
}

void Simulation::show() {
    const std::optional<double> mirror = figure_.mirror_line();
    const bool is_changed = !figure_.performed().empty() || mirror;
    if (std::exchange(is_shown_changed_, is_changed) || is_changed || figure_.frame() != shown_frame_) {
        shown_frame_ = figure_.frame();
        shown_ = *scene_;
        apply_looks(shown_, figure_.performed());
        if (shown_frame_ != Frame{})
            transform(shown_, shown_frame_);
    }
    adopt(shown_, pose_);
    figure_.dress(shown_, pose_);
    if (skinner_)
        skinner_->dress(shown_);
    apply_values(shown_.settings.motion, figure_.keyed());
    for (const auto& [id, visible] : runner_.visible)
        if (Object* object = shown_.find(id))
            object->visible = visible;
    if (!mirror)
        return;
    turn_round(shown_, *mirror);
    for (size_t i = 0; i < pose_.size(); ++i)
        pose_[i] = shown_.objects()[i].is<Joint>()
                       ? Placement{shown_.objects()[i].as<Joint>()->position, -pose_[i].angle}
                       : Placement{{}, pi - pose_[i].angle};
}

void Simulation::step() {
    start();
    advance(1 / frames_a_second);
    ++frame_;
    lead_to(time());
    refresh(1 / frames_a_second);
    if (has_belts_)
        watch_belts(shown_, notices_);
}

bool Simulation::can_jump() const {
    const auto has_no_past = [&](const Object& object) {
        if (const auto* joint = object.as<Joint>())
            return !joint->traced && (joint->fixed || figure_.rig().carrier_of(scene_->index_of(object.id)));
        return object.has(Trait::of_figure) && !(object.is<Bone>() && object.as<Bone>()->hinge.springy);
    };
    return plays_own_clip_ && leader_.empty() && std::ranges::all_of(scene_->objects(), has_no_past);
}

void Simulation::jump_to(int64_t frame) {
    start();
    frame_ = frame;
    refresh(0);
}

void Simulation::run_to(double t, const Progress& progress) {
    start();
    const double from = time();
    while (static_cast<double>(frame_ + 1) <= t * frames_a_second + frame_slack) {
        reached(progress, (time() - from) / (t - from));
        step();
    }
}

void Simulation::sample(double t, const std::function<void(const Simulation&)>& use) {
    run_to(t);
    const double rest = t - time();
    if (rest * frames_a_second <= frame_slack) {
        use(*this);
        return;
    }
    std::unique_ptr<Simulation> copy = std::move(spare_.copy); // `use` may sample again
    if (copy)
        *copy = *this;
    else
        copy = std::make_unique<Simulation>(*this);
    Simulation& between = *copy;
    between.creep(rest, t);
    for (const Notice& notice : between.machine_.notices())
        report(notices_, notice);
    use(between);
    spare_.copy = std::move(copy);
}

void Simulation::creep(double duration) {
    start();
    creep(duration, time() + duration);
}

void Simulation::creep(double duration, double end) {
    advance(duration);
    beyond_frame_ += duration;
    lead_to(end);
    refresh(duration);
}

void Simulation::adopt_into(Scene& scene) const {
    adopt(scene, articulated_);
    // A script's clip passes, as the rest of what it shows does; the clip that the user has open is what is being
    // edited.
    if (plays_own_clip_) {
        apply_values(scene.settings.motion, figure_.keyed());
        apply_looks(scene, figure_.keyed());
    }
}

} // namespace mw
