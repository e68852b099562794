// Web workbench files move as they do there, or say that they do not.
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include "doc/format/tree.h"
#include "doc/import/data_url.h"

using namespace mw;
using namespace mw::test;

namespace {

std::string web_file(const std::string& name) {
    return read_file(data_path("faults/web-" + name + ".json"));
}

struct Imported {
    explicit Imported(const std::string& text) : loaded(read_project(text, Mode::mechanism)) {}

    const Scene& scene() const { return loaded.project.mechanism; }
    Simulation at(double time) const {
        Simulation simulation(scene());
        run(simulation, scene(), time);
        return simulation;
    }

    Loaded loaded;
};

} // namespace

BOOST_AUTO_TEST_SUITE(web_motion)

BOOST_AUTO_TEST_CASE(what_refers_to_a_deleted_part_is_left_out_and_so_is_what_refers_to_that) {
    std::string text = replaced(web_file("deleted-guide"), R"("parts": [)",
                                R"("parts": [{"id": "F", "type": "force", "target": "p:S9"},
                                             {"id": "T", "type": "trace", "node": null},)");
    const std::string image = "data:image/png;base64," + to_base64(read_file(data_path("images/deep.png")));
    text = replaced(text, R"("sprites": [)", R"("sprites": [{"id": "I", "target": "S9", "src": ")" + image + "\"}");
    const Imported file(text);
    BOOST_TEST_REQUIRE(file.loaded.warnings.size() == 4U);
    CHECK_CONTAINS(file.loaded.warnings[0], "line 1: “F”: it was left out, since its “target” refers to id S9");
    CHECK_CONTAINS(file.loaded.warnings[2], "“滑块”: it was left out, since its “guide” refers to id D6");
    CHECK_CONTAINS(file.loaded.warnings[3], "“I”: it was left out");
    BOOST_TEST(file.scene().objects().size() == 8U);
    CHECK_NEAR(position(file.at(1), "A"), polar(1.2, -2.2), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_motor_does_not_push_back_on_its_centre) {
    const std::string text = web_file("motor-free-centre");
    const Imported still(text);
    BOOST_TEST(still.loaded.warnings.empty());
    CHECK_NEAR(position(still.at(1), "C"), Vec2{}, 1e-12);
    CHECK_NEAR(position(still.at(1), "T"), polar(2, -2), 1e-9);

    // y'' + c y' = -g from rest.
    const Imported falling(replaced(text, R"("y": 0}, "damping")", R"("y": 3}, "damping")"));
    const Vec2 centre{0, -3 / 1.6 * (1 - (1 - std::exp(-1.6)) / 1.6)};
    CHECK_NEAR(position(falling.at(1), "C"), centre, 1e-3);
    CHECK_NEAR(position(falling.at(1), "T"), centre + polar(2, -2), 1e-3);

    const Imported floating(read_file(data_path("cases/floating.json")));
    BOOST_TEST_REQUIRE(floating.loaded.warnings.size() == 1U);
    CHECK_CONTAINS(floating.loaded.warnings[0], "“motor”: its centre is not fixed");
}

BOOST_AUTO_TEST_CASE(a_played_file_opens_in_the_pose_that_reset_restores) {
    const std::string text = web_file("rack-after-playing");
    const auto rack_at = [](const Imported& file) { return file.scene().position(named(file.scene(), "R")).x; };
    const Imported played(text);
    BOOST_TEST(rack_at(played) == 0);
    BOOST_TEST(played.scene().get<Gear>(named(played.scene(), "齿轮"))->angle == 0);
    BOOST_TEST(rack_at(Imported(replaced(text, R"("time": 20)", R"("time": 0)"))) == 36);
    const Imported edited(replaced(text, R"({"id": "n1", "x": 0, "y": 0, "fixed": true}, )", ""));
    BOOST_TEST(rack_at(edited) == 36);
    CHECK_CONTAINS(edited.loaded.warnings.back(), "it has run off its gear");
}

BOOST_AUTO_TEST_CASE(a_rack_whose_teeth_slip_there_rolls_here_with_a_warning) {
    const std::string text = web_file("rack-template");
    const Imported slipping(text);
    CHECK_NEAR(position(slipping.at(1), "R").x, -1.2 * 1.5, 1e-9);
    BOOST_TEST_REQUIRE(slipping.loaded.warnings.size() == 1U);
    CHECK_CONTAINS(slipping.loaded.warnings[0], "“齿条”: it rolls on its gear here");
    BOOST_TEST(Imported(replaced(text, R"("sign": 1)", R"("sign": -1)")).loaded.warnings.empty());
    BOOST_TEST(Imported(replaced(text, R"("a": "n3", "b": "n4")", R"("a": "n4", "b": "n3")")).loaded.warnings.empty());
    const Imported above(replaced(text, R"("y": 1.2)", R"("y": -1.2)"));
    CHECK_NEAR(position(above.at(1), "R").x, 1.2 * 1.5, 1e-9);
    BOOST_TEST(above.loaded.warnings.empty());
}

BOOST_AUTO_TEST_CASE(a_force_on_a_crank_acts_wholly_at_its_free_end) {
    // At first the tip falls freely at F / m, against the damping.
    const double t = 0.1;
    const double fall = 5 / 1.6 * (t - (1 - std::exp(-1.6 * t)) / 1.6);
    CHECK_NEAR(position(Imported(web_file("force-on-crank")).at(t), "T").y, -fall, 1e-4);
}

BOOST_AUTO_TEST_CASE(motors_on_one_gear_add_up) {
    const std::string text = web_file("spin-twice");
    const auto turn_with = [&](const std::string& first, const std::string& second) {
        const Imported file(replaced(replaced(text, R"("constant", "omega": 1.3)", "\"" + first + R"(", "omega": 1.3)"),
                                     R"("constant", "omega": 2)", "\"" + second + R"(", "omega": 2)"));
        return -angle(file.at(0.5), "齿轮");
    };
    // The integrals to 0.5 s of 2 sin(π t), 0.5 t, ±2 and 2 sin(2π t).
    CHECK_NEAR(turn_with("constant", "constant"), 1.65, 1e-9);
    CHECK_NEAR(turn_with("constant", "sine"), 1.65 + 2 / pi, 1e-9);
    CHECK_NEAR(turn_with("ramp", "sine"), 1.65 + 0.0625 + 2 / pi, 1e-7);
    CHECK_NEAR(turn_with("square", "expression"), 0.65 + 1 + 2 / pi, 1e-6);
}

BOOST_AUTO_TEST_CASE(a_data_url_may_be_in_base64_or_have_percent_escapes) {
    BOOST_TEST(data_url_bytes("data:text/plain;base64,YWI%3D").value() == "ab");
    BOOST_TEST(data_url_bytes("data:image/svg+xml;utf8,%3Csvg width='100%'/%3E").value() == "<svg width='100%'/>");
    BOOST_TEST(!data_url_bytes("pictures/a,b.png"));
}

BOOST_AUTO_TEST_SUITE_END()
