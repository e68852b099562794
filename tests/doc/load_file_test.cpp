// Loads and blocks in files: each new feature survives, and only it makes a document version 2.
#include "tests/support/checks.h"

#include "doc/file/project_file.h"
#include "doc/format/templates.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(load_files)

BOOST_AUTO_TEST_CASE(what_version_1_would_misread_needs_version_2_and_survives) {
    const Project shaper = load_template("quick-return");
    const Id ram = named(shaper.mechanism, "Ram");
    const Id crank = named(shaper.mechanism, "Crank");
    const auto version_with = [&](const std::function<void(Scene&)>& add) {
        Project project = shaper;
        add(project.mechanism);
        for (const Format format : {Format::xml, Format::json}) {
            const Loaded again = read_project(project_bytes(project, format), Mode::mechanism);
            BOOST_TEST((again.project == project && again.warnings.empty()));
        }
        return project_bytes(project, Format::xml).find("<mechwright version=\"2\"") != std::string::npos ? 2 : 1;
    };
    const auto with_part = [&](const auto& part) { return version_with([&](Scene& scene) { scene.add(part); }); };
    const auto with_block = [&](const Block& block) {
        return version_with([&](Scene& scene) { scene.script = {{0, 0, {{BlockKind::when_run}, block}}}; });
    };

    BOOST_TEST(with_part(Force{.target = ram, .formula_x = "sin(2*pi*t)", .formula_y = "0"}) == 1);
    BOOST_TEST(with_part(Force{.target = ram, .formula_x = "-2*Ram.vx", .formula_y = "0"}) == 2);
    BOOST_TEST(with_part(Force{.target = ram, .on_working_stroke = true}) == 2);
    BOOST_TEST(with_part(Force{.target = crank, .turns = true}) == 2);
    BOOST_TEST(with_part(Force{.target = crank, .at_centre = false, .point = {0.01, 0.002}}) == 2);
    BOOST_TEST(with_part(Torque{.target = crank, .on_working_stroke = true, .drives_stroke = true}) == 2);

    BOOST_TEST(with_block({BlockKind::wait}) == 1);
    BOOST_TEST(with_block({.kind = BlockKind::wait, .formulas = {"2*t"}}) == 2);
    BOOST_TEST(with_block({.kind = BlockKind::wait_until, .formulas = {"Ram.x", "", "50 mm"}}) == 2);
    BOOST_TEST(
        with_block(
            {.kind = BlockKind::if_then, .choice = 1, .body = {{BlockKind::stop}}, .formulas = {"Ram.v", "", "0"}}) ==
        2);
}

BOOST_AUTO_TEST_SUITE_END()
