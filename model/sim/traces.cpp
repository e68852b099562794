#include "model/sim/traces.h"

#include <utility>

namespace mw {

void Traces::record(const Scene& scene) {
    // Half a minute of motion, which bounds both memory and the cost of drawing.
    constexpr size_t most_points = 1800;
    std::erase_if(paths_, [&](const auto& entry) {
        const auto* joint = scene.get<Joint>(entry.first);
        return joint == nullptr || !joint->traced;
    });
    for (const Object& object : scene.objects()) {
        const auto* joint = object.as<Joint>();
        if (joint == nullptr || !joint->traced)
            continue;
        Path& path = paths_[object.id];
        if (path.empty() || distance(path.back(), joint->position) > 0.02 * scene.settings.part_size)
            path.push_back(joint->position);
        if (path.size() > most_points)
            path.pop_front();
    }
}

void Traces::record(const Simulation& simulation) {
    if (std::exchange(clears_, simulation.runner().trace_clears) != simulation.runner().trace_clears)
        clear();
    record(simulation.shown());
}

} // namespace mw
