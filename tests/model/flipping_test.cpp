// Putting a dyad together in its other way.
#include "model/edit/flipping.h"
#include "model/edit/structure.h"
#include "model/scene/queries.h"
#include "tests/support/checks.h"
#include "tests/support/random_machines.h"

namespace mw::test {

BOOST_AUTO_TEST_SUITE(assemblies)

namespace {

constexpr FourBar open_bars{0.1, 0.04, 0.12, 0.08, 1};
constexpr FourBar crossed_bars{0.1, 0.04, 0.12, 0.08, -1};

Vec2 spot(const Scene& scene, std::string_view joint) {
    return scene.position(named(scene, joint));
}

void flip_at(Scene& scene, Id elbow) {
    flip_dyads(scene, std::array{elbow});
}

Id joint_at(const Scene& scene, Vec2 place) {
    for (const Object& object : scene.objects())
        if (object.is<Joint>() && distance(scene.position(object.id), place) < 1e-9)
            return object.id;
    throw std::logic_error("no joint is there");
}

/// The open four-bar, and two more links from its joint B to a pivot above it.
Scene with_second_dyad(double length) {
    Builder make{open_bars.scene(radians(40), 25)};
    const Vec2 pivot{0.13, 0.15};
    const JointRef elbow = make.joint(dyad(spot(make.scene, "B"), length, pivot, length, 1), "E");
    make.link(named(make.scene, "B"), elbow, "arm");
    make.link(make.pivot(pivot, "R"), elbow, "lever");
    return make.scene;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_four_bar_is_crossed_with_its_coupler_point_on_the_same_side) {
    Scene scene = open_bars.scene(radians(40), 25);
    const Vec2 pin = polar(0.04, radians(40));
    const auto pen_of = [&](const FourBar& bars) {
        return pin + polar(0.06, angle_of(bars.rocker_tip(radians(40)) - pin) + radians(30));
    };
    const JointRef pen = add_pin(scene, named(scene, "coupler"), pen_of(open_bars));
    const std::vector<Dyad> dyads = dyads_of(scene);
    BOOST_TEST_REQUIRE(dyads.size() == 1U);
    BOOST_TEST((dyads[0].elbow == named(scene, "B")));

    flip_at(scene, dyads[0].elbow);
    BOOST_TEST((spot(scene, "A") == pin));
    CHECK_NEAR(spot(scene, "B"), crossed_bars.rocker_tip(radians(40)), 1e-12);
    CHECK_NEAR(scene.position(pen), pen_of(crossed_bars), 1e-12);
    Simulation simulation(scene);
    for (const double t : {0.05, 0.13, 0.4})
        CHECK_NEAR(position(state_at(simulation, t), "B"), crossed_bars.rocker_tip(radians(40) + 25 * t), 1e-9);

    flip_at(scene, dyads[0].elbow);
    CHECK_NEAR(scene.position(pen), pen_of(open_bars), 1e-12);
}

BOOST_AUTO_TEST_CASE(with_no_driver_the_shortest_crank_stays) {
    Scene scene = open_bars.scene(radians(40), 25);
    remove_objects(scene, std::array{named(scene, "motor")});
    flip_at(scene, dyads_of(scene).at(0).elbow);
    CHECK_NEAR(spot(scene, "B"), crossed_bars.rocker_tip(radians(40)), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_slider_goes_to_the_other_side_unless_a_stop_is_in_the_way) {
    const Scene start = SliderCrank{1, 3, 0.5}.scene(1, 2);
    Scene scene = start;
    flip_at(scene, named(scene, "B"));
    CHECK_NEAR(spot(scene, "B"), (Vec2{std::cos(1) - std::sqrt(9 - std::pow(std::sin(1) - 0.5, 2)), 0.5}), 1e-12);

    scene = start;
    Slider& slider = *scene.get<Slider>(named(scene, "slider"));
    slider.has_stops = true;
    slider.high_stop = 5;
    CHECK_CONTAINS(error_of([&] { flip_at(scene, named(scene, "B")); }), "slider would be beyond its stops");
    BOOST_TEST((spot(scene, "B") == spot(start, "B")));
}

BOOST_AUTO_TEST_CASE(a_lever_turns_half_round_in_its_sleeve) {
    Builder make;
    const Vec2 pin = polar(1, 0.5);
    const Vec2 pivot{0, -2};
    const JointRef a = make.joint(pin);
    make.drive(make.link(make.pivot({}), a), 1);
    const Ref<Link> lever = make.link(make.pivot(pivot), make.joint(pivot + unit(pin - pivot) * 4, "T"));
    flip_at(make.scene, make.add(Slider{a, lever, true}));
    CHECK_NEAR(spot(make.scene, "T"), pivot - unit(pin - pivot) * 4, 1e-12);
}

BOOST_AUTO_TEST_CASE(later_dyads_follow_as_they_were_assembled_or_are_named) {
    Scene scene = with_second_dyad(0.13);
    flip_at(scene, named(scene, "B"));
    CHECK_NEAR(spot(scene, "E"), dyad(crossed_bars.rocker_tip(radians(40)), 0.13, {0.13, 0.15}, 0.13, 1), 1e-12);

    scene = with_second_dyad(0.06);
    CHECK_CONTAINS(error_of([&] { flip_at(scene, named(scene, "B")); }), "arm, lever");
    BOOST_TEST((scene == with_second_dyad(0.06)));
}

BOOST_AUTO_TEST_CASE(triangles_of_links_are_no_dyads_and_are_not_mirrored) {
    Scene scene = jansen_legs(1, 1);
    const JansenLeg leg(0, 0);
    BOOST_TEST(dyads_of(scene).size() == 3U);
    flip_at(scene, joint_at(scene, leg.e));
    const Vec2 knee = dyad(leg.d, 0.0394, leg.c, 0.0367, 1);
    CHECK_NEAR(spot(scene, "foot 0"), dyad(knee, 0.0657, leg.c, 0.049, -1), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_flat_dyad_has_no_other_assembly) {
    Builder make;
    const JointRef a = make.joint({1, 0});
    const JointRef b = make.joint({2.5, 0});
    make.drive(make.link(make.pivot({}), a), 1);
    make.link(a, b);
    make.link(b, make.pivot({4, 0}));
    CHECK_CONTAINS(error_of([&] { flip_at(make.scene, b); }), "the two assemblies are the same");
}

BOOST_AUTO_TEST_CASE(random_machines_keep_their_lengths_or_stay_as_they_are) {
    int flips = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const std::array groups{Group::pin_dyad, static_cast<Group>(seed % group_count),
                                static_cast<Group>(random.below(group_count))};
        const Scene start = random_machine(random, groups);
        for (const Dyad& pair : dyads_of(start)) {
            BOOST_TEST_INFO_SCOPE("seed " << seed);
            Scene scene = start;
            if (error_of([&] { flip_at(scene, pair.elbow); }) != "no error") {
                BOOST_TEST((scene == start));
                continue;
            }
            ++flips;
            BOOST_TEST((scene != start));
            BOOST_CHECK_LE(length_error(start, scene), 1e-7);
        }
    }
    BOOST_TEST(flips >= 40);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace mw::test
