// The legs as one sketch in libslvs, SolveSpace's constraint solver. It has neither gears nor dynamics.
#include "tests/bench/engine.h"

#include <cstring> // slvs.h needs it, and does not include it

#include <slvs.h>

namespace mw::bench {
namespace {

class Sketch {
public:
    static constexpr Slvs_hGroup given = 1;
    static constexpr Slvs_hGroup solved = 2;

    struct Place {
        Slvs_hEntity entity;
        size_t x;
    };

    Sketch() {
        for (const double value : {0, 0, 0, 1, 0, 0, 0})
            add_parameter(given, value);
        entities_ = {Slvs_MakePoint3d(1, given, 1, 2, 3), Slvs_MakeNormal3d(2, given, 4, 5, 6, 7),
                     Slvs_MakeWorkplane(plane, given, 1, 2)};
    }

    Place point(Slvs_hGroup group, Vec2 at) {
        const Place place{static_cast<Slvs_hEntity>(entities_.size() + 1), parameters_.size()};
        const Slvs_hParam x = add_parameter(group, at.x);
        entities_.push_back(Slvs_MakePoint2d(place.entity, group, plane, x, add_parameter(group, at.y)));
        return place;
    }
    void bar(Place a, Place b) {
        constraints_.push_back(Slvs_MakeConstraint(static_cast<Slvs_hConstraint>(constraints_.size() + 1), solved,
                                                   SLVS_C_PT_PT_DISTANCE, plane, distance(at(a), at(b)), a.entity,
                                                   b.entity, 0, 0));
    }
    Vec2 at(Place place) const { return {parameters_[place.x].val, parameters_[place.x + 1].val}; }
    void move(Place place, Vec2 to) {
        parameters_[place.x].val = to.x;
        parameters_[place.x + 1].val = to.y;
    }
    bool solve() {
        Slvs_System system{parameters_.data(),  static_cast<int>(parameters_.size()),
                           entities_.data(),    static_cast<int>(entities_.size()),
                           constraints_.data(), static_cast<int>(constraints_.size())};
        Slvs_Solve(&system, solved);
        return system.result == SLVS_RESULT_OKAY;
    }

private:
    static constexpr Slvs_hEntity plane = 3;

    Slvs_hParam add_parameter(Slvs_hGroup group, double value) {
        parameters_.push_back(Slvs_MakeParam(static_cast<Slvs_hParam>(parameters_.size() + 1), group, value));
        return parameters_.back().h;
    }

    std::vector<Slvs_Param> parameters_;
    std::vector<Slvs_Entity> entities_;
    std::vector<Slvs_Constraint> constraints_;
};

Job slvs_legs(int count) {
    constexpr double millimetres = 1000; // its tolerances are made for them
    constexpr double crank = millimetres * test::JansenLeg::crank;
    const auto sketch = std::make_shared<Sketch>();
    const Sketch::Place a = sketch->point(Sketch::given, {crank, 0});
    std::vector<Sketch::Place> feet;
    for (int i = 0; i < count; ++i) {
        const double heading = test::JansenLeg::heading(i, count);
        const test::JansenLeg leg = test::JansenLeg(0, heading).times(millimetres);
        const auto joint = [&](Vec2 at) { return sketch->point(Sketch::solved, at); };
        const Sketch::Place q = sketch->point(Sketch::given, test::JansenLeg::pivot(heading) * millimetres);
        const auto [b, c, d, e, f] =
            std::array{joint(leg.b), joint(leg.c), joint(leg.d), joint(leg.e), joint(leg.foot)};
        for (const auto& [from, to] :
             {std::pair(a, b), {q, b}, {a, c}, {q, c}, {q, d}, {b, d}, {d, e}, {c, e}, {e, f}, {c, f}})
            sketch->bar(from, to);
        feet.push_back(f);
    }
    return {[sketch, a, frame = 0]() mutable {
                sketch->move(a, polar(crank, ++frame * frame_time * drive_speed));
                return sketch->solve();
            },
            [sketch, feet](int leg) { return sketch->at(feet[static_cast<size_t>(leg)]) / millimetres; }};
}

} // namespace

Engine slvs_engine() {
    return {"libslvs", slvs_legs};
}

} // namespace mw::bench
