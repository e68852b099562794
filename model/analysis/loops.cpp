#include "model/analysis/loops.h"

#include "model/scene/queries.h"

namespace mw {
namespace {

/// A body that swings a joint about a fixed pivot.
struct Arm {
    Id body;
    Vec2 pivot;
    Vec2 tip;
    bool driven = false;
    JointRef joint;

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

Loop four_bar(Arm input, Id coupler, Arm output) {
    if (std::pair(!output.driven, output.length()) < std::pair(!input.driven, input.length()))
        std::swap(input, output);
    const double ground = distance(input.pivot, output.pivot);
    const double b = distance(input.tip, output.tip);
    const double c = output.length();
    // By the law of cosines, over the diagonal from the input's tip to the output's pivot.
    const auto angle = [&](double diagonal) { return arc_cosine((b * b + c * c - diagonal * diagonal) / (2 * b * c)); };
    return {{input.body, coupler, output.body},
            classify(ground, input.length(), b, c),
            angle(std::abs(ground - input.length())),
            angle(ground + input.length()),
            input.joint,
            output.joint,
            output.pivot};
}

Loop slider_crank(const Scene& scene, const Arm& crank, Id rod, const Object& slider) {
    const Frame rail = frame_of(scene, rail_of(slider));
    const double height = rail.to_local(crank.pivot).y;
    const double offset = std::abs(height);
    const double length = distance(crank.tip, scene.position(joints_of(slider)[0]));
    return {{crank.body, rod, slider.id},
            std::nullopt,
            arc_cosine((offset + crank.length()) / length),
            arc_cosine((offset - crank.length()) / length),
            crank.joint,
            joints_of(slider)[0],
            polar(height < 0 ? -1 : 1, rail.angle + pi / 2)};
}

} // namespace

std::vector<Loop> find_loops(const Scene& scene) {
    const auto is_fixed = [&](JointRef joint) { return scene[joint].fixed; };
    std::unordered_map<Id, bool> driven;
    for (const Object& object : scene.objects())
        if (const auto* driver = object.as<Driver>())
            driven[driver->target] = driver->enabled;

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
        for (const JointRef joint : joints)
            if (pivots == 1 && !is_fixed(joint))
                arms.try_emplace(joint, Arm{object.id, scene.position(*std::ranges::find_if(joints, is_fixed)),
                                            scene.position(joint), driven[object.id], joint});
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
    return loops;
}

void narrow_transmission(Loop& loop, const Scene& scene, const Sweep& sweep) {
    const size_t input = scene.index_of(loop.parts[0]);
    if (!sweep.is_cycle || sweep.met_limit ||
        std::abs(sweep.samples.back().readings[input].value - sweep.samples[0].readings[input].value) > pi)
        return;
    loop.least_transmission = pi;
    loop.most_transmission = 0;
    for (const Measurement& sample : sweep.samples) {
        const Vec2 tip = sample.readings[scene.index_of(loop.output_tip)].position;
        const Vec2 coupler = unit(sample.readings[scene.index_of(loop.input_tip)].position - tip);
        const double angle = arc_cosine(dot(coupler, loop.grashof ? unit(loop.output - tip) : loop.output));
        loop.least_transmission = std::min(loop.least_transmission, angle);
        loop.most_transmission = std::max(loop.most_transmission, angle);
    }
}

} // namespace mw
