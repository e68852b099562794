// Cams and their followers against closed forms.
#include "tests/support/checks.h"

#include "model/edit/cams.h"
#include "model/edit/isometry.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/edit/values.h"
#include "model/geometry/cam_limits.h"
#include "model/scene/queries.h"
#include "tests/support/meter.h"

using namespace mw;
using namespace mw::test;

namespace {

std::vector<MotionSegment> quarters(double lift, Law law = Law::cycloidal) {
    return {{pi / 2, false, lift, law}, {pi / 2, true}, {pi / 2, false, 0, law}, {pi / 2, true}};
}

/// The level of `quarters` with the cycloidal law.
double cycloidal_level(double lift, double angle) {
    const double quarter = 4 * (angle / (2 * pi) - std::floor(angle / (2 * pi)));
    const auto rise = [](double x) { return x - std::sin(2 * pi * x) / (2 * pi); };
    return lift * (rise(std::clamp(quarter, 0.0, 1.0)) - rise(std::clamp(quarter - 2, 0.0, 1.0)));
}

CamDesign inch_design(TappetLayout follower, double base) {
    return {.segments = quarters(1), .base_radius = base, .follower = follower};
}

/// A cam about O with a base radius of 0.04 and a lift of 0.01, and a follower at F with a radius of 0.008.
struct CamRig : Builder {
    explicit CamRig(double speed = 2) {
        cam =
            add(Cam{.centre = pivot({}, "O"), .segments = quarters(0.01), .base_radius = 0.04, .clockwise = speed < 0},
                "cam");
        drive(cam, speed, "motor");
    }

    Ref<Tappet> follow(JointRef at, Id carrier, TappetTip tip, const std::string& name) {
        const Ref<Tappet> made = add(Tappet{cam, at, carrier, tip, 0.008}, name + " tip");
        if (!scene[cam].designed_for)
            scene[cam].designed_for = made;
        return made;
    }
    /// Up the line x = offset, or down it for a `way` of -1.
    Ref<Tappet> slide(TappetTip tip, double offset, double way = 1, const std::string& name = "F") {
        const JointRef at = joint({offset, way * 0.05}, name);
        const JointRef low = pivot({offset, 0.1}, name + " low");
        const Ref<Guide> guide = add(Guide{low, pivot({offset, 0.2}, name + " high")});
        return follow(at, add(Slider{.joint = at, .guide = guide}), tip, name);
    }
    /// On an arm of 0.08 from (0.1, 0).
    Ref<Tappet> swing(TappetTip tip, double side) {
        scene[cam].start = 0;
        const JointRef at = joint(Vec2{0.1, 0} + polar(0.08, pi - side * 0.5), "F");
        return follow(at, link(pivot({0.1, 0}, "Q"), at), tip, "F");
    }

    Ref<Cam> cam;
};

/// The worst miss of a joint over more than a turn at 2 rad/s, for a place that depends on the angle turned.
double worst_cam_miss(const Scene& scene, const std::function<Vec2(double)>& place, const char* joint = "F") {
    validate(scene);
    Simulation simulation(scene);
    double worst = 0;
    for (int i = 0; i < 90; ++i)
        worst = larger(worst, gap(position(state_at(simulation, 0.037 * i), joint), place(0.074 * i)));
    BOOST_TEST(simulation.take_notices().empty());
    return worst;
}

std::string refusal_of(Scene scene) {
    return error_of([&] { settle(scene); });
}

constexpr std::array all_tips{TappetTip::roller, TappetTip::flat, TappetTip::knife};
constexpr double cam_tolerance = 1e-10;

} // namespace

BOOST_AUTO_TEST_SUITE(cams)

BOOST_AUTO_TEST_CASE(an_inch_of_cycloidal_rise_in_a_quarter_turn_needs_a_base_radius_of_1_2509_for_30_degrees) {
    const TappetLayout roller{TappetTip::roller, 0.5};
    const double least = least_base_radius(inch_design(roller, 1)).value_or(0);
    CHECK_NEAR(least, 1.2509, 5e-5);
    const CamSurvey just = survey_cam(CamProfile(inch_design(roller, least)));
    CHECK_NEAR(just.greatest_pressure_angle, radians(30), 1e-6);
    BOOST_TEST((!just.is_too_steep && !just.is_undercut));
    BOOST_TEST(survey_cam(CamProfile(inch_design(roller, 0.999 * least))).is_too_steep);
    BOOST_TEST(survey_cam(CamProfile(inch_design(roller, 1))).steep_stretches.size() == 2);
}

