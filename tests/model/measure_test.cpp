// Measures and their rates against closed forms, and what edits do to measures and notes.
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include "model/analysis/analyst.h"
#include "model/analysis/columns.h"
#include "model/analysis/table.h"
#include "model/edit/copies.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/scene/queries.h"
#include "model/scene/referents.h"

#include <sstream>

using namespace mw;
using namespace mw::test;

namespace {

/// Checks a measure's value and its two rates at a time.
void check_measure(Scene scene, const Caliper& caliper, double t, std::array<double, 3> expected) {
    const Id id = scene.add(caliper);
    Simulation simulation(scene);
    const Simulation now = state_at(simulation, t);
    const Measurement measurement = Analyst().measure(now);
    const std::vector<Column> columns = columns_of(scene, id);
    BOOST_REQUIRE(columns.size() == 3);
    for (size_t i = 0; i < 3; ++i)
        CHECK_NEAR(columns[i].of(measurement), expected[i], 1e-8);
    adopt(scene, now.pose());
    CHECK_NEAR(value_of(scene, caliper), expected[0], 1e-8);
}

Spot spot_named(const Scene& scene, std::string_view name, Vec2 offset = {}) {
    return {named(scene, name), offset};
}

} // namespace

BOOST_AUTO_TEST_SUITE(measures)

BOOST_AUTO_TEST_CASE(a_diagonal_and_the_transmission_angle_follow_the_law_of_cosines) {
    const FourBar bar;
    const double w = 2.5;
    const Scene scene = bar.scene(0.3, w);
    const Spot a = spot_named(scene, "A");
    const Spot b = spot_named(scene, "B");
    const Spot q = spot_named(scene, "Q");
    for (const double t : {0.0, 0.4, 1.7}) {
        const double turn = 0.3 + w * t;
        const double k = bar.ground * bar.crank;
        const double s = std::sqrt(bar.ground * bar.ground + bar.crank * bar.crank - 2 * k * std::cos(turn));
        const double ds = k * w * std::sin(turn) / s;
        check_measure(scene, {.a = a, .b = q}, t, {s, ds, (k * w * w * std::cos(turn) - ds * ds) / s});

        const double m = bar.coupler * bar.rocker;
        const double mu = std::acos((bar.coupler * bar.coupler + bar.rocker * bar.rocker - s * s) / (2 * m));
        const double dmu = k * w * std::sin(turn) / (m * std::sin(mu));
        const double ddmu = (k * w * w * std::cos(turn) / m - std::cos(mu) * dmu * dmu) / std::sin(mu);
        check_measure(scene, {.type = Caliper::Type::angle, .a = b, .b = a, .c = b, .d = q}, t, {mu, dmu, ddmu});
        Caliper backwards{.type = Caliper::Type::angle, .a = b, .b = q, .c = b, .d = a};
        check_measure(scene, backwards, t, {mu, dmu, ddmu});
        backwards.span = Caliper::Span::either_way;
        check_measure(scene, backwards, t, {-mu, -dmu, -ddmu});
        backwards.span = Caliper::Span::whole_turn;
        check_measure(scene, backwards, t, {2 * pi - mu, -dmu, -ddmu});
    }
}

BOOST_AUTO_TEST_CASE(a_point_on_a_crank_and_a_pivot_seen_from_it_move_as_sines) {
    const double w = 3;
    const Scene scene = FourBar().scene(0, w);
    const Spot o = spot_named(scene, "O");
    const Spot a = spot_named(scene, "A");
    const Spot lug = spot_named(scene, "crank", polar(2, 0.5));
    const auto wave = [&](double size, double phase) {
        return std::array{size * std::sin(phase), size * w * std::cos(phase), -size * w * w * std::sin(phase)};
    };
    for (const double t : {0.0, 0.3, 1.4}) {
        check_measure(scene, {.along = Caliper::Along::vertical, .b = lug}, t, wave(2, w * t + 0.5));
        check_measure(scene, {.along = Caliper::Along::horizontal, .a = o, .b = lug}, t, wave(2, w * t + 0.5 + pi / 2));
        check_measure(scene, {.type = Caliper::Type::from_line, .a = o, .b = a, .c = spot_named(scene, "Q")}, t,
                      wave(-4, w * t));
        check_measure(scene, {.type = Caliper::Type::slope, .span = Caliper::Span::whole_turn, .a = o, .b = a}, t,
                      {w * t, w, 0});
    }
}

