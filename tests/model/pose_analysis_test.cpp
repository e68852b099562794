// The table, the polygons and the instant centres of one pose, against the loop equations and their constructions.
#include "tests/support/checks.h"

#include "model/analysis/analyst.h"
#include "model/analysis/instant_centres.h"
#include "model/analysis/polygons.h"
#include "model/analysis/pose_table.h"
#include "model/core/text.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(pose_analysis)

namespace {

constexpr double crank_angle = radians(40);
constexpr double crank_speed = 25;

/// The vector loop of a four-bar, differentiated twice. The crank is link 2, the coupler 3 and the rocker 4.
struct SolvedLoop {
    explicit SolvedLoop(int side) : shape{0.1, 0.04, 0.12, 0.08, side} {}

    FourBar shape;
    Vec2 a = polar(shape.crank, crank_angle);
    Vec2 b = shape.rocker_tip(crank_angle);
    Vec2 q{shape.ground, 0};
    Vec2 r3 = b - a;
    Vec2 r4 = b - q;
    double omega3 = -crank_speed * cross(a, r4) / cross(r3, r4);
    double omega4 = crank_speed * cross(a, r3) / cross(r4, r3);
    Vec2 normals = a * (crank_speed * crank_speed) + r3 * (omega3 * omega3) - r4 * (omega4 * omega4);
    double alpha3 = dot(normals, r4) / cross(r3, r4);
    double alpha4 = dot(normals, r3) / cross(r3, r4);
    Vec2 velocity_of_b = perp(r4) * omega4;
    Vec2 acceleration_of_b = perp(r4) * alpha4 - r4 * (omega4 * omega4);
    Scene scene = shape.scene(crank_angle, crank_speed);
};

Measurement at_start(const Scene& scene) {
    return Analyst().measure(Simulation(scene));
}

std::vector<std::string> row_named(const std::vector<ValueTable>& tables, std::string_view name) {
    for (const ValueTable& table : tables)
        for (const std::vector<std::string>& row : table.rows)
            if (row[0] == name)
                return row;
    throw std::logic_error("no row is called " + std::string(name));
}

/// A cell has six digits, and a direction three decimals.
void check_size(const std::string& cell, double expected) {
    CHECK_NEAR(parse_number(cell).value_or(infinity), expected, 5e-6 * std::abs(expected));
}
void check_direction(const std::string& cell, Vec2 expected) {
    CHECK_NEAR(parse_number(cell).value_or(infinity), unwrap(angle_of(expected), pi) / radians(1), 5e-4);
}

Vec2 side_of(const VectorPolygon& polygon, VectorPolygon::Kind kind, std::string_view subject) {
    for (const VectorPolygon::Side& side : polygon.sides)
        if (side.kind == kind && side.subject == subject)
            return side.to - side.from;
    throw std::logic_error("the polygon has no such side for " + std::string(subject));
}

InstantCentre centre_named(const Scene& scene, std::string_view name) {
    for (const InstantCentre& centre : instant_centres(scene, at_start(scene), rigid_links(scene)))
        if (centre.name() == name)
            return centre;
    throw std::logic_error("there is no " + std::string(name));
}

Vec2 lines_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return lerp(a, b, cross(c - a, d - c) / cross(b - a, d - c));
}

/// A crank of 1 about O whose pin A slides on a lever about Q, 2 below O.
Scene slotted_lever() {
    Builder make;
    const JointRef a = make.joint(polar(1, crank_angle), "A");
    const JointRef q = make.pivot({0, -2}, "Q");
    make.drive(make.link(make.pivot({}, "O"), a, "crank"), 3);
    const JointRef tip = make.joint(lerp({0, -2}, polar(1, crank_angle), 1.5), "B");
    make.add(Slider{a, make.link(q, tip, "lever"), true}, "block");
    return make.scene;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_table_has_all_of_a_four_bar_in_both_assemblies) {
    for (const int side : {1, -1}) {
        const SolvedLoop loop(side);
        const auto tables = pose_tables(loop.scene, at_start(loop.scene), true);
        for (const auto& [name, along, omega, alpha] : {std::tuple("coupler", loop.r3, loop.omega3, loop.alpha3),
                                                        {"rocker", loop.r4, loop.omega4, loop.alpha4}}) {
            const auto row = row_named(tables, name);
            check_direction(row.at(1), along);
            check_size(row.at(2), omega);
            BOOST_TEST(row.at(3) == (omega > 0 ? "ccw" : "cw"));
            check_size(row.at(4), alpha);
            BOOST_TEST(row.at(5) == (alpha > 0 ? "ccw" : "cw"));
        }
        const auto joint = row_named(tables, "B");
        check_size(joint.at(1), 1000 * loop.b.x);
        check_size(joint.at(3), 1000 * norm(loop.velocity_of_b));
        check_direction(joint.at(4), loop.velocity_of_b);
        check_size(joint.at(7), 1000 * norm(loop.acceleration_of_b));
        check_direction(joint.at(8), loop.acceleration_of_b);
        const double cosine = (0.12 * 0.12 + 0.08 * 0.08 - dot(loop.a - loop.q, loop.a - loop.q)) / (2 * 0.12 * 0.08);
        check_direction(row_named(tables, "coupler at B").at(1), polar(1, std::acos(cosine)));
        BOOST_TEST(row_named(tables, "crank") ==
                   (std::vector<std::string>{"crank", "40", "25", "ccw", "0", "", "O→A"}));
        for (const ValueTable& table : tables)
            for (const std::vector<std::string>& row : table.rows)
                BOOST_TEST(row.size() == table.headings.size());
    }
}

