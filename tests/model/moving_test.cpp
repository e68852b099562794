// Moving, turning and mirroring parts, and copying them onto one shaft.
#include "model/edit/bindings.h"
#include "model/edit/moving.h"
#include "model/edit/shaft_copies.h"
#include "model/edit/validate.h"
#include "model/scene/queries.h"
#include "tests/support/checks.h"
#include "tests/support/random_machines.h"

namespace mw::test {

BOOST_AUTO_TEST_SUITE(moves)

namespace {

Scene wholly_moved(Scene scene, const Isometry& how) {
    move_objects(scene, whole_mechanism(scene), how);
    validate(scene);
    return scene;
}

template <class Kind>
std::ptrdiff_t number_of(const Scene& scene) {
    return std::ranges::count_if(scene.objects(), &Object::is<Kind>);
}

/// Of a slider-crank with a crank of 1 and a rod of 3.
double piston_reach(double crank_angle) {
    return std::cos(crank_angle) + std::sqrt(9 - std::pow(std::sin(crank_angle), 2));
}

} // namespace

BOOST_AUTO_TEST_CASE(a_turned_or_mirrored_four_bar_makes_the_image_of_its_motion) {
    const FourBar bars;
    const Vec2 centre{1, -2};
    Simulation turning(wholly_moved(bars.scene(0.7, 2), {centre, 0.5}));
    Simulation mirrored(wholly_moved(bars.scene(0.7, 2), Isometry::mirror(centre, pi / 2)));
    for (const double t : {0.0, 0.4, 1.7}) {
        const Vec2 tip = bars.rocker_tip(0.7 + 2 * t);
        CHECK_NEAR(position(state_at(turning, t), "B"), centre + rotated(tip - centre, 0.5), 1e-9);
        CHECK_NEAR(position(state_at(mirrored, t), "B"), (Vec2{2 - tip.x, tip.y}), 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(mirrored_gears_racks_and_sliders_move_as_mirror_images) {
    for (unsigned seed = 0; seed < 2 * group_count; ++seed) {
        Random random(seed);
        const std::array groups{static_cast<Group>(seed % group_count), static_cast<Group>(random.below(group_count))};
        const Scene scene = random_machine(random, groups);
        Simulation original(scene);
        Simulation image(wholly_moved(scene, Isometry::mirror({}, pi / 4)));
        const Scene there = state_at(original, 0.1).shown();
        const Scene here = state_at(image, 0.1).shown();
        double worst = 0;
        for (const Object& object : there.objects())
            if (const auto* joint = object.as<Joint>())
                worst = larger(worst, distance(here.position(object.id), {joint->position.y, joint->position.x}));
        BOOST_TEST(worst <= 1e-7, "seed " << seed << " is off by " << worst);
    }
}

BOOST_AUTO_TEST_CASE(loads_and_centres_of_mass_go_along) {
    Builder make{FourBar().scene(0.7, 2)};
    const Id rocker = named(make.scene, "rocker");
    make.scene.get<Link>(rocker)->bulk.centre = {0.5, 0.25};
    const Ref<Force> steady = make.add(Force{.target = rocker, .magnitude = 5, .direction = radians(30)});
    const Ref<Force> varying = make.add(Force{.target = rocker, .formula_x = "2*t", .formula_y = "sin(t)"});
    const Ref<Torque> torque = make.add(Torque{.target = rocker, .magnitude = 3});

    const Scene mirrored = wholly_moved(make.scene, Isometry::mirror({}, pi / 2));
    CHECK_NEAR(mirrored[steady].direction, radians(150), 1e-12);
    BOOST_TEST(mirrored[varying].formula_x == "-(2*t)");
    BOOST_TEST(mirrored[varying].formula_y == "sin(t)");
    BOOST_TEST(mirrored[torque].magnitude == -3);
    BOOST_TEST((mirrored.get<Link>(rocker)->bulk.centre == Vec2{0.5, -0.25}));
    BOOST_TEST(wholly_moved(mirrored, Isometry::mirror({}, pi / 2))[varying].formula_x == "2*t");

    const Scene upright = wholly_moved(make.scene, {{}, pi / 2});
    CHECK_NEAR(upright[steady].direction, radians(120), 1e-12);
    BOOST_TEST(upright[varying].formula_x == "-(sin(t))");
    BOOST_TEST(upright[varying].formula_y == "2*t");
}

BOOST_AUTO_TEST_CASE(links_follow_a_pivot_with_the_crank_where_it_was) {
    Scene scene = FourBar().scene(0.7, 2);
    const std::array pivot{named(scene, "Q")};
    BOOST_TEST(move_objects(scene, pivot, {.shift = {0.5, 0.25}}).empty());
    CHECK_NEAR(scene.position(named(scene, "A")), polar(1, 0.7), 1e-8);
    CHECK_NEAR(scene.position(named(scene, "B")), dyad(polar(1, 0.7), 3.5, {4.5, 0.25}, 3, 1), 1e-8);
    CHECK_CONTAINS(error_of([&] { move_objects(scene, pivot, {.shift = {10, 0}}); }), "cannot follow that far");
}

BOOST_AUTO_TEST_CASE(a_joint_that_the_links_cannot_follow_reshapes_them) {
    Scene scene = FourBar().scene(0.7, 2);
    const Vec2 goal = FourBar().rocker_tip(0.7) + Vec2{0, 2};
    const std::vector<Id> reshaped = move_objects(scene, std::array{named(scene, "B")}, {.shift = {0, 2}});
    BOOST_TEST((reshaped == std::vector{named(scene, "coupler"), named(scene, "rocker")}));
    CHECK_NEAR(scene.get<Link>(named(scene, "rocker"))->length, distance(goal, {4, 0}), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_gear_may_go_round_its_partner_but_not_away_from_it) {
    Builder make;
    const JointRef axle = make.pivot({3, 0});
    const Ref<Gear> pinion = make.gear(make.pivot({}), 20, 0.1, "pinion");
    const Ref<Gear> wheel = make.gear(axle, 40, 0.1, "wheel");
    make.add(GearMesh{pinion, wheel});
    move_objects(make.scene, std::array<Id, 1>{wheel}, {{}, pi / 2});
    CHECK_NEAR(make.scene.position(axle), (Vec2{0, 3}), 1e-12);
    CHECK_CONTAINS(error_of([&] {
                       move_objects(make.scene, std::array<Id, 1>{wheel}, {.shift = {0, 1}});
                   }),
                   "pinion would no longer mesh with wheel");
}

BOOST_AUTO_TEST_CASE(a_copy_with_a_phase_shares_the_shaft_and_the_guide) {
    Scene scene = SliderCrank().scene(0.3, 2);
    const Id crank = named(scene, "crank");
    copy_on_shaft(scene, parts_worked_by(scene, crank), crank, {}, pi / 2);
    validate(scene);
    BOOST_TEST(number_of<Driver>(scene) == 1);
    BOOST_TEST(number_of<Guide>(scene) == 1);
    BOOST_TEST(number_of<Link>(scene) == 3);
    Simulation simulation(scene);
    const JointRef piston = scene.get<Slider>(named(scene, "slider 2"))->joint;
    for (const double t : {0.0, 0.5, 2.0})
        CHECK_NEAR(state_at(simulation, t).shown().position(piston), (Vec2{piston_reach(0.3 + 2 * t + pi / 2), 0}),
                   1e-9);
}

BOOST_AUTO_TEST_CASE(turned_copies_on_one_pin_make_a_radial_engine) {
    Scene scene = SliderCrank().scene(0.3, 2);
    const Id crank = named(scene, "crank");
    const std::vector<Id> cylinder = parts_worked_by(scene, crank);
    for (const int i : {1, 2})
        copy_on_shaft(scene, cylinder, crank, {{}, radians(120) * i}, 0);
    validate(scene);
    BOOST_TEST(scene.get<Link>(crank)->pins.empty());
    Simulation simulation(scene);
    const Scene later = state_at(simulation, 1).shown();
    for (const int i : {1, 2}) {
        const JointRef piston = scene.get<Slider>(named(scene, "slider " + std::to_string(i + 1)))->joint;
        CHECK_NEAR(later.position(piston), polar(piston_reach(2.3 - radians(120) * i), radians(120) * i), 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(copies_go_on_following_named_values) {
    Scene scene = SliderCrank().scene(0.3, 2);
    const auto edit = [&](const std::function<void()>& change) {
        const Scene before = scene;
        change();
        BOOST_TEST(follow_bindings(before, scene).empty());
        validate(scene);
    };
    const Id crank = named(scene, "crank");
    edit([&] { define_value(scene, "reach = 3 m"); });
    edit([&] { type_into(scene, {named(scene, "rod"), "length"}, "reach"); });
    edit([&] { copy_on_shaft(scene, parts_worked_by(scene, crank), crank, Isometry::mirror({}, pi / 2), 0); });
    edit([&] { define_value(scene, "reach = 3.5 m"); });
    BOOST_TEST(number_of<NamedValue>(scene) == 1);
    CHECK_NEAR(scene.get<Link>(named(scene, "rod 2"))->length, 3.5, 1e-12);
}

BOOST_AUTO_TEST_CASE(copies_that_cannot_share_the_shaft_say_why) {
    // This crank is stopped by the links at 75 degrees to either side.
    Scene scene = FourBar{4, 2, 2, 2}.scene(0.2, 1);
    const Id crank = named(scene, "crank");
    const std::vector<Id> all = parts_worked_by(scene, crank);
    const auto refusal = [&](std::span<const Id> ids, Id shaft, const Isometry& how, double phase) {
        Scene copy = scene;
        return error_of([&] { copy_on_shaft(copy, ids, shaft, how, phase); });
    };
    CHECK_CONTAINS(refusal(all, crank, {}, pi), "crank cannot turn by 180");
    CHECK_CONTAINS(refusal(all, named(scene, "coupler"), {}, 0.5), "coupler does not turn about a pivot");
    CHECK_CONTAINS(refusal(all, crank, {.shift = {1, 0}}, 0.5), "must leave O where it is");
    CHECK_CONTAINS(refusal({}, crank, {}, 0.5), "nothing to copy but the shaft");
}

BOOST_AUTO_TEST_CASE(forces_measures_and_notes_stay_where_they_were_on_a_mirrored_part) {
    Scene scene = FourBar().scene(1, 1);
    const Id coupler = named(scene, "coupler");
    const Ref<Force> force =
        scene.add(Force{.target = coupler, .direction = 0.4, .turns = true, .at_centre = false, .point = {0.3, 0.2}});
    const Ref<Caliper> gap = scene.add(Caliper{.a = {coupler, {0.5, -0.4}}, .b = {{}, {2, -1}}});
    const Ref<Note> note =
        scene.add(Note{.text = "Here", .position = {1, 3}, .has_arrow = true, .tip = {named(scene, "A"), {0.1, 0}}});
    const Isometry how{.turn = 0.7, .mirrors = true};
    const Scene moved = wholly_moved(scene, how);
    const auto heading = [&](const Scene& in) { return polar(1, base_angle(in, in[force]) + in[force].direction); };
    CHECK_NEAR(point_of_action(moved, moved[force]), how.point(point_of_action(scene, scene[force])), 1e-12);
    CHECK_NEAR(heading(moved), how.vector(heading(scene)), 1e-12);
    CHECK_NEAR(value_of(moved, moved[gap]), value_of(scene, scene[gap]), 1e-12);
    CHECK_NEAR(moved[note].position, how.point({1, 3}), 1e-12);
    CHECK_NEAR(place_of(moved, moved[note].tip), how.point(place_of(scene, scene[note].tip)), 1e-12);
}

BOOST_AUTO_TEST_CASE(the_formulas_of_blocks_are_mirrored_too) {
    Scene scene = FourBar().scene(1, 1);
    Block speed{.kind = BlockKind::set_speed, .target = named(scene, "crank"), .formulas = {"", "2*t"}};
    Block push{.kind = BlockKind::apply_force, .target = named(scene, "B"), .formulas = {"", "", "t + 0.25"}};
    scene.script = {{.blocks = {speed, push}}};
    const std::vector<Block> blocks = wholly_moved(scene, Isometry::mirror({}, 0.5)).script[0].blocks;
    CHECK_NEAR(Formula(blocks[0].formulas[1])(3), -6, 1e-15);
    CHECK_NEAR(Formula(blocks[1].formulas[2])(3), 1 - 3.25, 1e-15);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace mw::test
