// Measures, notes and the title of a printout in files.
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_SUITE(remarks)

BOOST_AUTO_TEST_CASE(each_needs_version_2_and_comes_back_from_every_format) {
    const Scene plain = FourBar().scene(0.5, 1);
    const Spot a{named(plain, "A")};
    const Spot lug{named(plain, "coupler"), {1.25, -0.5}};
    const std::string text = "  四杆机构 <b> & \"μ\"\n\nSecond line";
    std::vector<Scene> scenes(5, plain);
    scenes[0].add(Caliper{.along = Caliper::Along::vertical, .a = {{}, {0, -1}}, .b = lug, .offset = -2, .label = 1.5});
    scenes[1].add(Caliper{.type = Caliper::Type::angle,
                          .span = Caliper::Span::either_way,
                          .a = a,
                          .b = lug,
                          .c = a,
                          .d = {named(plain, "O")}});
    scenes[2].add(Note{.text = text, .position = {1, 2}, .size = 0.2, .is_title = true, .has_arrow = true, .tip = lug});
    scenes[3].settings.print_title = "Problem 3";
    scenes[4].settings.print_note = text;

    const ScratchFolder folder;
    save_project({plain}, folder / "plain.xml", Format::xml);
    CHECK_CONTAINS(read_file(folder / "plain.xml"), "<mechwright version=\"1\"");
    BOOST_TEST(read_file(folder / "plain.xml").find("print-") == std::string::npos);
    for (const Scene& scene : scenes) {
        for (const Format format : {Format::mechdoc, Format::json, Format::xml}) {
            save_project({scene}, folder / "saved", format);
            const Loaded loaded = load_project(folder / "saved", Mode::mechanism);
            BOOST_CHECK(loaded.project.mechanism == scene);
            BOOST_CHECK(loaded.warnings.empty());
        }
        CHECK_CONTAINS(read_file(folder / "saved"), "<mechwright version=\"2\"");
    }
}

BOOST_AUTO_TEST_CASE(a_note_with_nothing_to_show_is_refused) {
    Scene scene;
    scene.add(Note{.text = "Gone"}, "Label");
    const ScratchFolder folder;
    save_project({scene}, folder / "note.xml", Format::xml);
    write_file(folder / "note.xml", replaced(read_file(folder / "note.xml"), "Gone", ""));
    CHECK_CONTAINS(error_of([&] { load_project(folder / "note.xml", Mode::mechanism); }), "it needs text or an arrow");
}

BOOST_AUTO_TEST_SUITE_END()
