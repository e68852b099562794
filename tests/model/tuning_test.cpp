#include "model/edit/locks.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/scene/queries.h"
#include "model/scene/transform.h"
#include "model/synthesis/tuning/tuning.h"
#include "tests/support/checks.h"

namespace mw::test {
namespace {

/// A four-bar with a pen P on its coupler, and that pen's closed form.
struct Tracer : FourBar {
    /// Over the coupler from (0, 0) to (1, 0).
    Vec2 over{0.45, 0.55};

    Vec2 pen(double angle) const { return polar(crank, angle) + turned(over, rocker_tip(angle) - polar(crank, angle)); }
    Scene built(double speed = 2 * pi) const {
        Scene made = scene(1, speed);
        made.object(add_pin(made, named(made, "coupler"), pen(1))).name = "P";
        return made;
    }
    Goal goal(int count = 24, double span = 2 * pi) const;
};

/// The steps are uneven, so that even timing is no answer.
Goal goal_along(const std::function<Vec2(double)>& pen, int count, double span = 2 * pi) {
    Goal goal{.closed = span >= 2 * pi};
    for (int i = 0; i < count; ++i) {
        const double angle = 0.3 + span * (i + 0.3 * std::sin(i)) / count;
        goal.points.push_back({pen(angle), angle});
    }
    return goal;
}

Goal Tracer::goal(int count, double span) const {
    return goal_along([this](double angle) { return pen(angle); }, count, span);
}

const Tracer true_tracer;
const Tracer bent_tracer{{4, 1.15, 3.3, 3.2}, {0.52, 0.48}};

Vec2 place_of(const Scene& scene, std::string_view name) {
    return scene.position(named(scene, name));
}
double length_named(const Scene& scene, std::string_view name) {
    return scene[Ref<Link>(named(scene, name))].length;
}

Locks locking(const Scene& scene, std::initializer_list<std::string_view> names) {
    Locks locks;
    for (const std::string_view name : names) {
        const Id id = named(scene, name);
        const auto* link = scene.get<Link>(id);
        locks.dimensions.insert(link != nullptr                  ? Dimension::length(id, link->a, link->b)
                                : scene.get<Gear>(id) != nullptr ? Dimension::diameter(id)
                                                                 : Dimension::pivot(id));
    }
    return locks;
}

Fit fitted(const Scene& scene, const Goal& goal, std::initializer_list<std::string_view> locked = {},
           std::string_view pen = "P") {
    return fit_to_path(scene, named(scene, pen), goal, locking(scene, locked));
}

/// Plays a scene as the window would, and follows its pen through the goal's points in order. Returns the worst miss.
double worst_miss(const Scene& scene, const Goal& goal, double seconds = 1, std::string_view pen = "P") {
    Machine machine(scene);
    std::vector<Vec2> curve;
    constexpr size_t steps = 600;
    for (size_t i = 0; i < steps; ++i) {
        curve.push_back(machine.pose()[scene.index_of(named(scene, pen))].position);
        machine.advance(0, seconds / steps);
    }
    BOOST_CHECK(machine.notices().empty());
    const auto miss = [&](Vec2 point, size_t i) {
        return distance(point, nearest_on_segment(point, curve[i % steps], curve[(i + 1) % steps]));
    };
    size_t from = 0;
    size_t end = steps;
    double worst = 0;
    for (const Waypoint& point : goal.points) {
        for (size_t i = from; i < end; ++i)
            from = miss(point.position, i) < miss(point.position, from) ? i : from;
        end = &point == goal.points.data() ? from + steps : end;
        worst = larger(worst, miss(point.position, from));
    }
    return worst;
}

/// By the law of cosines, with the crank pointing to the other pivot and away from it.
double least_transmission_of(const Scene& scene) {
    const double ground = distance(place_of(scene, "O"), place_of(scene, "Q"));
    const double b = length_named(scene, "coupler");
    const double c = length_named(scene, "rocker");
    double least = pi;
    for (const double diagonal : {ground - length_named(scene, "crank"), ground + length_named(scene, "crank")})
        least = std::min(least, std::acos(std::abs(b * b + c * c - diagonal * diagonal) / (2 * b * c)));
    return least;
}

/// Gears of 20 and 40 teeth at O and Q, with pins A and B and two rods to P. The small one turns once a second.
struct GearedTracer {
    double module = 0.1;
    double first_pin = 0.6;
    double second_pin = 1.2;
    double rod = 3.6;
    double other_rod = 3.3;
    double phase = 1;

