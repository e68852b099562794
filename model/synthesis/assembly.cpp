#include "model/synthesis/assembly.h"

#include "model/core/units.h"

namespace mw {
namespace {

constexpr Colour crank_colour = rgb(0xf0876a);
/// Over links and sliders, which would hide it.
constexpr int crank_layer = 46;

class Assembler {
public:
    Assembler(const Linkage& linkage, double turn, const Frame& frame) : topology_(*linkage.proportions.topology) {
        const PinPlaces places = places_at(linkage, turn);
        for (const Pin pin : topology_.pins) {
            const auto index = static_cast<size_t>(pin);
            const Joint joint{.position = frame.to_world(places.at(index)),
                              .fixed = std::ranges::count(topology_.grounded, pin) > 0,
                              .traced = pin == Pin::pen};
            made_.joints.at(index) =
                scene_.add(joint, joint.traced ? translatable("Pen") : std::string(1, "OQABCDE"[index]));
        }
        std::vector<Id> bodies;
        bodies.reserve(topology_.bodies.size());
        for (const Topology::Body& body : topology_.bodies)
            bodies.push_back(add_body(body, bodies.empty() || topology_.chain == Chain::swinging_block));
        scene_.object(bodies[0]).colour = crank_colour;
        scene_.object(bodies[0]).layer = crank_layer;
        if (topology_.chain == Chain::slider_crank) {
            const auto guide = scene_.add(Guide{made_[Pin::c], made_[Pin::d]}, translatable("Guide"));
            scene_.add(Slider{.joint = made_[Pin::b], .guide = guide}, translatable("Slider"));
        } else if (topology_.chain == Chain::swinging_block) {
            scene_.add(Slider{.joint = made_[Pin::q], .guide = bodies[1], .sleeve = true}, translatable("Block"));
        } else if (topology_.chain == Chain::geared_five_bar) {
            add_gears(bodies[0], bodies[1]);
        }
        made_.motor =
            scene_.add(Driver{.target = bodies[0], .speed = linkage.direction * 2 * pi}, translatable("Motor"));
        choose_part_size();
    }

    Assembly take() { return std::move(made_); }

private:
    double apart(Pin a, Pin b) const { return distance(scene_.position(made_[a]), scene_.position(made_[b])); }

    /// A plate has no line to slide along, and the crank is promised to be a link.
    Id add_body(const Topology::Body& body, bool as_link) {
        std::vector<JointRef> joints;
        std::ranges::transform(body.pins, std::back_inserter(joints), [&](Pin pin) { return made_[pin]; });
        if (joints.size() > 2 && !as_link)
            return scene_.add(Plate{joints}, body.name);
        const double length = apart(body.pins[0], body.pins[1]);
        return scene_.add(Link{joints[0], joints[1], {joints.begin() + 2, joints.end()}, length}, body.name);
    }

    /// An idler between the two gears makes them turn the same way.
    void add_gears(Id crank, Id second_crank) {
        const int ratio = std::abs(topology_.ratio);
        const int teeth = ratio == 1 ? 30 : 18;
        const int idler_teeth = topology_.ratio > 0 ? 18 : 0;
        const double module = 2 * apart(Pin::o, Pin::q) / (teeth * (ratio + 1) + 2 * idler_teeth);
        scene_.settings.module = module;
        const auto add_gear = [&](JointRef centre, int count, Id body, const char* name) {
            return scene_.add(Gear{.centre = centre, .radius = count * module / 2, .teeth = count, .fastened_to = body},
                              name);
        };
        Ref<Gear> driving = add_gear(made_[Pin::o], teeth * ratio, crank, translatable("Wheel"));
        if (idler_teeth > 0) {
            const Vec2 from = scene_.position(made_[Pin::o]);
            const Vec2 centre =
                from + unit(scene_.position(made_[Pin::q]) - from) * ((teeth * ratio + idler_teeth) * module / 2);
            const auto idler = add_gear(scene_.add(Joint{.position = centre, .fixed = true}, "R"), idler_teeth, {},
                                        translatable("Idler"));
            scene_.add(GearMesh{driving, idler}, translatable("Idler mesh"));
            driving = idler;
        }
        scene_.add(GearMesh{driving, add_gear(made_[Pin::q], teeth, second_crank, translatable("Pinion"))},
                   translatable("Mesh"));
    }

    void choose_part_size() {
        double longest = 0;
        for (const auto& [a, b] : topology_.spans)
            longest = std::max(longest, apart(a, b));
        const double size = std::clamp(0.3 * apart(Pin::o, Pin::a), 0.015 * longest, 0.045 * longest);
        const double step = round_step(size / 20);
        scene_.settings.part_size = step * std::round(size / step);
    }

    const Topology& topology_;
    Assembly made_;
    Scene& scene_ = made_.scene;
};

} // namespace

Assembly assemble(const Linkage& linkage, double turn, const Frame& frame) {
    return Assembler(linkage, turn, frame).take();
}

} // namespace mw