BOOST_AUTO_TEST_CASE(one_spans_two_mechanisms_and_takes_no_part_in_either) {
    Builder built;
    const Ref<Gear> left = built.gear(built.pivot({0, 0}), 20, 0.1);
    const Ref<Gear> right = built.gear(built.pivot({5, 0}), 20, 0.1);
    built.drive(left, 2);
    built.drive(right, -3);
    const Caliper gap{.along = Caliper::Along::vertical, .a = {left, {0.5, 0}}, .b = {right, {0.8, 0}}};
    const double t = 0.7;
    check_measure(built.scene, gap, t,
                  {-0.8 * std::sin(3 * t) - 0.5 * std::sin(2 * t), -2.4 * std::cos(3 * t) - std::cos(2 * t),
                   7.2 * std::sin(3 * t) + 2 * std::sin(2 * t)});
    const double extent = extent_of(built.scene);
    built.add(gap);
    built.add(Note{.text = "Far away", .position = {900, 900}});
    BOOST_TEST(Machine(built.scene).islands().size() == 2);
    BOOST_TEST(extent_of(built.scene) == extent);
}

BOOST_AUTO_TEST_CASE(tables_and_formulas_have_them_by_name) {
    Scene scene = FourBar().scene(0, 1);
    scene.add(Caliper{.a = spot_named(scene, "A"), .b = spot_named(scene, "Q")}, "Gap");
    std::ostringstream out;
    write_table(out, {scene}, {.duration = 0});
    const std::string table = out.str();
    const size_t end = table.find('\n');
    BOOST_TEST(table.substr(0, end).ends_with(",Gap.distance (m)"));
    CHECK_NEAR(*parse_number(trimmed(table.substr(table.rfind(',') + 1))), 3, 1e-9);
    BOOST_CHECK(find_referent(scene, "Gap.v")->meaning.quantity == Quantity::linear_speed);
}

BOOST_AUTO_TEST_CASE(they_are_scaled_copied_and_left_behind_with_the_parts) {
    Scene scene = FourBar().scene(pi / 2, 1);
    const Ref<Caliper> gap = scene.add(Caliper{.a = spot_named(scene, "crank", {0.5, 0}), .b = {{}, {0, -1}}});
    const Ref<Note> note =
        scene.add(Note{.text = "Crank", .position = {2, 2}, .size = 0.1, .has_arrow = true, .tip = scene[gap].a});
    scale_scene(scene, 2);
    CHECK_NEAR(value_of(scene, scene[gap]), 3, 1e-12);
    CHECK_NEAR(scene[note].position, (Vec2{4, 4}), 1e-12);
    CHECK_NEAR(scene[note].size, 0.2, 1e-12);

    Scene elsewhere;
    const std::vector<Id> strangers =
        insert_strangers(elsewhere, extract(scene, std::array<Id, 2>{gap, note}), {10, 0});
    CHECK_NEAR(value_of(elsewhere, *elsewhere.get<Caliper>(strangers.at(0))), 3, 1e-12);
    CHECK_NEAR(place_of(elsewhere, elsewhere.get<Note>(strangers.at(1))->tip), (Vec2{10, 1}), 1e-12);

    const Scene home = scene;
    const Ref<Note> copy = insert_copies(scene, home, extract(home, std::array<Id, 1>{note}), {1, 0}).at(0);
    BOOST_CHECK(scene[copy].tip == scene[note].tip);
    CHECK_NEAR(scene[copy].position, (Vec2{5, 4}), 1e-12);

    remove_objects(scene, std::array{named(scene, "crank")});
    BOOST_CHECK(scene.find(gap) == nullptr && !scene[note].tip.part);
    CHECK_NEAR(place_of(scene, scene[note].tip), (Vec2{0, 1}), 1e-12);
}

BOOST_AUTO_TEST_SUITE_END()