    Vec2 a(double angle) const { return polar(first_pin, angle); }
    Vec2 b(double angle) const { return Vec2{30 * module, 0} + polar(second_pin, phase - angle / 2); }
    Vec2 pen(double angle) const { return dyad(a(angle), rod, b(angle), other_rod, 1); }
    Scene built() const {
        Builder make;
        const Ref<Gear> small = make.gear(make.pivot({}, "O"), 20, module, "small");
        const Ref<Gear> large = make.gear(make.pivot({30 * module, 0}, "Q"), 40, module, "large");
        make.add(GearMesh{small, large});
        const JointRef p = make.joint(pen(0), "P");
        make.link(add_pin(make.scene, small, a(0)), p, "rod");
        make.link(add_pin(make.scene, large, b(0)), p);
        make.drive(small, 2 * pi);
        return make.scene;
    }
};

BOOST_AUTO_TEST_SUITE(tuning)

BOOST_AUTO_TEST_CASE(a_disturbed_four_bar_gets_its_lengths_back) {
    const Scene start = bent_tracer.built();
    const Fit fit = fitted(start, true_tracer.goal(), {"O", "Q"});
    CHECK_NEAR(length_named(fit.scene, "crank"), 1, 1e-4);
    CHECK_NEAR(length_named(fit.scene, "coupler"), 3.5, 1e-4);
    CHECK_NEAR(length_named(fit.scene, "rocker"), 3, 1e-4);
    BOOST_CHECK(place_of(fit.scene, "O") == place_of(start, "O") && place_of(fit.scene, "Q") == place_of(start, "Q"));
    BOOST_CHECK_LT(worst_miss(fit.scene, true_tracer.goal()), 1e-4);
    BOOST_CHECK(fit.before.misfit.rms > 0.1 && fit.after.misfit.rms < 1e-6 && !fit.is_reversed);
    CHECK_NEAR(fit.after.standing.least_transmission.value_or(0), least_transmission_of(fit.scene), 1e-5);
}

BOOST_AUTO_TEST_CASE(locked_lengths_and_locked_parts_stay_exactly) {
    Scene start = bent_tracer.built();
    start.object(named(start, "rocker")).locked = true;
    const Fit fit = fitted(start, true_tracer.goal(), {"crank"});
    for (const char* name : {"crank", "rocker", "Q"})
        BOOST_CHECK(fit.scene.object(named(start, name)) == start.object(named(start, name)));
    CHECK_NEAR(distance(place_of(fit.scene, "O"), place_of(fit.scene, "A")), 1.15, 1e-12);
    BOOST_CHECK_NO_THROW(check_locks(start, fit.scene));
    BOOST_CHECK_LT(fit.after.misfit.rms, fit.before.misfit.rms / 2);
}

BOOST_AUTO_TEST_CASE(a_machine_far_away_is_moved_turned_scaled_and_reversed) {
    Scene start = bent_tracer.built(-2 * pi);
    transform(start, {{40, -25}, 2.2, 0.1});
    const Fit fit = fitted(start, true_tracer.goal());
    BOOST_CHECK_LT(worst_miss(fit.scene, true_tracer.goal()), 1e-3);
    CHECK_NEAR(place_of(fit.scene, "Q"), (Vec2{4, 0}), 0.01);
    BOOST_CHECK(fit.is_reversed);
}

BOOST_AUTO_TEST_CASE(with_one_pivot_and_every_length_locked_it_turns_about_that) {
    Scene start = true_tracer.built();
    transform(start, {{}, 2.5});
    const Fit fit = fitted(start, true_tracer.goal(), {"O", "crank", "coupler", "rocker"});
    BOOST_CHECK(place_of(fit.scene, "O") == Vec2{} && length_named(fit.scene, "coupler") == 3.5);
    CHECK_NEAR(place_of(fit.scene, "Q"), (Vec2{4, 0}), 1e-4);
}

BOOST_AUTO_TEST_CASE(timing_is_kept) {
    for (const Timing timing : {Timing::angles, Timing::stroke}) {
        Goal goal = true_tracer.goal(12, 3);
        goal.timing = timing;
        for (Waypoint& point : goal.points) // a stroke says nothing of the crank's speed
            point.angle = timing == Timing::stroke ? 0.4 * point.angle : std::fmod(5 + point.angle, 2 * pi);
        CHECK_NEAR(length_named(fitted(bent_tracer.built(), goal, {"O", "Q"}).scene, "rocker"), 3, 1e-3);
    }
    // A crank's tip draws this circle at an even speed, so it lags and leads by 0.2 sin(angle).
    Goal uneven{.timing = Timing::angles};
    for (int i = 0; i < 36; ++i)
        uneven.points.push_back({polar(1, radians(10 * i) + 0.2 * std::sin(radians(10 * i))), radians(10 * i)});
    CHECK_NEAR(fitted(true_tracer.built(), uneven, {"O"}, "A").before.misfit.rms, 0.2 / std::sqrt(2), 1e-3);
}

BOOST_AUTO_TEST_CASE(heavy_points_are_passed_more_closely) {
    // The best circle about O has the weighted mean of the points' distances as its radius.
    Goal goal;
    for (int i = 0; i < 8; ++i)
        goal.points.push_back({polar(i % 2 == 0 ? 0.8 : 1.2, i * pi / 4), 0, i % 2 == 0 ? 9.0 : 1.0});
    CHECK_NEAR(length_named(fitted(true_tracer.built(), goal, {"O"}, "A").scene, "crank"), 0.84, 1e-4);
}

BOOST_AUTO_TEST_CASE(wishes_that_the_start_breaks_are_met) {
    Goal goal = true_tracer.goal();
    goal.wishes = {Box{{0.2, -1}, {5, 1}}, 3.4, radians(58)};
    const Fit fit = fitted(true_tracer.built(), goal);
    for (const char* pivot : {"O", "Q"})
        BOOST_CHECK(goal.wishes.pivots_within->contains(place_of(fit.scene, pivot)));
    BOOST_CHECK_LE(distance(place_of(fit.scene, "O"), place_of(fit.scene, "Q")), 3.4);
    BOOST_CHECK_LE(length_named(fit.scene, "coupler"), 3.4);
    BOOST_CHECK_GE(least_transmission_of(fit.scene), radians(58));
    BOOST_CHECK_LT(worst_miss(fit.scene, goal), 0.1 * goal.diagonal());
    BOOST_CHECK(broken_wishes(fit.after.standing, goal.wishes).empty());
}

BOOST_AUTO_TEST_CASE(a_wish_that_the_locks_forbid_is_reported) {
    Goal goal = true_tracer.goal();
    goal.wishes.longest_link = 3.8;
    const Fit fit = fitted(bent_tracer.built(), goal, {"O", "Q"});
    CHECK_NEAR(length_named(fit.scene, "coupler"), 3.5, 1e-4);
    BOOST_CHECK(broken_wishes(fit.after.standing, goal.wishes) == std::vector{Wish::longest_link});
}

BOOST_AUTO_TEST_CASE(the_transmission_angle_is_not_given_up_for_a_closer_fit) {
    const Tracer awkward{{4, 1.9, 3.2, 2.8}};
    BOOST_REQUIRE_LT(least_transmission_of(awkward.built()), radians(25));
    const Fit fit = fitted(true_tracer.built(), awkward.goal(), {"O", "Q"});
    CHECK_NEAR(least_transmission_of(fit.scene), radians(30.25), radians(0.25));

    // One that already has less, and already fits, is left as it is.
    const Fit again = fitted(awkward.built(), awkward.goal());
    BOOST_CHECK(!again.is_improved && again.scene == awkward.built());
}

BOOST_AUTO_TEST_CASE(a_crank_that_cannot_turn_fully_is_shortened_for_a_closed_path) {
    const Scene start = Tracer{{4, 2.9, 3.5, 3}}.built();
    const Fit fit = fitted(start, true_tracer.goal(), {"O", "Q"});
    BOOST_CHECK(!fit.before.turns_fully && fit.after.turns_fully);
    BOOST_CHECK_LT(worst_miss(fit.scene, true_tracer.goal()), 1e-3);
    CHECK_CONTAINS(error_of([&] {
                       fitted(start, true_tracer.goal(), {"O", "Q", "crank", "coupler", "rocker"});
                   }),
                   "motor cannot turn fully");
}

BOOST_AUTO_TEST_CASE(a_driver_that_swings_is_fitted_over_its_stroke) {
    Scene start = bent_tracer.built(0);
    Driver& motor = start[Ref<Driver>(named(start, "motor"))];
    motor.profile = Profile::sine;
    motor.amplitude = 2.2 * 2 * pi * motor.frequency;
    motor.phase = pi / 2;
    const Fit fit = fitted(start, true_tracer.goal(12, 2.5), {"O", "Q"});
    CHECK_NEAR(length_named(fit.scene, "rocker"), 3, 1e-2);
    BOOST_CHECK(!fit.after.turns_fully);
}

BOOST_AUTO_TEST_CASE(a_slider_stays_on_its_guide_and_a_pin_on_its_link) {
    const auto pen = [](double angle) {
        const double rise = 0.3 - std::sin(angle);
        return polar(1, angle) + Vec2{std::sqrt(9 - rise * rise), rise} * 0.4;
    };
    Scene start = SliderCrank{1.2, 3.4, 0}.scene(1, 2 * pi);
    const JointRef p = add_pin(start, named(start, "rod"), lerp(place_of(start, "A"), place_of(start, "B"), 0.5));
    start.object(p).name = "P";
    const Fit fit = fitted(start, goal_along(pen, 24), {"O"});
    CHECK_NEAR(length_named(fit.scene, "rod"), 3, 1e-3);
    const Frame guide = frame_of(fit.scene, rail_of(start.object(named(start, "slider"))));
    CHECK_NEAR(guide.to_local(place_of(fit.scene, "B")).y, 0, 1e-12);
    CHECK_NEAR(guide.to_local({}).y, -0.3, 1e-3);
    CHECK_NEAR(frame_of(fit.scene, named(start, "rod")).to_local(fit.scene.position(p)).y, 0, 1e-12);
}

BOOST_AUTO_TEST_CASE(gears_change_size_together_and_still_mesh) {
    const Goal goal = goal_along([](double angle) { return GearedTracer().pen(angle); }, 30, 4 * pi);
    const Scene start = GearedTracer{0.108, 0.66, 1.1, 3.7}.built();
    const Fit fit = fitted(start, goal, {"O"});
    const Gear& small = fit.scene[Ref<Gear>(named(start, "small"))];
    const Gear& large = fit.scene[Ref<Gear>(named(start, "large"))];
    CHECK_NEAR(small.module(), 0.1, 1e-4);
    CHECK_NEAR(large.module(), small.module(), 1e-14);
    CHECK_NEAR(norm(place_of(fit.scene, "Q")), small.radius + large.radius, 1e-12);
    CHECK_NEAR(length_named(fit.scene, "rod"), 3.6, 1e-2);

    const Fit same_gears = fitted(start, goal, {"O", "large"});
    BOOST_CHECK(same_gears.scene.object(named(start, "small")) == start.object(named(start, "small")));
    CHECK_NEAR(norm(place_of(same_gears.scene, "Q")), 30 * 0.108, 1e-12);

    Scene locked = start;
    locked.object(named(start, "large")).locked = true;
    BOOST_CHECK_NO_THROW(check_locks(locked, fitted(locked, goal, {"O"}).scene));
}

BOOST_AUTO_TEST_CASE(slower_parts_that_the_pen_does_not_need_still_turn_fully) {
    // The pen A is back after one turn. In the second, the other pin is 4.2 from O, and the rods reach only 4.8.
    Scene start = GearedTracer{0.1, 0.3, 1.2, 2.4, 2.4, 1.5 * pi}.built();
    start.object(start[Ref<Gear>(named(start, "small"))].pins[0]).name = "A";
    Goal goal = goal_along([](double angle) { return polar(0.8, angle); }, 12);
    goal.wishes.least_transmission = radians(5);
    const Fit fit = fitted(start, goal, {"O", "small"}, "A");
    BOOST_CHECK_LT(worst_miss(fit.scene, goal, 2, "A"), 0.3);
}

BOOST_AUTO_TEST_CASE(planets_keep_their_spacing) {
    Scene start = planetary(3, 2 * pi);
    const Goal goal = goal_along([](double angle) { return polar(5, angle); }, 12);
    const Fit fit = fitted(start, goal, {"O"}, "P 0");
    CHECK_NEAR(fit.scene[Ref<Gear>(named(start, "ring"))].radius, 5 * 60.0 / 42, 1e-4);
    CHECK_NEAR(place_of(fit.scene, "P 1"), rotated(place_of(fit.scene, "P 0"), 2 * pi / 3), 1e-9);
}

BOOST_AUTO_TEST_CASE(two_drivers_keep_the_ratio_of_their_speeds) {
    const auto pen = [](double angle) { return polar(2, angle) + polar(0.5, -2 * angle); };
    Builder make;
    const JointRef elbow = make.joint({1.8, 0});
    make.drive(make.link(make.pivot({}, "O"), elbow), 2 * pi);
    make.drive(make.link(elbow, make.joint({2.4, 0.1}, "P"), "forearm"), -4 * pi);
    const Fit fit = fitted(make.scene, goal_along(pen, 24), {"O"});
    CHECK_NEAR(length_named(fit.scene, "forearm"), 0.5, 1e-5);
    BOOST_CHECK_LT(worst_miss(fit.scene, goal_along(pen, 24)), 1e-4);
}

BOOST_AUTO_TEST_CASE(thousands_of_points_all_count) {
    for (const Timing timing : {Timing::free, Timing::stroke}) {
        Goal goal = true_tracer.goal(2000, 4);
        goal.timing = timing;
        goal.points[1001].position.y += 100; // one that the search passes over
        goal.points[1001].weight = 1e-12;
        const Misfit misfit = fitted(bent_tracer.built(), goal, {"O", "Q"}).after.misfit;
        BOOST_CHECK(misfit.rms < 1e-4 && misfit.largest > 99);
    }
}

BOOST_AUTO_TEST_CASE(a_jansen_leg_finds_its_step_and_the_other_leg_keeps_its_shape) {
    Goal goal = goal_along([](double angle) { return JansenLeg(angle, 0).foot; }, 30);
    goal.wishes.least_transmission = radians(5);
    Scene start = jansen_legs(2, 2 * pi);
    Random random(3);
    JointMoves moves;
    for (const Object& object : start.objects())
        for (const Vec2 place : {JansenLeg(0, 0).b, JansenLeg(0, 0).d, JansenLeg(0, 0).e, JansenLeg(0, 0).foot})
            if (object.is<Joint>() && distance(start.position(object.id), place) < 1e-9)
                moves[object.id] = place + random.point(0.001);
    BOOST_REQUIRE_EQUAL(moves.size(), 4U);
    reshape(start, moves);
    const Fit fit = fitted(start, goal, {}, "foot 0");
    BOOST_CHECK_GT(worst_miss(start, goal, 1, "foot 0"), 5e-4);
    BOOST_CHECK_LT(worst_miss(fit.scene, goal, 1, "foot 0"), 2e-5);
    int kept = 0;
    for (const Object& object : start.objects())
        kept += object.is<Link>() && object == fit.scene.object(object.id) ? 1 : 0;
    BOOST_CHECK_EQUAL(kept, 10);
}

BOOST_AUTO_TEST_CASE(a_leg_that_is_fitted_to_a_higher_step_is_still_a_leg) {
    const auto step = [](double angle) {
        const Vec2 foot = JansenLeg(angle, 0).foot;
        return Vec2{1.15 * foot.x, 1.5 * foot.y + 0.045};
    };
    const Scene start = jansen_legs(1, 2 * pi);
    const Goal goal = goal_along(step, 30);
    const Fit fit = fitted(start, goal, {}, "foot 0");
    BOOST_CHECK_LT(worst_miss(fit.scene, goal, 1, "foot 0"), 0.02 * goal.diagonal());
    for (const Object& object : start.objects())
        if (object.is<Joint>())
            CHECK_NEAR(fit.scene.position(object.id), start.position(object.id), 0.04);
}

BOOST_AUTO_TEST_CASE(other_mechanisms_stay_put_and_what_hangs_on_goes_along) {
    Builder make{bent_tracer.built()};
    const Id neighbour = make.joint({4, -2});
    make.link(named(make.scene, "Q"), neighbour);
    make.link(named(make.scene, "B"), make.joint({6, 1}, "bob"), "pendulum");
    const Fit fit = fitted(make.scene, true_tracer.goal());
    for (const Id id : {neighbour, named(make.scene, "Q"), named(make.scene, "pendulum")})
        BOOST_CHECK(fit.scene.object(id) == make.scene.object(id));
    CHECK_NEAR(distance(place_of(fit.scene, "B"), place_of(fit.scene, "bob")), length_named(fit.scene, "pendulum"),
               1e-12);
    CHECK_NEAR(length_named(fit.scene, "rocker"), 3, 1e-3);
}

BOOST_AUTO_TEST_CASE(three_parallel_cranks_stay_parallel) {
    Builder make;
    Plate plate;
    for (const Vec2 pivot : {Vec2{0, 0}, {3, 0}, {1, 2}})
        make.link(make.pivot(pivot), plate.joints.emplace_back(make.joint(pivot + polar(1, 1))));
    make.drive(make.scene.last_id(), 2 * pi);
    plate.joints.push_back(make.joint(Vec2{2, 1} + polar(1, 1), "P"));
    make.add(plate);
    const Goal goal = goal_along([](double angle) { return Vec2{2.2, 1} + polar(1.25, angle); }, 12);
    const Fit fit = fitted(make.scene, goal);
    BOOST_CHECK_LT(worst_miss(fit.scene, goal), 1e-4);
}

BOOST_AUTO_TEST_CASE(what_cannot_be_fitted_is_refused_with_the_cause) {
    const Goal goal = true_tracer.goal();
    const auto refusal = [&](const std::function<void(Scene&)>& change, std::string_view pen = "P") {
        Scene scene = bent_tracer.built();
        change(scene);
        return error_of([&] { fitted(scene, goal, {}, pen); });
    };
    const auto motor = [](Scene& scene) -> Driver& { return scene[Ref<Driver>(named(scene, "motor"))]; };
    const auto removing = [](const char* name) {
        return [name](Scene& scene) { remove_objects(scene, std::array{named(scene, name)}); };
    };
    CHECK_CONTAINS(refusal([](Scene&) {}, "Q"), "Q is fixed to the ground");
    CHECK_CONTAINS(refusal(removing("motor")), "No driver moves P");
    CHECK_CONTAINS(refusal(removing("rocker")), "it can swing freely");
    CHECK_CONTAINS(refusal([&](Scene& scene) { motor(scene).enabled = false; }), "motor is switched off");
    CHECK_CONTAINS(refusal([&](Scene& scene) { motor(scene).speed = 0; }), "motor has no speed");
    CHECK_CONTAINS(refusal([](Scene& scene) { scene[Ref<Link>(named(scene, "rocker"))].length = 30; }), "rocker");
    CHECK_CONTAINS(refusal([](Scene& scene) {
                       for (Object& object : scene.objects())
                           object.locked = true;
                   }),
                   "Every pivot and length is locked");
    CHECK_CONTAINS(error_of([&] { fitted(jansen_legs(30, 1), goal, {}, "foot 0"); }), "at most 100");
    CHECK_CONTAINS(error_of([&] { fitted(bent_tracer.built(), true_tracer.goal(2)); }), "three distinct points");
}

BOOST_AUTO_TEST_CASE(it_shows_its_progress_and_can_be_cancelled) {
    const Scene start = bent_tracer.built();
    std::vector<double> errors;
    BOOST_CHECK_THROW(fit_to_path(
                          start, named(start, "P"), true_tracer.goal(), {}, [&](double) { return errors.size() < 3; },
                          [&](const Fit& fit) { errors.push_back(fit.after.misfit.rms); }),
                      Cancelled);
    BOOST_REQUIRE_EQUAL(errors.size(), 3U);
    BOOST_CHECK_LT(errors[2], errors[0]);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace mw::test
