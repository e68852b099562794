#include "model/sim/simulation.h"

namespace mw {
namespace {

Scene in_pose_of(Scene scene, const Scene& posed) {
    take_pose(scene, posed);
    return scene;
}

} // namespace

Simulation::Simulation(const Scene& scene) : machine_(scene), pose_(machine_.pose()), shown_(scene) {
    refresh();
}

Simulation::Simulation(const Scene& scene, const Simulation& earlier, bool keep_pose)
    : Simulation(keep_pose ? scene : in_pose_of(scene, earlier.shown_)) {
    frame_ = earlier.frame_;
    machine_.continue_from(earlier.machine_);
    refresh();
}

void Simulation::advance(double duration) {
    machine_.advance(time(), duration);
}

void Simulation::refresh() {
    machine_.update(pose_);
    adopt(shown_, pose_);
}

void Simulation::step() {
    advance(1 / frames_a_second);
    ++frame_;
    refresh();
}

void Simulation::sample(double t, const std::function<void(const Simulation&)>& use) {
    constexpr double slack = 1e-7;
    while (static_cast<double>(frame_ + 1) <= t * frames_a_second + slack)
        step();
    if ((t - time()) * frames_a_second <= slack) {
        use(*this);
        return;
    }
    Simulation between = *this;
    between.advance(t - time());
    between.beyond_frame_ = t - time();
    between.refresh();
    use(between);
}

void Simulation::adopt_into(Scene& scene) const {
    adopt(scene, pose_);
}

} // namespace mw
