// Corners, seats, friction and coils in the solver alone, against closed forms.
#include "tests/support/checks.h"

#include "model/solver/builder.h"
#include "model/solver/island.h"
#include "model/solver/terms/coil.h"
#include "model/solver/terms/contour_face.h"
#include "model/solver/terms/coordinate.h"
#include "model/solver/terms/spring_damper.h"

using namespace mw;
using namespace mw::test;

namespace {

constexpr double touch_gravity = 9.81;

/// A mass of 1 kg that is free, and a pivot at the origin.
struct TouchRig {
    static constexpr Id mass_id{1};
    static constexpr Id pivot_id{2};
    static constexpr Id wheel_id{3};

    TouchRig(Vec2 position, Vec2 velocity, Vec2 gravity)
        : builder({.size = 0.1, .gravity = gravity}, [=](Id id) {
              return id == mass_id ? Particle{position, false, 1, velocity} : Particle{{}, true};
          }) {
        builder.begin(mass_id);
        mass = builder.term_point(mass_id, mass_id);
        pivot = builder.term_point(pivot_id, wheel_id);
    }

    Term x() const { return {std::make_shared<CoordinateMeasure>(mass.point.x, mass_id)}; }
    Term y() const { return {std::make_shared<CoordinateMeasure>(mass.point.x + 1, mass_id)}; }
    Term wheel() { return angle_term(builder.rotor(wheel_id, 0, 0.05, false), wheel_id); }
    void drive(const Term& term, std::shared_ptr<const SpeedProfile> profile) {
        builder.begin(Id{9});
        builder.add_drive({term}, {.lever = 1, .profile = std::move(profile)});
    }
    void lay_on_floor(double friction) {
        builder.add_friction({x()}, {mass_id, Friction::OfRow{builder.keep_at({y()}, 0)}, friction});
    }
    /// Where the mass is by then.
    Vec2 run_to(double end) {
        if (!island)
            island.emplace(std::move(builder).finish(), notices);
        while (time < end) {
            const double next = std::min(end, time + 1 / 60.0);
            BOOST_TEST_REQUIRE(island->advance(time, next - time, notices));
            time = next;
        }
        return mass.point.in(island->system().q);
    }

    BlueprintBuilder builder;
    TermPoint mass;
    TermPoint pivot;
    std::optional<Island> island;
    Notices notices;
    double time = 0;
};

/// A disc of radius 0.04 that is 0.01 off its centre, under a flat face.
void add_eccentric(TouchRig& rig, double speed) {
    const auto disc = std::make_shared<Contour>(std::vector{Contour::arc({0.01, 0}, 0.04, 0, 2 * pi)}, true);
    rig.builder.keep_at({rig.x()}, 0);
    const Term level = angle_term(rig.builder.rotor(Id{4}, 0, 1, true), {});
    rig.builder.add_seat(
        {{std::make_shared<ContourFaceMeasure>(CarriedContour{disc, rig.pivot, rig.wheel()}, rig.mass, level, pi / 2)}},
        SumRow::Sense::at_least, 0, true);
    rig.drive(rig.wheel(), steady_speed(speed));
}

/// A spiral that grows from 0.03 to 0.04 in half a turn and back, with a corner at each end.
std::shared_ptr<Contour> heart_contour() {
    const auto half = [](double from, double radius, double growth) {
        return Contour::Piece{[=](double share) {
                                  const Vec2 ray = polar(1, from + pi * share);
                                  const double r = radius + growth * share;
                                  return ContourPoint::of(ray * r, ray * growth + perp(ray) * (pi * r),
                                                          perp(ray) * (2 * pi * growth) - ray * (pi * pi * r));
                              },
                              32};
    };
    return std::make_shared<Contour>(std::vector{half(pi / 2, 0.03, 0.01), half(3 * pi / 2, 0.04, -0.01)}, true);
}

} // namespace

BOOST_AUTO_TEST_SUITE(touches)

BOOST_AUTO_TEST_CASE(a_follower_that_its_weight_holds_down_is_driven_like_any_part) {
    TouchRig rig({0, 0.045}, {}, {0, -touch_gravity});
    add_eccentric(rig, 30); // 0.01 ω² = 9 m/s²
    for (int i = 0; i <= 40; ++i) {
        CHECK_NEAR(rig.run_to(i * 0.013).y, 0.04 + 0.01 * std::sin(30 * i * 0.013), 1e-12);
        BOOST_TEST(!rig.island->is_free());
    }
    BOOST_TEST(rig.island->degrees_of_freedom() == 1);
}

