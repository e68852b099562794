#include "model/synthesis/candidate.h"

#include "model/edit/validate.h"
#include "model/sim/simulation.h"
#include "model/synthesis/assembly.h"
#include "model/synthesis/search/dice.h"
#include "model/synthesis/search/target.h"

#include <bit>

namespace mw {
namespace {

constexpr int trial_steps = 360;
constexpr double trial_step = 2 * pi / trial_steps;

/// Where the pins are at each step of one turn.
using TrialRun = std::vector<PinPlaces>;

Vec2 pin_at(const PinPlaces& places, Pin pin) {
    return places.at(static_cast<size_t>(pin));
}

/// Empty if the simulation has anything to remark, or does not move as the search meant it to.
TrialRun run_one_turn(Assembly machine, const LinkageFit& fit, const Frame& frame) {
    machine.scene[machine.motor].speed = fit.linkage.direction * trial_step * frames_a_second;
    Simulation simulation(machine.scene);
    TrialRun run(trial_steps + 1);
    for (int step = 0; step <= trial_steps; ++step) {
        if (step > 0)
            simulation.step();
        const PinPlaces meant = places_at(fit.linkage, fit.turns[0] + step * trial_step);
        for (const Pin pin : fit.linkage.proportions.topology->pins) {
            const Vec2 place = simulation.pose()[machine.scene.index_of(machine[pin])].position;
            if (!(distance(place, frame.to_world(pin_at(meant, pin))) < 1e-6 * frame.scale))
                return {};
            run[step].at(static_cast<size_t>(pin)) = place;
        }
    }
    run.pop_back();
    return simulation.take_notices().empty() ? run : TrialRun();
}

/// By the cubic through the four nearest steps.
Vec2 between_steps(std::span<const Vec2> loop, double turn) {
    const double whole = std::floor(turn / trial_step);
    const double s = turn / trial_step - whole;
    const auto at = [&](int offset) {
        return loop[(static_cast<int>(whole) + offset + 2 * trial_steps) % trial_steps];
    };
    return (at(2) * (s + 1) - at(-1) * (s - 2)) * (s * (s - 1) / 6) +
           (at(0) * (s - 1) - at(1) * s) * ((s + 1) * (s - 2) / 2);
}

/// The pen's place for each of the goal's points, of which the search may have seen only some.
std::vector<Vec2> pen_places(std::span<const Vec2> loop, const LinkageFit& fit, const SearchTarget& target,
                             const Goal& goal) {
    std::vector<double> turns = fit.turns;
    for (double& turn : turns)
        turn -= fit.turns[0];
    if (goal.timing != Timing::free) {
        const double pace = turns.back() / target.schedule.turns.back();
        turns = crank_schedule(goal).turns;
        for (double& turn : turns)
            turn *= pace;
    } else if (goal.points.size() > target.size()) {
        turns = target.turns_for(progress_along(goal), turns);
        for (int pass = 0; pass < 5; ++pass) {
            for (size_t i = 0; i < turns.size(); ++i) {
                const Vec2 miss = between_steps(loop, turns[i]) - goal.points[i].position;
                const Vec2 speed = (between_steps(loop, turns[i] + 1e-6) - between_steps(loop, turns[i])) / 1e-6;
                const double restraint = 0.2 * norm(miss) * target.frame.scale + 1e-300;
                turns[i] -= std::clamp(dot(miss, speed) / (dot(speed, speed) + restraint), -0.1, 0.1);
            }
            put_in_order(turns);
        }
    }
    std::vector<Vec2> places;
    std::ranges::transform(turns, std::back_inserter(places), [&](double turn) { return between_steps(loop, turn); });
    return places;
}

/// Between a link and the link that it pushes, or the normal of the line that it slides on.
std::vector<double> transmission_cosines(const Topology& topology, const PinPlaces& places) {
    const auto line = [&](Pin from, Pin to) { return unit(pin_at(places, to) - pin_at(places, from)); };
    if (topology.chain == Chain::slider_crank)
        return {cross(line(Pin::a, Pin::b), line(Pin::c, Pin::d))};
    if (topology.chain == Chain::swinging_block)
        return {cross(line(Pin::a, Pin::q), line(Pin::b, Pin::c))};
    std::vector<double> cosines;
    cosines.reserve(topology.corners.size());
    for (const auto& [from, corner, to] : topology.corners)
        cosines.push_back(dot(line(from, corner), line(to, corner)));
    return cosines;
}

/// A parabola finds each peak between the steps.
double least_transmission_in(const TrialRun& run, const Topology& topology) {
    std::vector<std::vector<double>> cosines;
    for (const PinPlaces& places : run)
        cosines.push_back(transmission_cosines(topology, places));
    double most = 0;
    for (size_t which = 0; which < cosines[0].size(); ++which) {
        for (size_t step = 0; step < run.size(); ++step) {
            const auto at = [&](size_t ahead) { return std::abs(cosines[(step + ahead) % run.size()][which]); };
            if (at(1) >= std::max(at(0), at(2)))
                most = std::max(most, at(1) + std::pow(at(2) - at(0), 2) / (8 * (2 * at(1) - at(0) - at(2)) + 1e-300));
        }
    }
    return std::acos(std::min(most, 1.0));
}

std::string title_of(const Topology& topology) {
    switch (topology.chain) {
    case Chain::stephenson:
        return tr("Stephenson six-bar");
    case Chain::watt:
        return tr("Watt six-bar");
    default:
        return tr(name_of(family_of(topology.chain)).label);
    }
}

bool is_as_wished(const Candidate& candidate, const Wishes& wishes) {
    const auto is_stray_pivot = [&](const Object& object) {
        const auto* joint = object.as<Joint>();
        return joint != nullptr && joint->fixed && !wishes.pivots_within->contains(joint->position);
    };
    return candidate.least_transmission >= wishes.least_transmission &&
           candidate.longest_link <= wishes.longest_link.value_or(infinity) &&
           !(wishes.pivots_within && std::ranges::any_of(candidate.scene.objects(), is_stray_pivot));
}

} // namespace

std::optional<Candidate> try_out(const LinkageFit& fit, const SearchTarget& target, const Goal& goal) {
    const Topology& topology = *fit.linkage.proportions.topology;
    const Assembly machine = assemble(fit.linkage, fit.turns[0], target.frame);
    const TrialRun run = find_flaw(machine.scene) ? TrialRun() : run_one_turn(machine, fit, target.frame);
    if (run.empty())
        return {};

    Candidate candidate{.family = family_of(topology.chain),
                        .title = title_of(topology),
                        .scene = machine.scene,
                        .pen = machine[Pin::pen],
                        .least_transmission = least_transmission_in(run, topology)};
    for (const PinPlaces& places : run) {
        candidate.curve.push_back(pin_at(places, Pin::pen));
        for (const Pin pin : topology.pins)
            candidate.reach.add(pin_at(places, pin));
    }
    candidate.misfit = misfit_of(goal, pen_places(candidate.curve, fit, target, goal));
    for (const auto& [a, b] : topology.spans) {
        const double length = distance(pin_at(run[0], a), pin_at(run[0], b));
        candidate.longest_link = std::max(candidate.longest_link, length);
        candidate.key = Dice(candidate.key ^ std::bit_cast<uint64_t>(length)).bits();
    }
    for (const Object& object : machine.scene.objects()) {
        candidate.parts += object.is<Link, Plate, Gear, Slider>() ? 1 : 0;
        if (const auto* gear = object.as<Gear>())
            candidate.reach.add(machine.scene.position(gear->centre), gear->radius + gear->module());
    }
    return is_as_wished(candidate, goal.wishes) ? std::optional(std::move(candidate)) : std::nullopt;
}

} // namespace mw