BOOST_AUTO_TEST_CASE(a_flat_face_undercuts_where_the_radius_and_the_acceleration_add_up_to_less_than_nothing) {
    CamDesign design = inch_design({TappetTip::flat, 0.1}, 0.5);
    design.segments = quarters(1, Law::harmonic); // at the top, s = 1 and s'' = -2
    CHECK_NEAR(least_base_radius(design).value_or(0), 1, 1e-6);
    CHECK_NEAR(offered_base_radius(design, LengthUnit::metre).value_or(0), 1.1, 1e-9);
    const CamProfile profile(design);
    CHECK_NEAR(survey_cam(profile).least_curvature_radius, -0.5, 1e-9);
    BOOST_TEST(survey_cam(profile).is_undercut);
    const std::vector<Vec2> wall = profile.wall(0, 2);
    BOOST_TEST_REQUIRE(wall.size() > 100);
    for (size_t i = 2; i < wall.size(); ++i) // what is left of it is convex
        BOOST_TEST(cross(wall[i - 1] - wall[i - 2], wall[i] - wall[i - 1]) > 0);
}

BOOST_AUTO_TEST_CASE(a_roller_undercuts_where_the_pitch_curve_is_sharper_than_itself) {
    CamDesign design = inch_design({TappetTip::roller, 1}, 0.1);
    design.segments = {{pi / 4, false, 1, Law::harmonic}, {pi / 4, false, 0, Law::harmonic}, {1.5 * pi, true}};
    design.pressure_limit = radians(89);
    // At the top ρ = R² / (R + 8), which is 1 for R = (1 + √33) / 2.
    CHECK_NEAR(least_base_radius(design).value_or(0), (1 + std::sqrt(33.0)) / 2 - 2, 1e-6);
    CHECK_NEAR(CamProfile(design).at(pi / 4).curvature_radius, 2.1 * 2.1 / 10.1 - 1, 1e-12);
    design.base_radius = 100;
    design.segments = quarters(1, Law::constant_velocity);
    BOOST_TEST(survey_cam(CamProfile(design)).cuts_corner);
}

