// The legs as one would write them out: the crank's pin, and then five crossings of two circles for each leg. It keeps
// the place of every joint, and checks nothing.
#include "tests/bench/engine.h"

namespace mw::bench {
namespace {

/// The point at `ra` from `a` and `rb` from `b`, to the left of a-to-b for side +1.
inline Vec2 circles_meet(Vec2 a, double ra, Vec2 b, double rb, double side) {
    const Vec2 d = b - a;
    const double per_base = 1 / dot(d, d);
    const double along = 0.5 + (ra * ra - rb * rb) / 2 * per_base;
    return a + turned({along, side * std::sqrt(ra * ra * per_base - along * along)}, d);
}

struct WrittenLeg {
    Vec2 pivot, b, c, d, e, foot;

    void follow(Vec2 pin) {
        b = circles_meet(pivot, 0.0415, pin, 0.050, 1);
        c = circles_meet(pivot, 0.0393, pin, 0.0619, -1);
        d = circles_meet(pivot, 0.0401, b, 0.0558, 1);
        e = circles_meet(d, 0.0394, c, 0.0367, -1);
        foot = circles_meet(e, 0.0657, c, 0.049, -1);
    }
};

Job written_legs(int count) {
    const auto legs = std::make_shared<std::vector<WrittenLeg>>();
    for (int i = 0; i < count; ++i)
        legs->push_back({test::JansenLeg::pivot(test::JansenLeg::heading(i, count))});
    return {[legs, frame = 0]() mutable {
                const Vec2 pin = polar(test::JansenLeg::crank, drive_speed * frame_time * ++frame);
                for (WrittenLeg& leg : *legs)
                    leg.follow(pin);
                return true;
            },
            [legs](int leg) { return (*legs)[static_cast<size_t>(leg)].foot; }};
}

} // namespace

Engine by_hand_engine() {
    return {"by hand", written_legs};
}

} // namespace mw::bench
