#include "tests/support/free_scenes.h"

#include <utility>

namespace mw::test {

Scene double_four_bar() {
    Builder make;
    make.scene.settings.gravity = earth;
    JointRef last;
    for (int i = 0; i < 3; ++i) {
        const JointRef tip = make.add(Joint{.position = {1.0 * i, 1}, .velocity = {1, 0}}, "tip " + std::to_string(i));
        make.rod(make.pivot({1.0 * i, 0}), tip, 1);
        if (last)
            make.rod(last, tip, 1);
        last = tip;
    }
    return make.scene;
}

Scene andrews_squeezer() {
    constexpr double beta = -0.0617138900142764496;
    constexpr double gamma = 0.455279819163070380;
    constexpr double delta = 0.487364979543842550;
    constexpr double epsilon = 1.23054744454982119;
    const Vec2 at_a{-0.06934, -0.00227};
    const Vec2 at_b{-0.03635, 0.03273};

    Builder make;
    const JointRef a = make.pivot(at_a);
    const JointRef b = make.pivot(at_b);
    const JointRef d = make.add(Joint{at_b + rotated({0.02, -0.018}, gamma)});
    const JointRef e = make.add(Joint{polar(0.007 - 0.028, beta)});
    const JointRef f = make.add(Joint{polar(0.007, beta)});
    const JointRef g = make.add(Joint{at_a + polar(0.04, delta)});
    const JointRef h = make.add(Joint{at_a + polar(0.04, epsilon - pi / 2)});
    const auto body = [&](JointRef from, JointRef to, double mass, Vec2 centre, double inertia, const char* name = "") {
        const Ref<Link> link = make.link(from, to, name);
        make.scene[link].bulk = {.mass = mass, .uniform = false, .centre = centre, .inertia = inertia};
        return link;
    };
    const Ref<Link> crank = body(make.pivot({}), f, 0.04325, {0.00092, 0}, 2.194e-6, "crank");
    body(f, e, 0.00365, {0.0115, 0}, 4.41e-7);
    make.scene[body(b, e, 0.02373, {0.01874, 0.01043}, 5.255e-6)].pins = {d};
    body(e, g, 0.00706, {0.01421, 0}, 5.667e-7);
    body(a, g, 0.0705, {0.02308, 0.00916}, 1.169e-5);
    body(e, h, 0.00706, {0.01421, 0}, 5.667e-7);
    body(a, h, 0.05498, {0.01228, -0.00449}, 1.912e-5);
    make.add(Spring{d, make.pivot({0.014, 0.072}), 0.07785, 4530});
    make.add(Torque{.target = Id(crank), .magnitude = 0.033});
    return make.scene;
}

Scene rod_pendulum(double length, double angle) {
    Builder make;
    make.scene.settings.gravity = earth;
    const JointRef pivot = make.pivot({});
    make.rod(pivot, make.add(Joint{polar(length, angle)}), 1, "rod");
    return make.scene;
}

Scene isosceles_slider_crank(double speed) {
    Scene scene = SliderCrank{1, 1}.scene(1, 0);
    scene.get<Driver>(named(scene, "motor"))->enabled = false;
    scene.get<Joint>(named(scene, "A"))->velocity = perp(polar(speed, 1));
    for (const char* name : {"A", "B"})
        scene.get<Joint>(named(scene, name))->mass = 1;
    return scene;
}

Scene hinged_net(int side) {
    Builder make;
    make.scene.settings.gravity = earth;
    std::vector<JointRef> column;
    for (int x = 0; x < side; ++x) {
        const std::vector<JointRef> left = std::exchange(column, {});
        for (int y = 0; y < side; ++y) {
            const JointRef joint = make.add(Joint{.position = {0.01 * x, 0.01 * y}, .fixed = x == 0 && y == 0});
            if (x > 0)
                make.rod(left[column.size()], joint, 0.01);
            if (y > 0)
                make.rod(column.back(), joint, 0.01);
            column.push_back(joint);
        }
    }
    return make.scene;
}

Scene springy_chain(int bones) {
    Builder make;
    make.scene.settings.motion.sway_amplitude = 0.2;
    JointRef end = make.pivot({});
    for (int i = 1; i <= bones; ++i) {
        const JointRef next = make.add(Joint{{0.01 * i, 0}}, "end " + std::to_string(i));
        make.add(Bone{.a = end, .b = next, .length = 0.01, .hinge = {.springy = true}});
        end = next;
    }
    return make.scene;
}

double follow_angle(const std::function<double(double, double)>& acceleration, double angle, double speed,
                    double duration) {
    constexpr int steps = 200'000;
    const double h = duration / steps;
    const auto slope = [&](Vec2 at) { return Vec2{at.y, acceleration(at.x, at.y)}; };
    Vec2 state{angle, speed};
    for (int i = 0; i < steps; ++i) {
        const Vec2 first = slope(state);
        const Vec2 second = slope(state + first * (h / 2));
        const Vec2 third = slope(state + second * (h / 2));
        state += (first + (second + third) * 2 + slope(state + third * h)) * (h / 6);
    }
    return state.x;
}

} // namespace mw::test