BOOST_AUTO_TEST_CASE(every_tip_slides_by_the_program_with_any_offset_and_either_sense) {
    for (const TappetTip tip : all_tips) {
        for (const double offset : {0.0, 0.012, -0.012}) {
            for (const double speed : {2.0, -2.0}) {
                CamRig rig(speed);
                rig.slide(tip, offset);
                const double prime = tip == TappetTip::knife ? 0.04 : 0.048;
                const double rest = tip == TappetTip::flat ? prime : std::sqrt(prime * prime - offset * offset);
                const auto place = [&](double angle) { return Vec2{offset, rest + cycloidal_level(0.01, angle)}; };
                BOOST_CHECK_LE(worst_cam_miss(rig.scene, place), cam_tolerance);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(every_tip_swings_by_the_program_on_either_side_and_in_either_sense) {
    for (const TappetTip tip : all_tips) {
        for (const double side : {1.0, -1.0}) {
            for (const double speed : {2.0, -2.0}) {
                CamRig rig(speed);
                rig.swing(tip, side);
                const double prime = tip == TappetTip::knife ? 0.04 : 0.048;
                const double rest =
                    tip == TappetTip::flat ? std::asin(prime / 0.1) : std::acos((0.0164 - prime * prime) / 0.016);
                const auto place = [&](double angle) {
                    return Vec2{0.1, 0} + polar(0.08, pi - side * (rest + cycloidal_level(0.01, angle) / 0.08));
                };
                BOOST_CHECK_LE(worst_cam_miss(rig.scene, place), cam_tolerance);

                const CamMoment moment = CamProfile(cam_design(rig.scene, rig.scene[rig.cam])).at(0.5);
                const Meter meter(rig.scene, 0.25);
                CHECK_NEAR(meter["F tip.lift"], cycloidal_level(0.01, 0.5) / 0.08, 1e-9);
                CHECK_NEAR(meter["F tip.a"], 4 * moment.lift.acceleration / 0.08, 1e-8);
                CHECK_NEAR(meter["F tip.pressure"], moment.pressure_angle, 1e-9);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(every_law_is_followed_through_its_corners_and_in_a_groove) {
    for (int law = 0; law <= static_cast<int>(Law::modified_trapezoid); ++law) {
        for (const TappetTip tip : all_tips) {
            BOOST_TEST_INFO_SCOPE("law " << law << ", tip " << static_cast<int>(tip));
            CamRig rig;
            rig.scene[rig.cam].segments = quarters(0.01, static_cast<Law>(law));
            rig.scene[rig.cam].grooved = tip == TappetTip::roller;
            rig.slide(tip, 0);
            const MotionProgram program(rig.scene[rig.cam].segments);
            const double rest = tip == TappetTip::knife ? 0.04 : 0.048;
            const auto place = [&](double angle) { return Vec2{0, rest + program.at(angle).level}; };
            BOOST_CHECK_LE(worst_cam_miss(rig.scene, place), cam_tolerance);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_formula_may_name_the_lift_but_not_the_pressure_angle) {
    CamRig rig;
    rig.scene.object(rig.slide(TappetTip::roller, 0)).name = "Roller";
    BOOST_TEST(rig.scene.glossary()("Roller.lift").has_value());
    CHECK_CONTAINS(error_of([&] { rig.scene.glossary()("Roller.pressure"); }), "is no value");
}

BOOST_AUTO_TEST_CASE(the_contact_force_carries_the_follower_along_the_normal) {
    CamRig rig;
    rig.scene.settings.gravity = {0, -10};
    rig.scene[rig.slide(TappetTip::roller, 0.005)].captive = false;
    const Meter meter(rig.scene, pi / 16); // a quarter of the way up
    const double slope = 0.01 / (pi / 2);
    const double acceleration = 4 * 2 * pi * slope / (pi / 2);
    const double pressure =
        std::atan((slope - 0.005) / (std::sqrt(0.048 * 0.048 - 0.005 * 0.005) + cycloidal_level(0.01, pi / 8)));
    CHECK_NEAR(meter["F tip.v"], 2 * slope, 1e-10);
    CHECK_NEAR(meter["F tip.pressure"], pressure, 1e-9);
    CHECK_NEAR(meter["F tip.contact"], (10 + acceleration) / std::cos(pressure), 1e-8);
    CHECK_NEAR(meter["motor.torque"], (10 + acceleration) * slope, 1e-9);
}

BOOST_AUTO_TEST_CASE(an_eccentric_moves_a_roller_as_a_crank_does_and_a_face_as_a_sine) {
    CamRig rig;
    rig.scene[rig.cam].outline = CamOutline::eccentric;
    rig.slide(TappetTip::roller, 0);
    rig.slide(TappetTip::flat, 0, -1, "G");
    const auto roller = [](double angle) {
        return Vec2{0, -0.005 * std::cos(angle) + std::sqrt(0.053 * 0.053 - std::pow(0.005 * std::sin(angle), 2))};
    };
    const auto face = [](double angle) { return Vec2{0, -0.053 - 0.005 * std::cos(angle)}; };
    BOOST_CHECK_LE(worst_cam_miss(rig.scene, roller), cam_tolerance);
    BOOST_CHECK_LE(worst_cam_miss(rig.scene, face, "G"), cam_tolerance);

    CamDesign design = cam_design(rig.scene, rig.scene[rig.cam]);
    CHECK_NEAR(CamProfile(design).at(1).lift.level, roller(1).y - 0.048, 1e-13);
    design.follower.tip = TappetTip::flat;
    const Lift lift = CamProfile(design).at(1).lift;
    CHECK_NEAR(lift.velocity, 0.005 * std::sin(1), 1e-13);
    CHECK_NEAR(lift.acceleration, 0.005 * std::cos(1), 1e-9);
    CHECK_NEAR(lift.jerk, -0.005 * std::sin(1), 1e-6);
}

BOOST_AUTO_TEST_CASE(a_heart_and_a_snail_raise_a_knife_steadily) {
    CamRig rig;
    rig.slide(TappetTip::knife, 0);
    rig.scene[rig.cam].outline = CamOutline::heart;
    const auto heart = [](double angle) { return Vec2{0, 0.04 + 0.01 * std::abs(std::remainder(angle, 2 * pi)) / pi}; };
    BOOST_CHECK_LE(worst_cam_miss(rig.scene, heart), cam_tolerance);
    rig.scene[rig.cam].outline = CamOutline::snail;
    const auto snail = [](double angle) {
        angle = std::fmod(angle, 2 * pi);
        return Vec2{0, 0.04 + 0.01 * std::min(angle / radians(357), (2 * pi - angle) / radians(3))};
    };
    BOOST_CHECK_LE(worst_cam_miss(rig.scene, snail), cam_tolerance);
}

BOOST_AUTO_TEST_CASE(any_follower_moves_on_any_drawn_outline_as_its_profile_says) {
    for (const CamOutline outline : {CamOutline::heart, CamOutline::snail, CamOutline::free}) {
        for (const TappetTip tip : all_tips) {
            BOOST_TEST_INFO_SCOPE("outline " << static_cast<int>(outline) << ", tip " << static_cast<int>(tip));
            CamRig rig;
            rig.slide(tip, 0);
            set_property(rig.scene, rig.cam, "outline", static_cast<int>(outline));
            const CamProfile profile(cam_design(rig.scene, rig.scene[rig.cam]));
            const double rest = profile.base_radius() + profile.design().follower.radius;
            const auto place = [&](double angle) { return Vec2{0, rest + profile.at(angle).lift.level}; };
            BOOST_CHECK_LE(worst_cam_miss(rig.scene, place), cam_tolerance);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_second_follower_repeats_the_first_half_a_turn_later) {
    CamRig rig;
    rig.slide(TappetTip::roller, 0);
    rig.slide(TappetTip::roller, 0, -1, "G");
    const auto place = [](double angle) { return Vec2{0, -0.048 - cycloidal_level(0.01, angle + pi)}; };
    BOOST_CHECK_LE(worst_cam_miss(rig.scene, place, "G"), cam_tolerance);
}

BOOST_AUTO_TEST_CASE(a_follower_leaves_a_quick_cam_as_a_thrown_stone_and_lands_again) {
    constexpr double speed = 40;
    CamRig rig(speed);
    rig.scene.settings.gravity = {0, -4};
    rig.scene[rig.cam].outline = CamOutline::eccentric;
    rig.scene[rig.slide(TappetTip::flat, 0)].captive = false;
    const auto on_cam = [](double t) { return 0.053 - 0.005 * std::cos(speed * t); };
    const double leaving = 2 * pi / 3 / speed; // where 0.005 ω² cos θ = -g
    const double thrown = 0.005 * speed * std::sin(speed * leaving);
    Simulation simulation(rig.scene);
    const double flying = on_cam(leaving) + thrown * 0.05 - 2 * 0.05 * 0.05;
    CHECK_NEAR(position(state_at(simulation, leaving + 0.05), "F").y, flying, 1e-9);
    BOOST_TEST(flying > on_cam(leaving + 0.05) + 1e-3);
    CHECK_NEAR(position(state_at(simulation, 0.19), "F").y, on_cam(0.19), cam_tolerance);
    const Notices told = simulation.take_notices();
    BOOST_TEST((told == Notices{{Notice::Kind::lifted_off, {named(rig.scene, "F tip")}}}));
}

BOOST_AUTO_TEST_CASE(a_cam_with_no_driver_keeps_its_angle_when_it_is_resized) {
    CamRig rig;
    rig.slide(TappetTip::roller, 0.006);
    remove_objects(rig.scene, std::array{named(rig.scene, "motor")});
    rig.scene[rig.cam].angle = 0.6;
    seat_tappets(rig.scene, rig.cam);
    set_property(rig.scene, rig.cam, "base-radius", 0.02);
    CHECK_NEAR(rig.scene[rig.cam].angle, 0.6, 1e-12);
}

BOOST_AUTO_TEST_CASE(a_cam_works_on_a_carrier_that_turns) {
    for (const TappetMotion motion : {TappetMotion::slides, TappetMotion::swings}) {
        Builder make;
        const JointRef centre = make.joint({0.1, 0});
        const Ref<Link> arm = make.link(make.pivot({}), centre);
        const Ref<Cam> cam = add_cam(make.scene, centre, {0.1, 0.04}, motion, frame_around(make.scene, centre));
        make.scene.object(make.scene[cam].designed_for).name = "tip";
        make.drive(arm, -1.5);
        make.drive(cam, 0.5);
        const CamDesign design = cam_design(make.scene, make.scene[cam]);
        const double start = program_angle(make.scene, make.scene[cam]);
        Meter meter(make.scene);
        for (int i = 0; i < 30; ++i)
            CHECK_NEAR(meter.go_to(0.11 * i)["tip.lift"] * (design.follower.swings() ? design.follower.arm : 1),
                       MotionProgram(design.segments).at(start + 0.22 * i).level, cam_tolerance);
    }
}

BOOST_AUTO_TEST_CASE(moving_the_guide_mirroring_and_scaling_all_keep_the_program) {
    CamRig rig;
    rig.slide(TappetTip::roller, 0);
    reshape(rig.scene, {{named(rig.scene, "F low"), {0.01, 0.1}}, {named(rig.scene, "F high"), {0.01, 0.2}}});
    settle(rig.scene);
    const auto place = [](double angle) {
        return Vec2{0.01, std::sqrt(0.048 * 0.048 - 0.01 * 0.01) + cycloidal_level(0.01, angle)};
    };
    BOOST_CHECK_LE(worst_cam_miss(rig.scene, place), cam_tolerance);
    const Isometry how{.turn = 1, .mirrors = true};
    BOOST_CHECK_LE(worst_cam_miss(image_of(rig.scene, how), [&](double angle) { return how.point(place(angle)); }),
                   cam_tolerance);
    scale_scene(rig.scene, 3);
    BOOST_CHECK_LE(worst_cam_miss(rig.scene, [&](double angle) { return place(angle) * 3; }), cam_tolerance);
}

BOOST_AUTO_TEST_CASE(a_cam_outlives_its_follower_but_not_the_other_way_round) {
    CamRig rig;
    const Ref<Tappet> tappet = rig.slide(TappetTip::roller, 0);
    Scene without_cam = rig.scene;
    remove_objects(without_cam, std::array<Id, 1>{rig.cam});
    BOOST_TEST(without_cam.find(tappet) == nullptr);
    remove_objects(rig.scene, std::array<Id, 1>{tappet});
    BOOST_TEST((!rig.scene[rig.cam].designed_for && !find_flaw(rig.scene)));
}

BOOST_AUTO_TEST_CASE(a_design_that_cannot_work_says_why) {
    CamRig short_turn;
    short_turn.scene[short_turn.cam].segments[1].span = radians(80);
    CHECK_CONTAINS(refusal_of(short_turn.scene), "add up to 350°");
    CamRig beside;
    beside.slide(TappetTip::roller, 0.05);
    CHECK_CONTAINS(refusal_of(beside.scene), "cannot touch its base circle");
    CamRig too_far;
    too_far.swing(TappetTip::roller, 1);
    too_far.scene[too_far.cam].segments = quarters(0.3);
    CHECK_CONTAINS(refusal_of(too_far.scene), "cannot swing so far");
    CamRig grooved;
    grooved.slide(TappetTip::flat, 0);
    grooved.scene[grooved.cam].grooved = true;
    CHECK_CONTAINS(refusal_of(grooved.scene), "only a roller");
    CamRig off_centre;
    off_centre.scene[off_centre.cam].outline = CamOutline::free;
    off_centre.scene[off_centre.cam].points = {{0.1, 0}, {0.12, 0.02}, {0.12, -0.02}};
    CHECK_CONTAINS(refusal_of(off_centre.scene), "once round its centre");
    off_centre.scene[off_centre.cam].points.clear();
    CHECK_CONTAINS(error_of([&] { validate(off_centre.scene); }), "needs three points");
}

BOOST_AUTO_TEST_SUITE_END()
