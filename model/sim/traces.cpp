#include "model/sim/traces.h"

#include "model/solver/island.h"

#include <utility>

namespace mw {
namespace {

/// In radians: the most that a driver should turn between two points of a trace.
constexpr double turn_between_points = 0.05;
/// Objects times extra points in one frame. This keeps the cost of a frame bounded, and a large scene pays nothing.
constexpr size_t most_filling_effort = 8000;
constexpr size_t most_objects_filled_in = 1000;

/// In radians a second. A stiff spring's shiver is too small to be seen, so free motion counts only so far.
double visible_tempo(const Simulation& simulation) {
    constexpr double fastest_swing = 25;
    double tempo = simulation.leader() != nullptr ? visible_tempo(simulation.leading_run()) : 0;
    for (const Island& island : simulation.machine().islands()) {
        tempo = std::max({tempo, island.driven_tempo(), std::min(island.free_tempo(), fastest_swing)});
        for (const Drive& drive : island.drives()) // a ramp outgrows its usual tempo
            tempo = std::max(tempo, drive.enabled ? std::abs(drive.speed(simulation.time())) / drive.stride : 0);
    }
    return tempo;
}

/// A script may start a driver on the way.
double tempo_within(const Simulation& from, double duration) {
    if (from.shown().script.empty() || (from.frame() > 0 && from.runner().next_time() >= from.time() + duration))
        return visible_tempo(from);
    Simulation later = from;
    later.creep(duration);
    return std::max(visible_tempo(from), visible_tempo(later));
}

} // namespace

void Traces::record(const Scene& scene) {
    // Half a minute of motion, or some fifty turns of a fast machine. That bounds memory and the cost of drawing.
    const size_t most_points = 1800 * std::min<size_t>(density_, 4);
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

void Traces::step(Simulation& simulation) {
    fill_in(simulation, 1 / frames_a_second);
    simulation.step();
    record(simulation);
}

void Traces::record_between(const Simulation& frame, const Simulation& moment) {
    fill_in(frame, moment.time() - frame.time());
    record(moment);
}

void Traces::fill_in(const Simulation& from, double duration) {
    const std::span<const Object> objects = from.shown().objects();
    const auto is_traced = [](const Object& object) { return object.is<Joint>() && object.as<Joint>()->traced; };
    if (objects.size() > most_objects_filled_in || std::ranges::none_of(objects, is_traced))
        return;
    const double wanted = std::ceil(tempo_within(from, duration) * duration / turn_between_points);
    if (!(wanted > 1))
        return;
    const size_t affordable = most_filling_effort / objects.size();
    const auto count = static_cast<size_t>(std::min(wanted, static_cast<double>(affordable)));
    density_ = std::max(density_, count);
    Simulation between = from; // the run itself keeps its steps, and so its motion
    for (size_t i = 1; i < count && !between.machine().has_fault(); ++i) {
        between.creep(duration / static_cast<double>(count));
        record(between);
    }
}

} // namespace mw
