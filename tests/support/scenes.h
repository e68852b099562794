// Mechanisms and closed forms that tests and benchmarks share.
#pragma once

#include "model/sim/simulation.h"

#include <random>

namespace mw::test {

/// Builds scenes under plain generated names, in linear time.
struct Builder {
    Scene scene;

    template <class Kind>
    Ref<Kind> add(Kind part, const std::string& name = {}) {
        return scene.add(std::move(part), name.empty() ? "p" + std::to_string(scene.last_id().value + 1) : name);
    }
    JointRef joint(Vec2 at, const std::string& name = {}) { return add(Joint{.position = at, .mass = 1}, name); }
    JointRef pivot(Vec2 at, const std::string& name = {}) { return add(Joint{.position = at, .fixed = true}, name); }
    /// A weightless link of the length that the joints have now.
    Ref<Link> link(JointRef a, JointRef b, const std::string& name = {});
    /// A uniform one.
    Ref<Link> rod(JointRef a, JointRef b, double mass, const std::string& name = {});
    Ref<Gear> gear(JointRef centre, int teeth, double module, const std::string& name = {});
    Ref<Driver> drive(Id part, double speed, const std::string& name = {}) {
        return add(Driver{.target = part, .speed = speed}, name);
    }
};

/// The point at `ra` from `a` and `rb` from `b`, to the left of a-to-b for side +1, by the law of cosines.
Vec2 dyad(Vec2 a, double ra, Vec2 b, double rb, int side);

/// Ground from O at the origin to Q on the x axis; crank OA, coupler AB, rocker QB.
struct FourBar {
    double ground = 4;
    double crank = 1;
    double coupler = 3.5;
    double rocker = 3;
    int side = 1;

    Vec2 rocker_tip(double crank_angle) const {
        return dyad(polar(crank, crank_angle), coupler, {ground, 0}, rocker, side);
    }
    /// With the names O, Q, A, B, crank, coupler, rocker and motor.
    Scene scene(double crank_angle, double speed) const;
};

/// A crank about O at the origin, a rod, and a slider on the line y = offset, to the right.
struct SliderCrank {
    double crank = 1;
    double rod = 3;
    double offset = 0;

    /// With the names O, A, B, crank, rod, slider and motor, and no mass.
    Scene scene(double crank_angle, double speed) const;
};

/// Sun of 24 teeth, planets of 18 and a held ring of 60 about O, at a module of 0.1 with unit disc
/// inertias and no weight. The names are
/// sun, ring, carrier, motor, and for planet i: "P i", "planet i", "sun mesh i" and "ring mesh i".
Scene planetary(int planets, double sun_speed);

/// Theo Jansen's proportions, in metres for a crank of 15 mm. The joints of leg i are B, C, D, E and F.
struct JansenLeg {
    Vec2 b, c, d, e, foot;
    static constexpr double crank = 0.015;
    /// Leg `index` of `count` is turned about the crank's pivot by its share of a full turn.
    static double heading(int index, int count) { return 2 * pi * index / count; }
    static Vec2 pivot(double heading) { return rotated({-0.038, -0.0078}, heading); }
    JansenLeg(double crank_angle, double heading);
    JansenLeg times(double factor) const;
};

/// Eleven bars a leg less the shared crank. The feet are named "foot 0", "foot 1"…
Scene jansen_legs(int count, double speed);

Id named(const Scene& scene, std::string_view name);
Vec2 position(const Simulation& simulation, std::string_view name);
double angle(const Simulation& simulation, std::string_view name);
/// A copy of the sample at `t`. A check within the callback of `sample` would pass if that were never called.
Simulation state_at(Simulation& simulation, double t);
/// The worst error of any distance within a link, plate or gear of `scene`, in the pose of `posed`.
double length_error(const Scene& scene, const Scene& posed);
/// Steps to `seconds`, and returns the worst length error on the way.
double run(Simulation& simulation, const Scene& scene, double seconds);

/// The same numbers with every standard library.
class Random {
public:
    explicit Random(unsigned seed) : engine_(seed) {}
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / 4294967296.0;
    }
    size_t below(size_t count) { return engine_() % count; }
    Vec2 point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

private:
    std::mt19937 engine_;
};

} // namespace mw::test
