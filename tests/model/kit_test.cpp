// The layers, fits and refusals of kits. tests/programs/test_kits.py checks their solids from outside.
#include "tests/support/checks.h"

#include "model/edit/cutouts.h"
#include "model/workshop/build.h"
#include "model/workshop/cutting_plan.h"
#include "model/workshop/stacking.h"

using namespace mw;
using namespace mw::test;

namespace {

Scene kit_four_bar() {
    return FourBar{0.1, 0.025, 0.09, 0.07}.scene(1, 2 * pi);
}

const Piece& piece_named(const Kit& kit, std::string_view name) {
    const auto found = std::ranges::find(kit.pieces, name, &Piece::name);
    BOOST_REQUIRE_MESSAGE(found != kit.pieces.end(), name);
    return *found;
}

const Hole& hole_at(const Piece& piece, Vec2 place) {
    const auto found =
        std::ranges::find_if(piece.holes, [&](const Hole& hole) { return distance(hole.centre, place) < 1e-6; });
    BOOST_REQUIRE_MESSAGE(found != piece.holes.end(), piece.name);
    return *found;
}

/// By trying every way, up to six layers. 0 if there is none.
int fewest_layers_of(const StackingProblem& problem) {
    for (int height = 1; height <= 6; ++height) {
        for (int code = 0; code < std::pow(height, problem.pinned.size()); ++code) {
            std::vector<int> layers(problem.pinned.size());
            for (int rest = code; int& layer : layers)
                layer = 1 + std::exchange(rest, rest / height) % height;
            const auto lies_over = [&](const std::vector<size_t>& high, const std::vector<size_t>& low, int gap) {
                return std::min(layers[high.front()], layers[high.back()]) -
                           std::max(layers[low.front()], layers[low.back()]) >=
                       gap;
            };
            if (std::ranges::all_of(problem.rules, [&](const StackingRule& it) {
                    return lies_over(it.these, it.those, it.gap) || lies_over(it.those, it.these, it.gap);
                }))
                return height;
        }
    }
    return 0;
}

} // namespace

BOOST_AUTO_TEST_SUITE(kits)

BOOST_AUTO_TEST_CASE(the_search_finds_as_few_layers_as_trying_every_way) {
    Random random(3);
    int impossible = 0;
    for (int round = 0; round < 60; ++round) {
        StackingProblem problem{std::vector<std::optional<int>>(4)};
        for (int i = 0; i < 4; ++i) {
            const size_t first = random.below(4);
            const auto other = [&] { return (first + 1 + random.below(3)) % 4; };
            problem.rules.push_back({{first}, {other(), other()}, i == 0 ? 2 : 1});
        }
        const std::optional<Stacking> found = any_stacking(problem);
        BOOST_TEST((found ? lowest_stacking(problem, *found).height() : 0) == fewest_layers_of(problem));
        impossible += found ? 0 : 1;
    }
    BOOST_TEST((impossible > 0 && impossible < 30));
}

BOOST_AUTO_TEST_CASE(a_four_bar_takes_two_layers_and_its_crank_a_stub_shaft) {
    const Kit kit = make_kit(kit_four_bar());
    BOOST_TEST((kit.clashes.empty() && kit.layers == 2 && kit.has_fewest_layers));
    BOOST_TEST((piece_named(kit, "crank").layer == 1 && piece_named(kit, "coupler").layer == 2));
    const Purchase& shaft = *std::ranges::find(kit.purchases, "Pin O", &Purchase::name);
    BOOST_TEST((shaft.kind == "shaft" && shaft.layer == -1 && shaft.last_layer == 1));
}

BOOST_AUTO_TEST_CASE(a_shaft_is_keyed_in_what_it_turns_and_runs_in_the_base) {
    const Kit kit = make_kit(kit_four_bar());
    for (const char* name : {"crank", "Hand crank"})
        BOOST_TEST((hole_at(piece_named(kit, name), {}).diameter == 3 && hole_at(piece_named(kit, name), {}).flat));
    BOOST_TEST((hole_at(piece_named(kit, "Base"), {}).diameter == 3.2 && !hole_at(piece_named(kit, "Base"), {}).flat));
    BOOST_TEST(hole_at(piece_named(kit, "Base"), {100, 0}).diameter == 3);
    BOOST_TEST(hole_at(piece_named(kit, "rocker"), {100, 0}).diameter == 3.2);
}

BOOST_AUTO_TEST_CASE(a_reducer_has_its_meshes_in_one_layer_and_its_compound_gears_keyed) {
    Builder build;
    const JointRef middle = build.pivot({0.048, 0});
    const Ref<Gear> input = build.gear(build.pivot({}), 12, 0.002, "input");
    const Ref<Gear> wheel = build.gear(middle, 36, 0.002, "wheel");
    const Ref<Gear> pinion = build.gear(middle, 12, 0.002, "pinion");
    const Ref<Gear> output = build.gear(build.pivot({0.096, 0}), 36, 0.002, "output");
    build.scene[pinion].fastened_to = wheel;
    build.add(GearMesh{input, wheel});
    build.add(GearMesh{pinion, output});
    build.drive(input, 20);
    const Kit kit = make_kit(build.scene);
    BOOST_TEST((kit.clashes.empty() && kit.layers == 2));
    BOOST_TEST((piece_named(kit, "input").layer == piece_named(kit, "wheel").layer));
    BOOST_TEST((piece_named(kit, "pinion").layer == piece_named(kit, "output").layer));
    const std::vector<Hole>& holes = piece_named(kit, "pinion").holes;
    BOOST_TEST((holes.size() == 2 || holes.at(0).flat));
    for (const Hole& hole : holes)
        BOOST_TEST(hole_at(piece_named(kit, "wheel"), hole.centre).diameter == hole.diameter);

    BOOST_TEST(kit.warning == "");

    build.scene[pinion].fastened_to = {};
    CHECK_CONTAINS(make_kit(build.scene).warning, "Nothing moves pinion, output.");
    build.scene.settings.kit.kerf = 2;
    CHECK_CONTAINS(error_of([&] { plan_cutting(make_kit(build.scene)); }), "too wide for the teeth of");
}