BOOST_AUTO_TEST_CASE(a_follower_flies_once_the_cam_falls_away_faster_than_gravity_and_lands_again) {
    constexpr double speed = 40;
    TouchRig rig({0, 0.04}, {}, {0, -touch_gravity});
    add_eccentric(rig, speed);
    const double leaving = std::asin(touch_gravity / (0.01 * speed * speed));
    const auto on_cam = [&](double t) { return 0.04 + 0.01 * std::sin(speed * t); };
    const auto in_flight = [&](double t) {
        const double since = t - leaving / speed;
        return on_cam(leaving / speed) + 0.01 * speed * std::cos(leaving) * since - touch_gravity * since * since / 2;
    };
    for (int i = 1; i < 60; ++i) {
        const double t = i * 0.005;
        const double within = std::fmod(t, 2 * pi / speed);
        const double expected = within < leaving / speed ? on_cam(t) : std::max(on_cam(t), in_flight(within));
        CHECK_NEAR(rig.run_to(t).y, expected, 1e-9);
        BOOST_TEST(rig.island->is_free() == (expected > on_cam(t)));
    }
    BOOST_TEST(rig.notices.empty());
}

BOOST_AUTO_TEST_CASE(a_point_is_led_round_corners_exactly) {
    for (const double speed : {0.3, 2 * pi, -2 * pi, 200.0}) {
        TouchRig rig({0, 0.03}, {}, {});
        rig.builder.keep_at({rig.x()}, 0);
        rig.builder.keep_at({contour_term(Component::across, {heart_contour(), rig.pivot, rig.wheel()}, rig.mass)}, 0);
        rig.drive(rig.wheel(), steady_speed(speed));
        for (int i = 0; i <= 48; ++i) {
            const double turned = i * pi / 12;
            CHECK_NEAR(rig.run_to(turned / std::abs(speed)).y,
                       0.03 + 0.01 * std::abs(std::remainder(turned, 2 * pi)) / pi, 1e-11);
        }
        BOOST_TEST(rig.notices.empty());
    }
}

BOOST_AUTO_TEST_CASE(a_peak_throws_off_a_follower_that_only_rests_on_it) {
    constexpr double speed = 20;
    TouchRig rig({0, 0.03}, {}, {0, -touch_gravity});
    rig.builder.keep_at({rig.x()}, 0);
    rig.builder.add_seat({contour_term(Component::across, {heart_contour(), rig.pivot, rig.wheel()}, rig.mass)},
                         SumRow::Sense::at_least, 0, true);
    rig.drive(rig.wheel(), steady_speed(speed));
    const double rising = 0.01 / pi * speed;
    const double since = rising / touch_gravity;
    CHECK_NEAR(rig.run_to(pi / speed + since).y, 0.04 + rising * since / 2, 1e-7);
    CHECK_NEAR(rig.run_to(pi / speed + 5 * since).y, 0.04 - rising * 5 * since, 1e-11);
}

BOOST_AUTO_TEST_CASE(a_rope_goes_slack_when_its_load_is_on_the_floor_and_lifts_it_again) {
    TouchRig rig({0, -0.1}, {}, {0, -touch_gravity});
    rig.builder.keep_at({rig.x()}, 0);
    rig.builder.add_stop({rig.y()}, SumRow::Sense::at_least, -0.15);
    rig.builder.add_seat({length_term(rig.pivot, rig.mass), rig.wheel().times(-0.05)}, SumRow::Sense::at_most, 0.1,
                         true);
    rig.drive(rig.wheel(), sine_speed({0, 2 * pi, 0.5}, pi / 2)); // it pays out 0.1 sin(πt)
    for (int i = 1; i < 40; ++i)
        CHECK_NEAR(rig.run_to(i * 0.07).y, std::max(-0.15, -0.1 - 0.1 * std::sin(pi * i * 0.07)), 1e-9);
    BOOST_TEST(rig.notices.empty());
}

