// Takes down a simulation's state, and goes on from one.
#include "model/sim/simulation.h"

#include "model/sim/run_state.h"

namespace mw {
namespace {

Scene in_saved_pose(Scene scene, const RunState& state) {
    Pose pose = pose_of(scene);
    for (const PartState& part : state.parts)
        if (scene.find(part.part) != nullptr)
            pose[scene.index_of(part.part)] = {part.position, part.angle};
    adopt(scene, pose);
    return scene;
}

} // namespace

Simulation::Simulation(const Setup& setup, std::span<const RunState> states)
    : Simulation(Setup(in_saved_pose(setup.scene, states[0]), setup.mechanism, setup.clip), AsPosed()) {
    const RunState& state = states[0];
    PartStates parts;
    for (const PartState& part : state.parts)
        parts[part.part] = part;
    frame_ = std::llround(state.time * frames_a_second);
    runner_.resume(state, time(), stage());
    machine_.resume(parts);
    figure_.resume(parts, state.sway_offset);
    if (mechanism_)
        leader_[0] = Simulation(*mechanism_, states.subspan(1));
    refresh(0);
}

std::vector<RunState> Simulation::states(const Setup& setup) const {
    PartStates parts;
    machine_.note(parts);
    figure_.note(parts);
    const Pose start = pose_of(setup.scene);
    for (size_t i = 0; i < start.size(); ++i) {
        const Id id = setup.scene.objects()[i].id;
        PartState& part = parts[id];
        if (part == PartState{} && machine_pose_[i] == start[i]) {
            parts.erase(id);
            continue;
        }
        part.position = machine_pose_[i].position;
        part.angle = machine_pose_[i].angle;
    }
    RunState own{runner_.state(figure_), time()};
    for (const auto& [id, part] : parts)
        own.parts.emplace_back(part).part = id;
    own.sway_offset = figure_.sway_offset();
    own.seal = seal_of(own, setup.scene, setup.clip);
    std::vector<RunState> all{std::move(own)};
    if (mechanism_)
        all.push_back(leader_[0].states(*mechanism_)[0]);
    return all;
}

} // namespace mw
