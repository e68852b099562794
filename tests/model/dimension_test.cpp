// Changing one dimension keeps the others, the assembly and the driver's position.
#include "tests/support/checks.h"

#include "model/edit/bindings.h"
#include "model/edit/dimension_sets.h"
#include "model/edit/dimensioning.h"
#include "model/edit/morphing.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/edit/values.h"
#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

namespace {

struct Dimensioned {
    Scene scene;

    Vec2 at(const char* joint) const { return scene.position(named(scene, joint)); }
    NumberRef number(const char* owner, const char* key, const std::vector<const char*>& joints = {}) const {
        NumberRef found{named(scene, owner), key};
        for (const char* joint : joints)
            found.joints.emplace_back(named(scene, joint));
        return found;
    }
    void edit(const std::function<void(Scene&)>& change) {
        Scene changed = scene;
        change(changed);
        follow_bindings(scene, changed);
        validate(changed);
        scene = changed;
    }
    void type(const NumberRef& into, const std::string& text) {
        edit([&](Scene& changed) { type_into(changed, into, text); });
    }
    std::ptrdiff_t bindings() const { return std::ranges::count_if(scene.objects(), is_a<Binding>); }
};

/// A plate P-Q-R on a pivot at P, with no round side or angle.
Dimensioned rough_triangle() {
    Builder built;
    built.add(Plate{{built.pivot({}, "P"), built.joint({0.0312345678, 0.0071234567}, "Q"),
                     built.joint({0.0112345678, 0.0298765432}, "R")}},
              "plate");
    return {built.scene};
}

} // namespace

BOOST_AUTO_TEST_SUITE(dimensions)

BOOST_AUTO_TEST_CASE(any_change_to_a_four_bar_keeps_its_assembly_and_if_it_can_its_crank) {
    Random random(7);
    int kept = 0;
    int turned = 0;
    int refused = 0;
    for (int i = 0; i < 300; ++i) {
        FourBar bar{.side = i % 2 == 0 ? 1 : -1};
        // A crank that lies along the ground is where a dead centre first opens.
        const double angle = i % 3 == 0 ? pi * static_cast<double>(random.below(2)) : random.between(-pi, pi);
        Dimensioned it{bar.scene(angle, 1)};
        const Scene before = it.scene;
        const size_t which = random.below(4);
        double& length = *std::array{&bar.ground, &bar.crank, &bar.coupler, &bar.rocker}[which];
        length = random.between(0.3, 10);
        const NumberRef number = which == 0 ? it.number("Q", "distance", {"O", "Q"})
                                            : it.number(std::array{"", "crank", "coupler", "rocker"}[which], "length");
        const std::string error = error_of([&] { set_number(it.scene, number, length); });
        if (2 * std::max({bar.ground, bar.crank, bar.coupler, bar.rocker}) >
            bar.ground + bar.crank + bar.coupler + bar.rocker) {
            CHECK_CONTAINS(error, "cannot be assembled");
            BOOST_TEST((it.scene == before));
            ++refused;
            continue;
        }
        BOOST_TEST_REQUIRE(error == "no error", error << " At " << angle << " to " << length);
        const double diagonal = distance(polar(bar.crank, angle), {bar.ground, 0});
        const bool fits = diagonal < bar.coupler + bar.rocker && diagonal > std::abs(bar.coupler - bar.rocker);
        const double now = fits ? angle : angle_of(it.at("A"));
        CHECK_NEAR(it.at("A"), polar(bar.crank, now), 1e-7);
        CHECK_NEAR(it.at("B"), bar.rocker_tip(now), 1e-7);
        BOOST_TEST(driver_giving_way(before, it.scene).empty() == fits);
        ++(fits ? kept : turned);
    }
    BOOST_TEST(std::min({kept, turned, refused}) > 10);
}