BOOST_AUTO_TEST_CASE(a_pinned_part_keeps_its_layer) {
    Scene scene = kit_four_bar();
    set_cutout(scene, {named(scene, "rocker"), 5});
    const Kit kit = make_kit(scene);
    BOOST_TEST((kit.clashes.empty() && piece_named(kit, "rocker").layer == 5));
}

BOOST_AUTO_TEST_CASE(a_clash_is_named_with_its_time_and_each_cure_works) {
    // The arm is 3.5 mm to each side and turns once a second. It reaches the 3.5 mm of the post, 50 mm out at 90°.
    Builder build;
    const Id arm = build.link(build.pivot({}), build.joint({0.08, 0}), "arm");
    const Id post = build.link(build.pivot({0, 0.05}), build.pivot({0, 0.15}), "post");
    build.drive(arm, 2 * pi);
    for (const Id part : {arm, post})
        set_cutout(build.scene, {part, 1});
    const Kit kit = make_kit(build.scene);
    BOOST_REQUIRE(!kit.clashes.empty() && !kit.cures.empty());
    CHECK_CONTAINS(kit.complaint(), "arm and post meet");
    CHECK_NEAR(kit.clashes[0].time, (pi / 2 - std::asin(7.0 / 50)) / (2 * pi), 0.005);
    for (const Cure& cure : kit.cures) {
        Scene cured = build.scene;
        cure.apply(cured);
        BOOST_TEST(make_kit(cured).clashes.empty(), cure.text);
    }
}

BOOST_AUTO_TEST_CASE(six_pairs_of_rods_on_one_crank_get_a_crankshaft) {
    Builder build;
    const JointRef axle = build.pivot({});
    const std::array pivots{build.pivot({-0.09, -0.05}), build.pivot({0.09, -0.05})};
    std::vector<JointRef> throws;
    for (int i = 0; i < 6; ++i) {
        const JointRef pin = throws.emplace_back(build.joint(polar(0.015, i * pi / 3)));
        for (const JointRef pivot : pivots) {
            const Vec2 foot = build.scene.position(pivot);
            const JointRef knee = build.joint(dyad(build.scene.position(pin), 0.09, foot, 0.05, foot.x < 0 ? -1 : 1));
            build.link(pin, knee);
            build.link(pivot, knee);
        }
    }
    const Ref<Link> crank = build.link(axle, throws[0], "crank");
    build.scene[crank].pins = {throws.begin() + 1, throws.end()};
    build.drive(crank, 2 * pi);
    const Kit kit = make_kit(build.scene);
    BOOST_TEST(kit.complaint() == "");
    BOOST_TEST(std::ranges::count(kit.pieces, "web", &Piece::kind) == 5);
}

BOOST_AUTO_TEST_CASE(an_outline_of_its_own_takes_the_place_of_a_bar) {
    Scene scene = kit_four_bar();
    lay_outline_on(
        scene, named(scene, "coupler"),
        {{{1, 1}, {1.12, 1}, {1.12, 1.03}, {1, 1.03}}, {{1.05, 1.01}, {1.07, 1.01}, {1.07, 1.02}, {1.05, 1.02}}});
    const Kit kit = make_kit(scene);
    CHECK_NEAR(size_of(piece_named(kit, "coupler")), (Vec2{120, 30}), 0.03);
    CHECK_NEAR(piece_named(kit, "coupler").area.area(), 120 * 30 - 20 * 10, 0.5);
    BOOST_TEST(piece_named(kit, "coupler").holes.size() == 2U);
    CHECK_CONTAINS(error_of([&] {
                       give_outline(scene, named(scene, "crank"), {{{0, 0}, {1, 1}, {2, 2}}});
                   }),
                   "encloses nothing");
}

BOOST_AUTO_TEST_CASE(what_cannot_be_made_is_refused_by_name) {
    const auto refusal = [](const KitSettings& settings) {
        Scene scene = kit_four_bar();
        scene.settings.kit = settings;
        return error_of([&] { plan_cutting(make_kit(scene)); });
    };
    CHECK_CONTAINS(refusal({.pin = 20}), "A pin of 20 mm is too wide for crank");
    CHECK_CONTAINS(refusal({.sheet = {70, 70}}), "coupler");
    CHECK_CONTAINS(error_of([] { make_kit({}); }), "no links");
    CHECK_CONTAINS(error_of([] { make_kit(jansen_legs(40, 1)); }), "at most 300 parts");
    BOOST_CHECK_THROW(make_kit(kit_four_bar(), [](double share) { return share < 0.2; }), Cancelled);
}

BOOST_AUTO_TEST_SUITE_END()
