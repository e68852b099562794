#include "model/sim/simulation.h"

#include "model/scene/transform.h"

namespace mw {
namespace {

Scene in_pose_of(Scene scene, const Machine& machine) {
    Scene posed = machine.scene();
    adopt(posed, machine.pose());
    take_pose(scene, posed);
    return scene;
}

} // namespace

Simulation::Simulation(const Scene& scene)
    : scene_(std::make_shared<const Scene>(scene)), machine_(with_script_parts(scene)), figure_(scene),
      runner_(scene.script), machine_pose_(machine_.pose()), shown_(scene) {
    refresh(0);
}

Simulation::Simulation(const Scene& scene, const Simulation& earlier, bool keep_pose)
    : Simulation(keep_pose ? scene : in_pose_of(scene, earlier.machine_)) {
    frame_ = earlier.frame_;
    runner_ = earlier.runner_;
    runner_.restore(machine_);
    machine_.continue_from(earlier.machine_);
    figure_.continue_from(earlier.figure_);
    refresh(0);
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
    for (double next = runner_.next_time() - time(); next < duration - 1e-9; next = runner_.next_time() - time()) {
        if (next > done)
            machine_.advance(time() + done, next - done);
        done = std::max(done, next);
        runner_.run(time() + done, stage());
    }
    machine_.advance(time() + done, duration - done);
    runner_.run(time() + duration, stage());
}

void Simulation::refresh(double elapsed) {
    machine_.update(machine_pose_);
    articulated_.assign(machine_pose_.begin(), machine_pose_.begin() + std::ssize(scene_->objects()));
    figure_.articulate(articulated_);
    pose_ = articulated_;
    figure_.place(pose_, time(), elapsed);
    show();
}

void Simulation::show() {
    if (figure_.frame() != shown_frame_) {
        shown_frame_ = figure_.frame();
        shown_ = *scene_;
        if (shown_frame_ != Frame{})
            transform(shown_, shown_frame_);
    }
    adopt(shown_, pose_);
    for (const auto& [id, visible] : runner_.visible)
        if (Object* object = shown_.find(id))
            object->visible = visible;
}

void Simulation::step() {
    start();
    advance(1 / frames_a_second);
    ++frame_;
    refresh(1 / frames_a_second);
}

void Simulation::sample(double t, const std::function<void(const Simulation&)>& use) {
    constexpr double slack = 1e-7;
    start();
    while (static_cast<double>(frame_ + 1) <= t * frames_a_second + slack)
        step();
    const double rest = t - time();
    if (rest * frames_a_second <= slack) {
        use(*this);
        return;
    }
    Simulation between = *this;
    between.advance(rest);
    between.beyond_frame_ = rest;
    between.refresh(rest);
    use(between);
}

void Simulation::adopt_into(Scene& scene) const {
    adopt(scene, articulated_);
}

} // namespace mw
