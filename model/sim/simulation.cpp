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
    : scene_(std::make_shared<const Scene>(scene)), machine_(scene), figure_(scene), machine_pose_(machine_.pose()),
      shown_(scene) {
    refresh(0);
}

Simulation::Simulation(const Scene& scene, const Simulation& earlier, bool keep_pose)
    : Simulation(keep_pose ? scene : in_pose_of(scene, earlier.machine_)) {
    frame_ = earlier.frame_;
    machine_.continue_from(earlier.machine_);
    figure_.continue_from(earlier.figure_);
    refresh(0);
}

void Simulation::advance(double duration) {
    machine_.advance(time(), duration);
}

void Simulation::refresh(double elapsed) {
    machine_.update(machine_pose_);
    articulated_ = machine_pose_;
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
}

void Simulation::step() {
    advance(1 / frames_a_second);
    ++frame_;
    refresh(1 / frames_a_second);
}

void Simulation::sample(double t, const std::function<void(const Simulation&)>& use) {
    constexpr double slack = 1e-7;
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