BOOST_AUTO_TEST_CASE(a_block_slides_down_a_slope_only_if_that_is_steeper_than_the_angle_of_friction) {
    for (const double slope : {0.2, 0.29, 0.293, 0.6}) {
        const Vec2 gravity = rotated({0, -touch_gravity}, slope);
        TouchRig rig({}, {}, gravity);
        rig.lay_on_floor(0.3);
        CHECK_NEAR(rig.run_to(1).x, std::max(gravity.x + 0.3 * gravity.y, 0.0) / 2, 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_block_on_a_spring_loses_the_same_length_in_each_swing_until_it_sticks) {
    TouchRig rig({0.27, 0}, {}, {0, -10});
    rig.lay_on_floor(0.1);
    rig.builder.add(std::make_shared<SpringDamper>(rig.mass_id, rig.pivot.point, rig.mass.point,
                                                   SpringDamper::Constants{0.195, 100, 0}));
    // It swings about places that are 0.01 to either side of the rest length.
    for (int swing = 1; const double stretch : {-0.055, 0.035, -0.015, -0.005, -0.005, -0.005})
        CHECK_NEAR(rig.run_to(swing++ * pi / 10).x, 0.195 + stretch, 1e-6);
}

BOOST_AUTO_TEST_CASE(a_bead_in_a_ring_is_slowed_by_the_pressure_of_its_own_speed) {
    TouchRig rig({0.05, 0}, {0, 1}, {});
    const CarriedContour ring{std::make_shared<Contour>(std::vector{Contour::arc({}, 0.05, 0, 2 * pi)}, true),
                              rig.pivot};
    const size_t normal = rig.builder.keep_at({contour_term(Component::across, ring, rig.mass)}, 0);
    rig.builder.add_friction({contour_term(Component::along, ring, rig.mass)},
                             {rig.mass_id, Friction::OfRow{normal}, 0.2});
    // v' = -μ v² / r
    CHECK_NEAR(rig.run_to(1), polar(0.05, std::log(1 + 0.2 / 0.05) / 0.2), 1e-5);
}

BOOST_AUTO_TEST_CASE(the_pin_of_a_pendulum_holds_it_within_its_circle_of_friction) {
    for (const double off_centre : {0.0009, 0.0011}) {
        const Vec2 start{off_centre, -0.1};
        TouchRig rig(start, {}, {0, -touch_gravity});
        rig.builder.begin(rig.wheel_id);
        rig.builder.keep_apart(rig.pivot.point, rig.mass.point, norm(start));
        const Term angle = direction_term(rig.builder.equations(), rig.pivot, {rig.mass.point, rig.wheel_id});
        rig.builder.add_friction({angle.times(0.1)}, {rig.pivot_id, rig.pivot, 0.001 / 0.1});
        // For small swings it comes to rest as far inside the circle as it started outside.
        CHECK_NEAR(rig.run_to(2).x, 0.0009, 1e-7);
    }
}

BOOST_AUTO_TEST_CASE(a_wedge_that_is_too_steep_for_its_friction_is_self_locking) {
    // It lifts the block at 45°, which presses the block on its guide by as much as it lifts.
    for (const double friction : {0.98, 1.02}) {
        TouchRig rig({}, {}, {0, -touch_gravity});
        rig.builder.add_friction({rig.y()},
                                 {rig.mass_id, Friction::OfRow{rig.builder.keep_at({rig.x()}, 0)}, friction});
        rig.builder.keep_at({rig.x(), rig.y(), rig.wheel().times(-0.05)}, 0);
        rig.drive(rig.wheel(), steady_speed(1));
        CHECK_NEAR(rig.run_to(1).y, friction < 1 ? 0.05 : 0, 1e-12);
        const Notices locking{{Notice::Kind::self_locking, {rig.mass_id, Id{9}}}};
        BOOST_TEST((rig.notices == (friction < 1 ? Notices() : locking)));
    }
}

BOOST_AUTO_TEST_CASE(a_coil_swings_a_wheel_through_more_than_a_turn_and_a_stiff_damper_lets_it_creep) {
    for (const double damping : {0.0, 50.0}) {
        TouchRig rig({0.1, 0}, {}, {});
        rig.builder.keep_apart(rig.pivot.point, rig.mass.point, 0.1);
        const std::vector angle{direction_term(rig.builder.equations(), rig.pivot, rig.mass)};
        const double stiffness = damping > 0 ? 25 : 0.09;
        rig.builder.add(std::make_shared<Coil>(rig.mass_id, angle, 0.1, Coil::Constants{5, stiffness, damping}));
        // The inertia is 0.01, and of the damped motion's two roots only the slow one is left.
        const double slow = (std::sqrt(50 * 50 - 4 * 0.01 * 25) - 50) / 0.02;
        const double left = damping > 0 ? std::exp(slow) / (1 - slow * slow * 0.01 / 25) : std::cos(3.0);
        CHECK_NEAR(rig.run_to(1), polar(0.1, 5 * (1 - left)), 2e-5);
    }
}

BOOST_AUTO_TEST_CASE(a_design_that_a_part_refuses_stands_still_and_says_why) {
    TouchRig rig({0.1, 0}, {}, {0, -touch_gravity});
    rig.builder.refuse("It is too short.", {rig.mass_id});
    CHECK_NEAR(rig.run_to(1), (Vec2{0.1, 0}), 0);
    BOOST_TEST((rig.notices == Notices{{Notice::Kind::unworkable, {rig.mass_id}, "It is too short."}}));
}

BOOST_AUTO_TEST_SUITE_END()