BOOST_AUTO_TEST_CASE(a_copied_table_keeps_names_as_text_and_numbers_as_numbers) {
    Scene scene = FourBar().scene(0, -2 * pi);
    scene.object(named(scene, "crank")).name = "=1\t+1";
    scene.object(named(scene, "O")).name = "=O";
    const std::string text = tabbed_text(pose_tables(scene, at_start(scene), false));
    CHECK_CONTAINS(text, "Links\tAngle (°)\tω (rpm)\tSense\tα (rad/s²)\tSense\tLine\n'=1 +1\t0\t-60\tcw\t0\t\t'=O→A\n");
}

BOOST_AUTO_TEST_CASE(the_polygons_of_a_four_bar_have_its_relative_normal_and_tangential_parts) {
    using enum VectorPolygon::Kind;
    const SolvedLoop loop(1);
    const Polygons polygons = polygons_of(loop.scene, at_start(loop.scene));
    CHECK_NEAR(side_of(polygons.velocity, absolute, "B"), loop.velocity_of_b, 1e-9);
    CHECK_NEAR(side_of(polygons.velocity, relative, "BA"), perp(loop.r3) * loop.omega3, 1e-9);
    BOOST_TEST(polygons.velocity.sides.size() == 3U);
    CHECK_NEAR(side_of(polygons.acceleration, normal, "BA"), -loop.r3 * (loop.omega3 * loop.omega3), 1e-8);
    CHECK_NEAR(side_of(polygons.acceleration, tangential, "BA"), perp(loop.r3) * loop.alpha3, 1e-8);
    CHECK_NEAR(side_of(polygons.acceleration, tangential, "BQ"), perp(loop.r4) * loop.alpha4, 1e-8);
}

BOOST_AUTO_TEST_CASE(a_block_on_a_turning_lever_has_a_coriolis_part_that_closes_the_polygon) {
    using enum VectorPolygon::Kind;
    const Scene scene = slotted_lever();
    const Vec2 pin = polar(1, crank_angle);
    const Vec2 arm = pin - Vec2{0, -2};
    const Vec2 slip = unit(arm) * dot(unit(arm), perp(pin) * 3);
    const Vec2 expected = perp(slip) * (2 * cross(arm, perp(pin) * 3) / dot(arm, arm));
    const Polygons polygons = polygons_of(scene, at_start(scene));
    const VectorPolygon& second = polygons.acceleration;
    CHECK_NEAR(side_of(polygons.velocity, sliding, "A/A*"), slip, 1e-9);
    CHECK_NEAR(side_of(second, coriolis, "A/A*"), expected, 1e-9);
    CHECK_NEAR(side_of(second, absolute, "A*") + expected + side_of(second, sliding, "A/A*"), pin * -9, 1e-9);
    const auto row = row_named(pose_tables(scene, at_start(scene), true), "block");
    check_size(row.at(5), 1000 * norm(expected));
    check_direction(row.at(6), expected);
}

BOOST_AUTO_TEST_CASE(a_four_bar_has_its_centres_where_its_sides_meet_whether_it_moves_or_not) {
    const SolvedLoop loop(1);
    for (const double speed : {crank_speed, 0.0}) {
        const Scene scene = loop.shape.scene(crank_angle, speed);
        BOOST_TEST(instant_centres(scene, at_start(scene), rigid_links(scene)).size() == 6U);
        CHECK_NEAR(centre_named(scene, "P₂₃").place, loop.a, 1e-12);
        CHECK_NEAR(centre_named(scene, "P₁₃").place, lines_meet({}, loop.a, loop.q, loop.b), 1e-9);
        CHECK_NEAR(centre_named(scene, "P₂₄").place, lines_meet({}, loop.q, loop.a, loop.b), 1e-9);
    }
}

BOOST_AUTO_TEST_CASE(a_slider_has_its_centre_at_infinity_and_so_has_a_rod_that_does_not_turn) {
    const Scene scene = SliderCrank().scene(crank_angle, 2);
    const InstantCentre block = centre_named(scene, "P₁₄");
    BOOST_TEST((block.at_infinity && block.is_primary));
    CHECK_NEAR(block.place.x, 0.0, 1e-12);
    const double x = scene.position(named(scene, "B")).x;
    CHECK_NEAR(centre_named(scene, "P₁₃").place, (Vec2{x, x * std::tan(crank_angle)}), 1e-9);
    BOOST_TEST(centre_named(SliderCrank().scene(pi / 2, 2), "P₁₃").at_infinity);
}

BOOST_AUTO_TEST_CASE(a_planet_turns_about_its_pitch_point_on_the_held_ring) {
    const Scene scene = planetary(1, 2);
    const std::vector<RigidLink> links = rigid_links(scene);
    BOOST_TEST(links[0].has(named(scene, "ring")));
    const auto planet = std::ranges::find_if(links, [&](const auto& it) { return it.has(named(scene, "planet 0")); });
    const auto centres = instant_centres(scene, at_start(scene), links, static_cast<size_t>(planet - links.begin()));
    CHECK_NEAR(centres.at(0).place, (Vec2{3, 0}), 1e-9);
}

BOOST_AUTO_TEST_CASE(bars_in_a_triangle_count_as_one_link) {
    // Each of Jansen's legs has two triangles among its eleven bars, which leaves eight links with the ground.
    BOOST_TEST(rigid_links(jansen_legs(1, 1)).size() == 8U);
}

BOOST_AUTO_TEST_SUITE_END()
