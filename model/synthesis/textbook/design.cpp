#include "model/synthesis/textbook/design.h"

#include "model/edit/values.h"

namespace mw::textbook {
namespace {

/// Of a turn, or of the way there and back, in seconds.
constexpr double design_period = 2;

/// A rocking input eases in and out: it has made (1 - cos(2π·t / period)) / 2 of its turn at time t.
Driver driver_for(Id input, const Travel& travel) {
    if (travel.goes_round)
        return {.target = input, .speed = travel.whole_turn() / design_period};
    return {.target = input,
            .profile = Profile::sine,
            .speed = 0,
            .amplitude = pi * std::abs(travel.turn) / design_period,
            .frequency = 1 / design_period,
            .phase = travel.turn < 0 ? pi : 0};
}

double time_of_turn(const Travel& travel, double turn) {
    const double share = std::clamp(turn / travel.whole_turn(), 0.0, 1.0);
    return design_period * (travel.goes_round ? share : std::acos(1 - 2 * share) / (2 * pi));
}

/// Whether the output link goes round with the input.
bool is_double_crank(const Linkage& linkage, const Travel& travel) {
    return travel.goes_round && !linkage.slide && distance(linkage.input_pivot, linkage.output_pivot) < linkage.input;
}

class Assembly {
public:
    Assembly(const Linkage& linkage, const Travel& travel, const std::optional<BodyEnds>& body) {
        const double longest = linkage.longest();
        scene.settings.part_size = round_step(0.7 * std::clamp(linkage.shortest() / 3, longest / 40, longest / 18));
        const JointRef pivot = add_joint(linkage.input_pivot, true);
        tail_ = input_pin_ = add_joint(linkage.input_pin(travel.start));
        tip_ = output_pin_ = add_joint(linkage.output_pin(scene.position(input_pin_)));
        const Id input =
            add_named_link(pivot, input_pin_, travel.goes_round ? translatable("Crank") : translatable("Input link"));
        scene.object(input).colour = rgb(0xf0876a);
        if (linkage.slide)
            add_slider(linkage, travel);
        else
            add_named_link(add_joint(linkage.output_pivot, true), output_pin_,
                           travel.goes_round && !is_double_crank(linkage, travel) ? translatable("Rocker")
                                                                                  : translatable("Output link"));
        if (body) {
            tail_ = add_end((*body)[0], translatable("Body tail"));
            tip_ = add_end((*body)[1], translatable("Body tip"));
        } else {
            scene[output_pin_].traced = true;
        }
        const Ref<Link> coupler = add_named_link(tail_, tip_, translatable("Coupler"));
        scene.object(coupler).colour = rgb(0x6cc5a1);
        for (const JointRef pin : {input_pin_, output_pin_})
            if (pin != tail_ && pin != tip_)
                scene[coupler].pins.push_back(pin);
        scene.add(driver_for(input, travel), translatable("Motor"));
    }

    Snapshot snapshot(const Scene& shown) const {
        return {shown.position(input_pin_), shown.position(output_pin_), shown.position(tail_), shown.position(tip_)};
    }

    Scene scene;

private:
    JointRef add_joint(Vec2 at, bool fixed = false) { return scene.add(Joint{at, fixed}); }

    Ref<Link> add_named_link(JointRef a, JointRef b, const std::string& name) {
        const Ref<Link> link = add_link(scene, a, b);
        scene.object(link).name = name;
        return link;
    }

    /// An end that a link is hinged at is that link's pin.
    JointRef add_end(Vec2 at, const std::string& name) {
        JointRef end;
        for (const JointRef pin : {input_pin_, output_pin_})
            if (distance(scene.position(pin), at) < 1e-6 * scene.settings.part_size)
                end = pin;
        if (!end)
            end = add_joint(at);
        scene.object(end).name = name;
        scene[end].traced = true;
        return end;
    }

    /// On a guide that is a little longer than its stroke.
    void add_slider(const Linkage& linkage, const Travel& travel) {
        constexpr int steps = 72;
        const Vec2 start = scene.position(output_pin_);
        double low = 0;
        double high = 0;
        for (int i = 1; i <= steps; ++i) {
            const Vec2 pin = linkage.output_pin(linkage.input_pin(travel.start + travel.whole_turn() * i / steps));
            low = std::min(low, dot(pin - start, *linkage.slide));
            high = std::max(high, dot(pin - start, *linkage.slide));
        }
        const double margin = 3 * scene.settings.part_size;
        const Ref<Guide> guide = scene.add(Guide{add_joint(start + *linkage.slide * (low - margin), true),
                                                 add_joint(start + *linkage.slide * (high + margin), true)},
                                           translatable("Guide"));
        scene.add(Slider{output_pin_, guide}, translatable("Slider"));
    }

    JointRef input_pin_;
    JointRef output_pin_;
    JointRef tail_;
    JointRef tip_;
};

std::vector<Snapshot> snapshots_at(const Assembly& assembly, const Travel& travel, std::span<const double> turns) {
    std::vector<Snapshot> snapshots;
    Simulation simulation(assembly.scene);
    for (const double turn : turns)
        simulation.sample(time_of_turn(travel, turn),
                          [&](const Simulation& now) { snapshots.push_back(assembly.snapshot(now.shown())); });
    return snapshots;
}

double transmission_in(const Linkage& linkage, const Snapshot& now) {
    const Vec2 coupler = now.output_pin - now.input_pin;
    const Vec2 output = linkage.slide ? perp(*linkage.slide) : now.output_pin - linkage.output_pivot;
    return std::atan2(std::abs(cross(coupler, output)), std::abs(dot(coupler, output)));
}

} // namespace

std::optional<Design> simulated_design(const Linkage& linkage, const Travel& travel, std::span<const double> turns,
                                       const std::optional<BodyEnds>& body) {
    const Assembly assembly(linkage, travel, body);
    Design design{linkage, travel, assembly.scene, pi / 2};
    Simulation simulation(assembly.scene);
    const auto measure = [&](const Snapshot& now) {
        design.least_transmission = std::min(design.least_transmission, transmission_in(linkage, now));
    };
    design.traces.record(simulation.shown());
    while (simulation.time() < design_period) {
        simulation.step();
        measure(assembly.snapshot(simulation.shown()));
        design.traces.record(simulation.shown());
        for (const Object& object : simulation.shown().objects())
            if (const auto* joint = object.as<Joint>())
                design.reach.add(joint->position, 2 * assembly.scene.settings.part_size);
    }
    const Snapshot first = assembly.snapshot(assembly.scene);
    const Snapshot last = assembly.snapshot(simulation.shown());
    const double drift = distance(first.input_pin, last.input_pin) + distance(first.output_pin, last.output_pin);
    if (!simulation.take_notices().empty() || !(drift < 1e-6 * linkage.longest()))
        return std::nullopt;
    // The worst moment is seldom that of a frame.
    measure(snapshots_at(assembly, travel, std::array{linkage.worst_turn(travel)})[0]);
    design.snapshots = snapshots_at(assembly, travel, turns);
    return design;
}

const char* kind_of_design(const Design& design) {
    if (design.linkage.slide)
        return design.travel.goes_round ? translatable("Slider-crank") : translatable("Rocker and slider");
    if (!design.travel.goes_round)
        return translatable("Rocking four-bar");
    return is_double_crank(design.linkage, design.travel) ? translatable("Double crank") : translatable("Crank-rocker");
}

} // namespace mw::textbook
