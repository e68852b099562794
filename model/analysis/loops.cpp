#include "model/analysis/loops.h"

#include "model/analysis/strokes.h"
#include "model/machine/machine.h"
#include "model/scene/queries.h"

#include <map>

namespace mw {
namespace {

/// A body that swings a joint about a fixed pivot.
struct Arm {
    Id body;
    Vec2 pivot;
    Vec2 tip;
    size_t steps_from_driver = 0;
    JointRef pivot_joint;
    JointRef tip_joint;

    double length() const { return distance(pivot, tip); }
};

double arc_cosine(double cosine) {
    return std::acos(std::clamp(cosine, -1.0, 1.0));
}

Grashof classify(double ground, double input, double coupler, double output) {
    std::array lengths{ground, input, coupler, output};
    std::ranges::sort(lengths);
    const double excess = lengths[0] + lengths[3] - lengths[1] - lengths[2];
    if (std::abs(excess) < 1e-9 * lengths[3])
        return Grashof::change_point;
    return excess > 0              ? Grashof::triple_rocker
           : lengths[0] == ground  ? Grashof::double_crank
           : lengths[0] == coupler ? Grashof::double_rocker
                                   : Grashof::crank_rocker;
}

/// Gives the loop the angles that it has while its input turns over this range. At a limit of its motion the angle
/// changes without bound, so with `ends_at_limits` one that is all but flat is taken to be flat.
void set_transmission(Loop& loop, Range turn, bool ends_at_limits) {
    const auto nearest_to = [&](double extreme_at) {
        const double passed = extreme_at + 2 * pi * std::ceil((turn.low - extreme_at) / (2 * pi));
        return passed <= turn.high                                                  ? passed
               : std::cos(turn.low - extreme_at) > std::cos(turn.high - extreme_at) ? turn.low
                                                                                    : turn.high;
    };
    const auto angle_at = [&](double input_turn) {
        const double value = loop.mean + loop.amplitude * std::cos(input_turn - loop.phase);
        return arc_cosine(ends_at_limits && std::abs(value) > 1 - 1e-5 ? std::copysign(1.0, value) : value);
    };
    loop.turn_at_least = nearest_to(loop.phase);
    loop.turn_at_most = nearest_to(loop.phase + pi);
    loop.least_transmission = angle_at(loop.turn_at_least);
    loop.most_transmission = angle_at(loop.turn_at_most);
}

Loop four_bar(Arm input, Id coupler, Arm output) {
    if (std::pair(output.steps_from_driver, output.length()) < std::pair(input.steps_from_driver, input.length()))
        std::swap(input, output);
    const double ground = distance(input.pivot, output.pivot);
    const double a = input.length();
    const double b = distance(input.tip, output.tip);
    const double c = output.length();
    // By the law of cosines, on both sides of the diagonal from the input's tip to the output's pivot.
    return {.parts = {input.body, coupler, output.body},
            .grashof = classify(ground, a, b, c),
            .mean = (b * b + c * c - ground * ground - a * a) / (2 * b * c),
            .amplitude = ground * a / (b * c),
            .phase = angle_of(output.pivot - input.pivot) - angle_of(input.tip - input.pivot),
            .coupled = {input.tip_joint, output.tip_joint},
            .output_pivot = output.pivot_joint};
}

Loop slider_crank(const Scene& scene, const Arm& crank, Id rod, const Object& slider) {
    const Frame rail = frame_of(scene, rail_of(slider));
    const double height = rail.to_local(crank.pivot).y;
    const double length = distance(crank.tip, scene.position(joints_of(slider)[0]));
    // The normal points to the pivot's side of the guide, or for a pivot on the guide to the crank's.
    const double side = std::abs(height) > 1e-6 * length ? height : rail.to_local(crank.tip).y;
    const double normal = rail.angle + (side < 0 ? -pi : pi) / 2;
    return {.parts = {crank.body, rod, slider.id},
            .mean = std::abs(height) / length,
            .amplitude = crank.length() / length,
            .phase = normal - angle_of(crank.tip - crank.pivot),
            .coupled = {crank.tip_joint, joints_of(slider)[0]},
            .normal = polar(1, normal)};
}

/// How far a body can be turned each way by hand, up to a whole turn.
Range room_to_turn(Scene scene, Id body) {
    for (Object& object : scene.objects())
        if (auto* driver = object.as<Driver>())
            driver->enabled = false;
    const Id hand = scene.add(Driver{.target = body});
    const Machine machine(std::move(scene));
    const auto reach = [&](double turn) { return turn - Machine(machine).turn_driver(hand, turn); };
    return {reach(-2 * pi), reach(2 * pi)};
}

} // namespace

std::vector<Loop> find_loops(const Scene& scene) {
    const auto is_fixed = [&](JointRef joint) { return scene[joint].fixed; };
    const DrivePaths paths(scene);

    std::unordered_map<Id, Arm> arms;
    std::unordered_map<Id, const Object*> sliders;
    std::vector<const Object*> couplers;
    for (const Object& object : scene.objects()) {
        const std::vector<JointRef> joints = joints_of(object);
        if (object.is<Slider>() && std::ranges::all_of(axis_of(scene.object(rail_of(object))), is_fixed))
            sliders[joints[0]] = &object;
        if (!object.has(Trait::body))
            continue;
        const auto pivots = std::ranges::count_if(joints, is_fixed);
        if (pivots == 0 && !object.has(Trait::wheel))
            couplers.push_back(&object);
        if (pivots != 1)
            continue;
        const JointRef pivot = *std::ranges::find_if(joints, is_fixed);
        for (const JointRef joint : joints)
            if (joint != pivot)
                arms.try_emplace(joint, Arm{object.id, scene.position(pivot), scene.position(joint),
                                            paths.to(object.id).steps, pivot, joint});
    }

    std::vector<Loop> loops;
    for (const Object* coupler : couplers) {
        const std::vector<JointRef> joints = joints_of(*coupler);
        for (const JointRef a : joints) {
            const auto input = arms.find(a);
            for (size_t i = 0; input != arms.end() && i < joints.size(); ++i) {
                const JointRef b = joints[i];
                if (scene.position(a) == scene.position(b))
                    continue;
                if (const auto output = arms.find(b);
                    output != arms.end() && a.value < b.value && input->second.pivot != output->second.pivot)
                    loops.push_back(four_bar(input->second, coupler->id, output->second));
                if (sliders.contains(b))
                    loops.push_back(slider_crank(scene, input->second, coupler->id, *sliders[b]));
            }
        }
    }
    for (Loop& loop : loops)
        set_transmission(loop, {-2 * pi, 2 * pi}, false);
    return loops;
}

void narrow_transmission(std::vector<Loop>& loops, const Scene& scene, const Sweep& sweep) {
    // Each costs two turns of the whole mechanism.
    constexpr size_t most_turned_by_hand = 32;
    const Extremes extremes(scene, sweep);
    std::map<Id, Range> rooms;
    std::vector<Loop> known;
    for (Loop loop : loops) {
        const Id input = loop.parts[0];
        const Swing swing = extremes.of(input);
        const double start = sweep.samples[0].readings[scene.index_of(input)].value;
        if (swing.high - swing.low > 1e-7) {
            set_transmission(loop, {swing.low - start, swing.high - start}, sweep.met_limit);
        } else if (rooms.contains(input) || rooms.size() < most_turned_by_hand) {
            if (!rooms.contains(input))
                rooms[input] = room_to_turn(scene, input);
            set_transmission(loop, rooms[input], true);
        } else {
            continue;
        }
        known.push_back(loop);
    }
    loops = std::move(known);
}

} // namespace mw
