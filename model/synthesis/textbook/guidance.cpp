// Any two dyads make a four-bar that can be put in each pose. What is left is to find those pairs that also move from
// pose to pose, in order and without jamming, and to rank them.
#include "model/synthesis/textbook/guidance.h"

#include "model/synthesis/textbook/algebra.h"
#include "model/synthesis/textbook/carrier.h"
#include "model/synthesis/textbook/variety.h"

namespace mw::textbook {
namespace {

/// The dyads that may drive, and those that may be driven.
struct Sides {
    std::vector<Dyad> inputs;
    std::vector<Dyad> outputs;
};

void append(std::vector<Dyad>& dyads, const std::vector<Dyad>& more) {
    dyads.insert(dyads.end(), more.begin(), more.end());
}

bool are_alike(const Carrier& a, const Carrier& b) {
    const auto apart = [](const Dyad& one, const Dyad& other) {
        if (one.slide.has_value() != other.slide.has_value())
            return infinity;
        return distance(one.pin, other.pin) + (one.slide ? 0 : distance(one.pivot, other.pivot));
    };
    return std::min(apart(a.input, b.input) + apart(a.output, b.output),
                    apart(a.input, b.output) + apart(a.output, b.input)) < 0.7;
}

/// All that the two sides can make: with `exact`, of exact dyads, and else of any.
std::vector<Carrier> carriers_of(const BodyTask& task, const Sides& sides, bool exact, const Progress& progress) {
    const auto legs_of = [&](const std::vector<Dyad>& dyads) {
        std::vector<Leg> legs;
        for (const Dyad& dyad : dyads)
            if (exact ? dyad.is_exact() : !dyad.slide)
                legs.emplace_back(task, dyad);
        return legs;
    };
    std::vector<Carrier> carriers;
    const std::vector<Leg> outputs = legs_of(sides.outputs);
    for (const Leg& input : legs_of(sides.inputs)) {
        reached(progress, 0);
        for (const std::vector<double>& turns : input.ordered_turns)
            for (const Leg& output : outputs)
                if (auto carrier =
                        exact ? exact_carrier(task, input, turns, output) : rough_carrier(task, input, turns, output))
                    carriers.push_back(*carrier);
    }
    return carriers;
}

std::vector<Carrier> carriers_of(const BodyTask& task, const std::vector<Sides>& all, bool exact,
                                 const Progress& progress) {
    std::vector<Carrier> carriers;
    for (const Sides& sides : all)
        std::ranges::move(carriers_of(task, sides, exact, progress), std::back_inserter(carriers));
    return carriers;
}

std::vector<Sides> either_way(const std::vector<Dyad>& first, const std::vector<Dyad>& second) {
    return {{first, second}, {second, first}};
}

std::vector<Sides> exact_sides(const BodyTask& task) {
    if (task.pivots)
        return either_way(dyads_at_pivot(task.poses, (*task.pivots)[0]), dyads_at_pivot(task.poses, (*task.pivots)[1]));
    std::vector<Dyad> dyads = exact_dyads(task.poses, task.middle(), 0.8);
    append(dyads, exact_sliders(task.poses));
    for (const Vec2 pin : {Vec2{}, task.middle(), task.tip()})
        append(dyads, dyads_at_pin(task.poses, pin));
    // Poses in special position, such as those of a body that never turns, may let any pin do.
    if (task.poses.size() > 3)
        for (const Vec2 pin : pin_grid(task.middle(), 0.6, 7))
            append(dyads, dyads_at_pin(task.poses, pin));
    return {{dyads, dyads}};
}

std::vector<Sides> rough_sides(const BodyTask& task) {
    std::vector<Dyad> first;
    std::vector<Dyad> second;
    for (const Vec2 pin : pin_grid(task.middle(), 1.2, 9)) {
        if (task.pivots) {
            first.push_back(dyad_between(task.poses, pin, (*task.pivots)[0]));
            second.push_back(dyad_between(task.poses, pin, (*task.pivots)[1]));
            continue;
        }
        // The circle that fits best may be far too large, so pivots nearby are tried too.
        append(first, dyads_at_pin(task.poses, pin));
        append(first, dyads_at_pivot(task.poses, (pin - task.middle()) * 1.5));
        if (first.empty() || first.back().length > 4)
            first.push_back(dyad_between(task.poses, pin, task.poses[0].to_world(pin) - Vec2{0.3, 1}));
    }
    return task.pivots ? either_way(first, second) : std::vector<Sides>{{first, first}};
}

std::vector<Carrier> exact_choice(const BodyTask& task, const Progress& progress) {
    const std::vector<Carrier> carriers = carriers_of(task, exact_sides(task), true, progress);
    std::vector<Carrier> chosen;
    const auto choose = [&](size_t count, const auto& is_wanted) {
        std::vector<Carrier> options;
        std::ranges::copy_if(carriers, std::back_inserter(options), is_wanted);
        choose_varied(chosen, std::move(options), count, are_alike);
    };
    const auto is_good = [](const Carrier& it) { return it.transmission >= good_transmission; };
    // The textbook's own answer is always shown, and one of each sort if there is a good one.
    choose(1, [&](const Carrier& it) { return task.are_ends(it.input.pin, it.output.pin); });
    choose(3, [](const Carrier& it) { return !it.output.slide; });
    choose(1, [&](const Carrier& it) { return is_good(it) && it.output.slide; });
    choose(1, [&](const Carrier& it) { return is_good(it) && it.travel.goes_round; });
    choose(1, [&](const Carrier& it) { return is_good(it) && !it.travel.goes_round; });
    choose(8 - chosen.size(), [&](const Carrier& it) { return is_good(it) || chosen.size() < 4; });
    std::ranges::stable_sort(chosen, {}, &Carrier::cost);
    // The first few are all that many will see, so good ones of another sort than the best move up.
    const auto sort_of = [&](const Carrier& it) {
        return std::tuple(task.are_ends(it.input.pin, it.output.pin), it.travel.goes_round,
                          it.output.slide.has_value());
    };
    for (auto next = chosen.begin(); next != chosen.end(); ++next) {
        const auto novel = std::find_if(next, chosen.end(), [&](const Carrier& it) {
            return is_good(it) && std::ranges::find(chosen.begin(), next, sort_of(it), sort_of) == next;
        });
        if (novel != chosen.end())
            std::rotate(next, novel, novel + 1);
    }
    return chosen;
}

std::vector<Carrier> nearest_choice(const BodyTask& task, const Progress& progress) {
    std::vector<Carrier> rough = carriers_of(task, rough_sides(task), false, progress);
    std::vector<Carrier> starts;
    choose_varied(starts, rough, 10, are_alike);
    std::erase_if(rough, [](const Carrier& it) { return !it.travel.goes_round; });
    choose_varied(starts, std::move(rough), 6, are_alike);
    if (starts.size() < 10)
        std::ranges::copy(plain_carriers(task), std::back_inserter(starts));
    std::vector<Carrier> fitted;
    for (const Carrier& start : starts) {
        reached(progress, 0.5);
        for (const bool goes_round : {true, false})
            if (const auto carrier = fitted_carrier(task, start, goes_round))
                fitted.push_back(*carrier);
    }
    return fitted;
}

/// Whether one point of the body stays where it is: all the rows (R - R₀)·m + (d - d₀) vanish together.
bool turns_about_one_point(const BodyTask& task) {
    std::vector<Row> rows;
    for (const Frame& pose : task.poses) {
        const Vec2 turn = polar(1, pose.angle) - polar(1, task.poses[0].angle);
        const Vec2 shift = pose.origin - task.poses[0].origin;
        rows.push_back({turn.x, -turn.y, shift.x});
        rows.push_back({turn.y, turn.x, shift.y});
    }
    return null_space(rows, 3).size() == 1;
}

void check_task(const BodyTask& task) {
    if (task.length < 1e-4)
        throw Error(tr("The body is far too short for poses so far apart. Give it a greater length."));
    for (size_t i = 0; i < task.poses.size(); ++i)
        for (size_t k = 0; k < i; ++k)
            if (task.miss({task.poses[k].origin, task.poses[k].to_world(task.tip())}, i) < 1e-6)
                throw Error(tr("Poses {0} and {1} are the same. Move one of them, or remove it.", k + 1, i + 1));
    if (task.poses.size() > 2 && turns_about_one_point(task))
        throw Error(tr("These poses all turn about one point. A single pivot there carries the body through them, and "
                       "no four-bar is needed."));
    if (task.pivots && distance((*task.pivots)[0], (*task.pivots)[1]) < shortest_carrier_link)
        throw Error(tr("The two ground pivots are too close together."));
}

std::optional<GuidanceDesign> design_of(const Poses& poses, const BodyTask& task, const Carrier& carrier) {
    BodyEnds ends = ends_at(task, carrier, 0);
    for (Vec2& end : ends)
        end = task.world.to_world(end);
    std::optional<Design> simulated = simulated_design(carrier.linkage().placed(task.world), carrier.travel,
                                                       std::span(carrier.turns).first(poses.frames.size()), ends);
    if (!simulated)
        return std::nullopt;
    GuidanceDesign design{std::move(*simulated)};
    for (size_t i = 0; i < poses.frames.size(); ++i)
        design.error = std::max({design.error, distance(design.snapshots[i].tail, poses.frames[i].origin),
                                 distance(design.snapshots[i].tip, poses.tip(poses.frames[i]))});
    design.is_exact = design.error < 1e-6 * task.world.scale;
    design.uses_ends = task.are_ends(carrier.input.pin, carrier.output.pin);
    design.reach.add(poses.bounds());
    return design;
}

} // namespace

Guidance guide_body(const Poses& poses, const Progress& progress) {
    if (poses.frames.size() < 2 || poses.frames.size() > most_poses)
        throw Error(tr("It takes from 2 to {0} poses.", most_poses));
    const BodyTask task(poses);
    check_task(task);
    std::vector<Carrier> carriers = exact_choice(task, progress);
    const auto is_good = [](const Carrier& it) { return it.transmission >= good_transmission; };
    const bool has_choice = std::ranges::count_if(carriers, is_good) >= (task.poses.size() == most_poses ? 3 : 1);
    if (!has_choice) {
        // An exact one that nearly jams comes after those that work.
        const auto poor = std::stable_partition(carriers.begin(), carriers.end(), [](const Carrier& it) {
            return it.transmission >= good_transmission / 2;
        });
        const std::vector<Carrier> last(poor, carriers.end());
        carriers.erase(poor, carriers.end());
        choose_varied(carriers, nearest_choice(task, progress), 4, are_alike);
        carriers.insert(carriers.end(), last.begin(), last.end());
    }

    Guidance guidance;
    for (const Carrier& carrier : carriers) {
        reached(progress, 0.9);
        if (auto design = design_of(poses, task, carrier))
            guidance.designs.push_back(std::move(*design));
    }
    const auto inexact = std::ranges::find(guidance.designs, false, &GuidanceDesign::is_exact);
    std::ranges::stable_sort(inexact,
                             std::ranges::find(inexact, guidance.designs.end(), true, &GuidanceDesign::is_exact), {},
                             &GuidanceDesign::error);
    if (guidance.designs.empty() && task.pivots)
        throw Error(tr("No four-bar on those pivots was found that comes near the poses. Move the pivots."));
    if (guidance.designs.empty())
        throw Error(
            tr("No four-bar was found that comes near these poses in their order. Try them in another order, or "
               "fewer of them."));
    if (task.poses.size() == most_poses && !task.pivots)
        guidance.burmester_points = count_burmester_points(task.poses);
    return guidance;
}

} // namespace mw::textbook
