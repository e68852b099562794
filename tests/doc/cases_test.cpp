// Web workbench files with known answers.
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include "model/analysis/table.h"
#include "model/scene/queries.h"

#include <sstream>

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(cases)

BOOST_AUTO_TEST_CASE(every_expected_value_is_met) {
    const auto rows = split(read_file(data_path("cases/expected.csv")), '\n');
    BOOST_TEST_REQUIRE(rows.size() > 80U);
    std::map<std::string, std::vector<std::string>> tables;
    for (const std::string& row : std::span(rows).subspan(1)) {
        const auto cells = split(row, ',');
        auto& table = tables[cells[0]];
        if (table.empty()) {
            std::ostringstream out;
            BOOST_TEST(write_table(out, load_case(cells[0]), {cells[0].ends_with("rpm") ? 1.0 : 30.0, 60}).empty(),
                       cells[0]);
            table = split(out.str(), '\n');
        }
        const auto header = split(table[0], ',');
        const auto column =
            std::ranges::find_if(header, [&](const std::string& name) { return name.starts_with(cells[2] + " ("); });
        const auto values =
            split(table.at(static_cast<size_t>(std::lround(parse_number(cells[1]).value() * 60)) + 1), ',');
        const double actual = parse_number(values.at(static_cast<size_t>(column - header.begin()))).value();
        BOOST_TEST(gap(actual, parse_number(cells[3]).value()) <= parse_number(cells[4]).value(),
                   row << " gave " << exact_text(actual));
    }
}

BOOST_AUTO_TEST_CASE(a_crank_that_cannot_turn_fully_rocks_without_jumps) {
    const Scene scene = load_case("crank-cannot-turn-fully");
    Simulation simulation(scene);
    double lowest = 0;
    double highest = 0;
    while (simulation.time() < 60) {
        const Vec2 before = position(simulation, "B");
        simulation.step();
        BOOST_CHECK_LE(length_error(scene, simulation.shown()), 4e-9);
        BOOST_CHECK_LE(gap(position(simulation, "B"), before), 0.3); // 0.26 for one frame straight into the limit
        lowest = smaller(lowest, angle(simulation, "OA"));
        highest = larger(highest, angle(simulation, "OA"));
    }
    BOOST_TEST((highest < 1.422757 && highest > 1.422756 - 1.0 / 120));
    BOOST_TEST((lowest > -1.422757 && lowest < -1.422756 + 1.0 / 120));
}

BOOST_AUTO_TEST_CASE(the_floating_machine_drifts_to_and_fro) {
    const Scene scene = load_case("floating");
    Simulation simulation(scene);
    const auto middle = [&] {
        return (position(simulation, "O") + position(simulation, "Q") + position(simulation, "A") +
                position(simulation, "B"))
                   .x /
               4;
    };
    const double start = middle();
    // x'' + c x' = a sin(w t) from rest, for the centre of mass.
    const double a = 2.5;
    const double c = 1.1;
    const double w = pi / 2;
    for (const double t : {3.0, 5.0, 20.0}) {
        BOOST_CHECK_LE(run(simulation, scene, t), 4e-9);
        const double drift =
            a / (c * c + w * w) * (c * (1 - std::cos(w * t)) / w - std::sin(w * t) + w * (1 - std::exp(-c * t)) / c);
        CHECK_NEAR(middle() - start, drift, 1e-3);
    }
}

BOOST_AUTO_TEST_CASE(a_ring_on_the_same_centre_has_the_ratio_alone) {
    const Scene scene = load_case("ring-on-the-same-centre");
    Simulation simulation(scene);
    run(simulation, scene, 5);
    CHECK_NEAR(angle(simulation, "pinion"), 8.0, 1e-10);
    CHECK_NEAR(angle(simulation, "ring"), 8 * 1.4 / 3.4, 1e-10);
}

BOOST_AUTO_TEST_CASE(the_arm_settles_is_named_and_carries_its_image) {
    const Scene scene = load_case("arm-with-image");
    CHECK_NEAR(gap(scene.position(named(scene, "A")), scene.position(named(scene, "B"))), 1.5, 1e-10);
    BOOST_TEST((scene.find_named("连杆") != nullptr && scene.find_named("连杆 2") != nullptr));
    Simulation simulation(scene);
    for (const double t : {0.0, 1.0}) {
        run(simulation, scene, t);
        const auto corners = corners_of(simulation.shown(), *scene.get<Picture>(named(scene, "手臂")));
        CHECK_NEAR(corners[0], rotated({0, 0.5}, t), 1e-9);
        CHECK_NEAR(corners[2], rotated({2, -0.5}, t), 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(three_parallel_cranks_have_one_degree_of_freedom) {
    BOOST_TEST(Machine(load_case("three-parallel-cranks")).degrees_of_freedom() == 1);
    BOOST_TEST(Machine(load_case("straight-line-collinear-coupler")).degrees_of_freedom() == 1);
    BOOST_TEST(Machine(load_case("floating")).degrees_of_freedom() == 4);
}

BOOST_AUTO_TEST_CASE(a_motor_without_a_link_gets_one_and_formulas_are_mirrored) {
    const Scene scene =
        read_project(
            R"json({"format": "mechanism-studio", "nodes": [{"id": "O", "x": 0, "y": 0, "fixed": true}, {"id": "A", "x": 2, "y": 0}],
        "parts": [{"id": "m", "type": "motor", "node": "A", "center": "O", "profile": {"preset": "expression", "expr": "1 + t"}}]})json",
            Mode::mechanism)
            .project.mechanism;
    Simulation simulation(scene);
    run(simulation, scene, 1);
    CHECK_NEAR(position(simulation, "A"), polar(2, -1.5), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_fault_is_told_with_its_object_and_line) {
    const auto fault = [](const std::string& part) {
        return error_of([&] {
            read_project("{\"format\": \"mechanism-studio\",\n\"nodes\": [{\"id\": \"O\", \"x\": 0, \"y\": "
                         "0}],\n\"parts\": [\n" +
                             part + "]}",
                         Mode::mechanism);
        });
    };
    BOOST_TEST(fault(R"({"id": "L", "type": "link", "a": "O"})") == "line 4: “L”: “b” is missing");
    CHECK_CONTAINS(fault(R"({"id": "G", "type": "gear", "center": "O", "radius": -1})"),
                   "line 4: gear “G”: “radius”: -1 is not between");
    CHECK_CONTAINS(fault(R"({"id": "F", "type": "force", "target": "n:O", "exprX": "t +"})"),
                   "line 4: “F”: the formula");
    CHECK_CONTAINS(fault(R"({"id": "G", "type": "gear" "center": "O"})"), "line 4: “G”: the JSON is malformed");
}

BOOST_AUTO_TEST_SUITE_END()
