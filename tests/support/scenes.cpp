#include "tests/support/scenes.h"

#include "model/scene/queries.h"
#include "tests/support/extremes.h"

#include <stdexcept>

namespace mw::test {

Ref<Link> Builder::link(JointRef a, JointRef b, const std::string& name) {
    return rod(a, b, 0, name);
}

Ref<Link> Builder::rod(JointRef a, JointRef b, double mass, const std::string& name) {
    return add(Link{.a = a, .b = b, .length = distance(scene.position(a), scene.position(b)), .bulk = {mass}}, name);
}

Ref<Gear> Builder::gear(JointRef centre, int teeth, double module, const std::string& name) {
    const double radius = teeth * module / 2;
    return add(Gear{.centre = centre,
                    .radius = radius,
                    .teeth = teeth,
                    .bulk = {.mass = 0, .uniform = false, .inertia = radius * radius / 2}},
               name);
}

Vec2 dyad(Vec2 a, double ra, Vec2 b, double rb, int side) {
    const double d = distance(a, b);
    return a + polar(ra, angle_of(b - a) + side * std::acos((ra * ra + d * d - rb * rb) / (2 * ra * d)));
}

Scene FourBar::scene(double crank_angle, double speed) const {
    Builder make;
    make.scene.settings.part_size = crank / 10;
    const JointRef o = make.pivot({0, 0}, "O");
    const JointRef q = make.pivot({ground, 0}, "Q");
    const JointRef a = make.joint(polar(crank, crank_angle), "A");
    const JointRef b = make.joint(rocker_tip(crank_angle), "B");
    const Id driven = make.link(o, a, "crank");
    make.link(a, b, "coupler");
    make.link(q, b, "rocker");
    make.drive(driven, speed, "motor");
    return make.scene;
}

Scene SliderCrank::scene(double crank_angle, double speed) const {
    Builder make;
    make.scene.settings.part_size = crank / 10;
    const Vec2 pin = polar(crank, crank_angle);
    const JointRef a = make.add(Joint{pin}, "A");
    const JointRef b = make.add(Joint{{pin.x + std::sqrt(rod * rod - std::pow(pin.y - offset, 2)), offset}}, "B");
    make.drive(make.link(make.pivot({}, "O"), a, "crank"), speed, "motor");
    make.link(a, b, "rod");
    const JointRef left = make.pivot({0, offset}, "G");
    make.add(Slider{b, make.add(Guide{left, make.pivot({crank + rod, offset}, "H")})}, "slider");
    return make.scene;
}

Scene planetary(int planets, double sun_speed) {
    Builder make;
    make.scene.settings.part_size = 0.1;
    const JointRef o = make.pivot({}, "O");
    const Ref<Gear> sun = make.gear(o, 24, 0.1, "sun");
    const Ref<Gear> ring = make.gear(o, 60, 0.1, "ring");
    make.scene[ring].internal = make.scene[ring].held = true;
    std::vector<JointRef> axles{o};
    for (int i = 0; i < planets; ++i) {
        const std::string number = " " + std::to_string(i);
        axles.push_back(make.add(Joint{polar(2.1, 2 * pi * i / planets)}, "P" + number));
        const Ref<Gear> planet = make.gear(axles.back(), 18, 0.1, "planet" + number);
        make.add(GearMesh{sun, planet}, "sun mesh" + number);
        make.add(GearMesh{planet, ring, true}, "ring mesh" + number);
    }
    if (planets == 1)
        make.link(o, axles[1], "carrier");
    else
        make.add(Plate{axles, {0}}, "carrier");
    make.drive(sun, sun_speed, "motor");
    return make.scene;
}

JansenLeg::JansenLeg(double crank_angle, double heading) {
    const Vec2 a = polar(crank, crank_angle);
    const Vec2 q = pivot(heading);
    b = dyad(q, 0.0415, a, 0.050, 1);
    c = dyad(q, 0.0393, a, 0.0619, -1);
    d = dyad(q, 0.0401, b, 0.0558, 1);
    e = dyad(d, 0.0394, c, 0.0367, -1);
    foot = dyad(e, 0.0657, c, 0.049, -1);
}

JansenLeg JansenLeg::times(double factor) const {
    JansenLeg leg = *this;
    for (Vec2* joint : {&leg.b, &leg.c, &leg.d, &leg.e, &leg.foot})
        *joint = *joint * factor;
    return leg;
}

Scene jansen_legs(int count, double speed) {
    Builder make;
    make.scene.settings.part_size = 0.003;
    const JointRef a = make.joint({JansenLeg::crank, 0});
    make.drive(make.link(make.pivot({0, 0}), a), speed);
    for (int i = 0; i < count; ++i) {
        const JansenLeg leg(0, JansenLeg::heading(i, count));
        const JointRef q = make.pivot(JansenLeg::pivot(JansenLeg::heading(i, count)));
        const JointRef b = make.joint(leg.b);
        const JointRef c = make.joint(leg.c);
        const JointRef d = make.joint(leg.d);
        const JointRef e = make.joint(leg.e);
        const JointRef f = make.joint(leg.foot, "foot " + std::to_string(i));
        for (const auto& [from, to] :
             {std::pair(a, b), {q, b}, {a, c}, {q, c}, {q, d}, {b, d}, {d, e}, {c, e}, {e, f}, {c, f}})
            make.link(from, to);
    }
    return make.scene;
}

Id named(const Scene& scene, std::string_view name) {
    const Object* object = scene.find_named(name);
    if (object == nullptr)
        throw std::out_of_range("nothing is called " + std::string(name));
    return object->id;
}

Vec2 position(const Simulation& simulation, std::string_view name) {
    return simulation.shown().position(named(simulation.shown(), name));
}

double angle(const Simulation& simulation, std::string_view name) {
    return simulation.pose()[simulation.shown().index_of(named(simulation.shown(), name))].angle;
}

Simulation state_at(Simulation& simulation, double t) {
    std::optional<Simulation> state;
    simulation.sample(t, [&](const Simulation& then) { state = then; });
    return std::move(state).value();
}

double length_error(const Scene& scene, const Scene& posed) {
    double worst = 0;
    for (const Object& object : scene.objects()) {
        if (!object.has(Trait::body))
            continue;
        const std::vector<JointRef> joints = joints_of(object);
        for (size_t i = 0; i < joints.size(); ++i) {
            for (size_t j = 0; j < i; ++j) {
                const double rest = i == 1 && object.has(Trait::bar)
                                        ? *stored_length(object)
                                        : distance(scene.position(joints[i]), scene.position(joints[j]));
                const double error = std::abs(distance(posed.position(joints[i]), posed.position(joints[j])) - rest);
                worst = larger(worst, error);
            }
        }
    }
    return worst;
}

double run(Simulation& simulation, const Scene& scene, double seconds) {
    double worst = 0;
    while (simulation.time() < seconds - 1e-9) {
        simulation.step();
        worst = larger(worst, length_error(scene, simulation.shown()));
    }
    return worst;
}

} // namespace mw::test