BOOST_AUTO_TEST_CASE(moving_a_pivot_turns_no_crank_with_a_driver_or_without) {
    for (const bool is_driven : {true, false}) {
        Dimensioned it{FourBar().scene(0.7, 1)};
        if (!is_driven)
            remove_objects(it.scene, std::array{named(it.scene, "motor")});
        set_property(it.scene, named(it.scene, "Q"), "y", -2.5);
        set_property(it.scene, named(it.scene, "O"), "x", 1.5);
        const Vec2 tip = Vec2{1.5, 0} + polar(1, 0.7);
        CHECK_NEAR(it.at("A"), tip, 1e-9);
        CHECK_NEAR(it.at("B"), dyad(tip, 3.5, {4, -2.5}, 3, 1), 1e-9);
        it.type(it.number("Q", "direction", {"O", "Q"}), "135");
        CHECK_NEAR(it.at("Q"), (Vec2{-1, 2.5}), 1e-12);
        CHECK_NEAR(it.at("B"), dyad(tip, 3.5, {-1, 2.5}, 3, 1), 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_parts_and_the_limit) {
    Dimensioned it{FourBar().scene(0.7, 1)};
    const std::string error = error_of([&] { it.type(it.number("rocker", "length"), "20 m"); });
    CHECK_CONTAINS(error, "“rocker: Length” can go up to about 8500 mm");
    CHECK_CONTAINS(error, "coupler");
    CHECK_CONTAINS(error_of([&] { it.type(it.number("Q", "distance", {"O", "Q"}), "0"); }), "more than zero");
}

BOOST_AUTO_TEST_CASE(a_triangle_takes_three_sides_or_two_and_an_angle_in_any_order) {
    for (const bool has_angle : {false, true}) {
        std::array order{0U, 1U, 2U};
        do {
            Dimensioned it = rough_triangle();
            const double direction = angle_of(it.at("Q"));
            const std::array<std::pair<NumberRef, const char*>, 3> typed{
                {{it.number("plate", "distance", {"P", "Q"}), "80"},
                 {it.number("plate", "distance", {"P", "R"}), "50"},
                 has_angle ? std::pair{it.number("plate", "corner", {"Q", "P", "R"}), "60"}
                           : std::pair{it.number("plate", "distance", {"Q", "R"}), "70"}}};
            for (const size_t i : order)
                it.type(typed[i].first, typed[i].second);
            CHECK_NEAR(it.at("Q"), polar(0.08, direction), 1e-10);
            CHECK_NEAR(it.at("R"), polar(0.05, direction + pi / 3), 1e-10);
            CHECK_CONTAINS(error_of([&] {
                               it.type(it.number("plate", "distance", {"Q", "R"}), "200");
                           }),
                           "up to about 130 mm");
        } while (std::next_permutation(order.begin(), order.end()));
    }
}

BOOST_AUTO_TEST_CASE(a_guide_turns_and_shifts_each_with_the_other_kept) {
    Dimensioned it{SliderCrank().scene(0.5, 1)};
    const Id guide = it.scene.get<Slider>(named(it.scene, "slider"))->guide;
    const std::vector<OfferedDimension> offers = Dimensioning(it.scene).own(guide);
    BOOST_TEST_REQUIRE(offers.size() == 2U);
    it.type(offers[0].number, "0.4 m");
    it.type(offers[1].number, "150");
    const Frame rail{{}, radians(150)};
    const Vec2 pin = rail.to_local(polar(1, 0.5));
    CHECK_NEAR(it.at("A"), polar(1, 0.5), 1e-9);
    CHECK_NEAR(it.at("B"), rail.to_world({pin.x + std::sqrt(9 - std::pow(0.4 - pin.y, 2)), 0.4}), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_centre_distance_scales_the_gears_and_not_the_linkage_on_them) {
    Builder built;
    const Ref<Gear> pinion = built.gear(built.pivot({}, "O"), 20, 0.1);
    const Ref<Gear> wheel = built.gear(built.pivot({3, 0}, "Q"), 40, 0.1);
    built.add(GearMesh{pinion, wheel}, "mesh");
    built.drive(pinion, 1);
    const JointRef tip = built.joint(dyad({0, 0.5}, 4, {4, 0}, 3, 1), "C");
    built.link(add_pin(built.scene, pinion, {0, 0.5}), tip);
    built.link(add_pin(built.scene, wheel, {4, 0}), tip);
    Dimensioned it{built.scene};
    it.type(it.number("mesh", "centre-distance", {"O", "Q"}), "4.5 m");
    CHECK_NEAR(it.at("Q"), (Vec2{4.5, 0}), 1e-12);
    CHECK_NEAR(it.scene[wheel].module(), 0.15, 1e-12);
    CHECK_NEAR(it.at("C"), dyad({0, 0.5}, 4, {5.5, 0}, 3, 1), 1e-9);
    CHECK_CONTAINS(error_of([&] { it.type(it.number("Q", "distance", {"O", "Q"}), "4 m"); }), "out of mesh");
}

BOOST_AUTO_TEST_CASE(dimensions_that_fit_only_together_are_set_together) {
    Dimensioned it{FourBar().scene(0.7, 1)};
    type_together(it.scene, std::vector<TypedDimension>{{it.number("Q", "distance", {"O", "Q"}), "100 m", 100},
                                                        {it.number("crank", "length"), "40 m", 40},
                                                        {it.number("coupler", "length"), "120 m", 120},
                                                        {it.number("rocker", "length"), "80 m", 80}});
    CHECK_NEAR(it.at("B"), (FourBar{100, 40, 120, 80}.rocker_tip(angle_of(it.at("A")))), 1e-7);
}

BOOST_AUTO_TEST_CASE(formulas_of_dimensions_follow_copies_splits_and_deletions) {
    Dimensioned it = rough_triangle();
    it.type(it.number("plate", "distance", {"P", "R"}), "arm = 33");
    it.type(it.number("plate", "corner", {"Q", "P", "R"}), "bend = 100/3");
    it.type(it.number("plate", "distance", {"Q", "R"}), "25");
    CHECK_NEAR(get_number(it.scene, it.number("plate", "corner", {"Q", "P", "R"})), radians(100.0 / 3), 1e-10);

    Id copy;
    it.edit([&](Scene& scene) {
        for (const Id id : insert(scene, extract(scene, std::array{named(scene, "plate")}), {1, 0}))
            copy = scene.get<Plate>(id) != nullptr ? id : copy;
    });
    it.edit([&](Scene& scene) { add_link(scene, named(scene, "R"), scene.get<Plate>(copy)->joints[2]); });
    it.edit([&](Scene& scene) { split_joint(scene, named(scene, "R")); });
    it.type(it.number("arm", "value"), "44");
    for (const Id plate : {named(it.scene, "plate"), copy}) {
        const std::vector<Vec2> corners = positions_of(it.scene, it.scene.get<Plate>(plate)->joints);
        CHECK_NEAR(corners[2] - corners[0], polar(0.044, angle_of(corners[1] - corners[0]) + radians(100.0 / 3)), 1e-9);
    }
    BOOST_TEST(it.bindings() == 4);
    it.edit([&](Scene& scene) { remove_objects(scene, std::array{named(scene, "R")}); });
    BOOST_TEST(it.bindings() == 2);
}

BOOST_AUTO_TEST_CASE(the_formula_of_a_pivots_distance_goes_with_its_datum_or_not_at_all) {
    Dimensioned it{FourBar().scene(0.7, 1)};
    it.type(it.number("Q", "distance", {"O", "Q"}), "ground = 4.2 m");
    it.edit([&](Scene& scene) { merge_joints(scene, named(scene, "O"), scene.add(Joint{{}, true}, "N")); });
    it.type(it.number("ground", "value"), "3.9 m");
    CHECK_NEAR(it.at("Q"), (Vec2{3.9, 0}), 1e-12);
    it.edit([&](Scene& scene) { remove_objects(scene, std::array{named(scene, "N")}); });
    BOOST_TEST(it.bindings() == 0);
}

BOOST_AUTO_TEST_SUITE_END()
