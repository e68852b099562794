// Documents written by hand: what is meant is read, or the reader says what it made of them.
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include "doc/format/templates.h"
#include "doc/format/warnings.h"

using namespace mw;
using namespace mw::test;

namespace {

using Sentences = std::vector<std::string>;

Loaded opened(const std::string& text) {
    return read_project(text, Mode::mechanism);
}

std::string all_said(const Loaded& loaded) {
    std::string text;
    for (const std::string& warning : loaded.warnings)
        text += warning + "\n";
    return text;
}

/// It gives no warning.
const std::string written = R"(<mechwright version="1" mode="mechanism">
<mechanism>
<settings gravity-y="-9.81"/>
<parts>
<joint id="1" name="O" fixed="true"/>
<joint id="2" name="A" x="0.03"/>
<link id="3" name="Crank" a="1" b="2" length="0.03"/>
<driver id="4" name="Motor" target="3" profile="ramp" acceleration="1"
        speed="2"/>
<clip id="5" name="C"><tracks><track channel="x"><keys><key time="1"/></keys></track></tracks></clip>
</parts>
<script><stack><blocks><when-run/><wait seconds="3"/></blocks></stack></script>
</mechanism>
</mechwright>)";

std::string with_more_parts(const std::string& parts) {
    return replaced(written, "</parts>", parts + "</parts>");
}

struct Slip {
    std::string right;
    std::string wrong;
    std::string warning;
};

} // namespace

BOOST_AUTO_TEST_SUITE(warnings)

BOOST_AUTO_TEST_CASE(a_slip_is_read_as_it_was_meant_and_told_with_its_line) {
    const Loaded clean = opened(written);
    BOOST_TEST(all_said(clean) == "");
    const std::vector<Slip> slips{
        {"\"mechanism\"", "\"l2d\"", "line 1: there is no scene “l2d”, so “mechanism” was opened."},
        {"speed=", "sped=", "line 9: “Motor”: “sped” is not known, and was read as “speed”."},
        {"gravity-y", "gravityY", "line 3: “gravityY” is not known, and was read as “gravity-y”."},
        {"target=", "tagret=", "line 8: “Motor”: “tagret” is not known, and was read as “target”."},
        {"\"ramp\"", "\"rampe\"", "line 8: “Motor”: “rampe” is not known, and was read as “ramp”."},
        {"\"true\"", "\"ture\"", "line 5: “O”: “ture” is not known, and was read as “true”."},
        {"<link", "<lnik", "line 7: “Crank”: “lnik” is not known, and was read as “link”."},
        {"<wait", "<Wait", "line 12: “Wait” is not known, and was read as “wait”."},
        {"time=", "tme=", "line 10: “C”: “tme” is not known, and was read as “time”."},
        {"parts>", "part>", "line 4: “part” is not known, and was read as “parts”."},
        {"<settings", "<setting", "line 3: “setting” is not known, and was read as “settings”."},
        {"mechanism>", "mechansim>", "line 2: “mechansim” is not known, and was read as “mechanism”."},
        {"<link", "</parts><parts><link", "line 7: there is more than one “parts”, and they were read as one."},
        {"<script>", "<script/><script>", "line 12: there is more than one “script”"},
        {"<settings", "<settings/><settings", "line 3: there is more than one “settings”"},
        {"<script>", "</mechanism><mechanism><script>", "line 12: there is more than one “mechanism”"},
        {"<parts>\n<joint id=\"1\" name=\"O\" fixed=\"true\"/>", "\n<joint id=\"1\" name=\"O\" fixed=\"true\"/><parts>",
         "line 5: “joint” belongs in “parts”, and was read as if it were there."},
        {"<keys><key time=\"1\"/></keys>", "<key time=\"1\"/>", "line 10: “C”: “key” belongs in “keys”"},
        {"<wait seconds=\"3\"/></blocks>", "</blocks><wait seconds=\"3\"/>", "line 12: “wait” belongs in “blocks”"},
        {">\n<settings gravity-y=\"-9.81\"/>", " gravity-y=\"-9.81\">\n", "line 2: “gravity-y” belongs in “settings”"},
        {" length=\"0.03\"", "", "line 7: “Crank”: it has no “length”, so it takes the distance between its joints"},
    };
    for (const Slip& slip : slips) {
        const Loaded loaded = opened(replaced(written, slip.right, slip.wrong));
        BOOST_TEST((loaded.project == clean.project), slip.wrong);
        BOOST_TEST(loaded.warnings.size() == 1U, all_said(loaded));
        CHECK_CONTAINS(all_said(loaded), slip.warning);
    }
    const Loaded bare = opened(replaced(replaced(written, "<mechanism>", ""), "</mechanism>", ""));
    BOOST_TEST((bare.project == clean.project));
    CHECK_CONTAINS(all_said(bare), "line 4: “parts” belongs in “mechanism”");
}

BOOST_AUTO_TEST_CASE(everyday_words_for_true_and_false_are_read_as_meant) {
    const auto fixed_as = [](const std::string& word) { return opened(replaced(written, "true", word)); };
    for (const auto& [word, meant] : {std::pair("yes", "true"), {"On", "true"}, {"NO", "false"}, {"off", "false"}}) {
        const Loaded loaded = fixed_as(word);
        BOOST_TEST((loaded.project == fixed_as(meant).project), word);
        CHECK_CONTAINS(all_said(loaded),
                       std::string("line 5: “O”: “") + word + "” is not known, and was read as “" + meant + "”.");
    }
    BOOST_TEST((opened(replaced(written, "fixed=\"true\"", "fixd=\"yes\"")).project == opened(written).project));
    CHECK_CONTAINS(error_of([&] { fixed_as("maybe"); }), "neither true nor false");
}

BOOST_AUTO_TEST_CASE(what_is_ignored_or_does_not_fit_is_told) {
    const std::vector<Slip> slips{
        {"gravity-y", "gravity", "line 3: “gravity” is not known, and was ignored. Did you mean “gravity-y”?"},
        {"speed=", "rpm=", "“rpm” is not known, and was ignored. These are known here: id, name,"},
        {"speed=", "sped=\"1\" speed=", "“sped” is not known, and was ignored. Did you mean “speed”?"},
        {"speed=", "color=\"red\" speed=", "“color” is not known, and was ignored. Did you mean “colour”?"},
        {"speed=", "speed=\"1\" speed=", "line 9: “Motor”: a second “speed” was ignored."},
        {"\"-9.81\"/>", "\"-9.81\">damping 2</settings>", "line 3: the text “damping 2” was ignored."},
        {"</mechwright>", "</mechwright>\n<mechwright/>", "line 15: “mechwright” is not known"},
        {"profile=\"ramp\" acceleration=\"1\"", "formula=\"t\"",
         "line 8: “Motor”: “formula” has no effect unless “profile” is formula."},
        {"speed=", "amplitude=", "“amplitude” has no effect unless “profile” is sine, square."},
        {"\"ramp\" acceleration=\"1\"\n        speed=\"2\"", "\"formula\"", "it has no “formula”"},
        {"length=", "inertia=\"1\" length=", "“inertia” has no effect unless “uniform” is false."},
        {"length=", "limits=\"true\" length=", "“limits” has no effect here."},
        {"fixed=", "pinned=", "line 5: “O”: “pinned” has no effect here."},
        {"length=\"0.03\"", "length=\"30\"", "line 7: “Crank”: its “length” is 30 m, but its joints are 0.03 m apart."},
        {"</parts>", "<spring id='6' name='S' a='1' b='2'/></parts>", "it has no “rest-length”"},
        {"</parts>", "<gear id='6' name='G' centre='1' teeth='40'/></parts>", "it has no “radius”"},
        {"</parts>", "<gear id='6' name='G' centre='1' module='1'/></parts>", "“module” follows from other values"},
        {"</parts>", "<torque id='6' name='T' target='3' magnitude='5' formula='t'/></parts>",
         "“magnitude” has no effect here."},
        {"</parts>",
         "<gear id='6' name='G' centre='1'/><gear id='7' name='H' centre='2'/>"
         "<mesh id='8' name='M' a='6' b='7'/></parts>",
         "need centres that are 0.04 m apart, but they are 0.03 m apart."},
    };
    for (const Slip& slip : slips) {
        const Loaded loaded = opened(replaced(written, slip.right, slip.wrong));
        BOOST_TEST(loaded.warnings.size() == 1U, slip.wrong << ": " << all_said(loaded));
        CHECK_CONTAINS(all_said(loaded), slip.warning);
    }
}

BOOST_AUTO_TEST_CASE(json_is_proofread_alike) {
    const Loaded loaded = opened(R"({"kind": "mechwright", "version": 1, "$schema": "mechwright.schema.json", "l2d": {
        "parts": [{"kind": "joint", "id": 1, "name": "O", "tracde": true}],
        "parts": [{"kind": "jiont", "id": 2, "name": "A"}],
        "joint": {"id": 3, "name": "B",
                  "x": null}}})");
    BOOST_TEST(loaded.warnings == (Sentences{"line 2: “O”: “tracde” is not known, and was read as “traced”.",
                                             "line 3: there is more than one “parts”, and they were read as one.",
                                             "line 3: “A”: “jiont” is not known, and was read as “joint”.",
                                             "line 4: “joint” belongs in “parts”, and was read as if it were there.",
                                             "line 5: “B”: “x” is null, and was ignored."}),
               boost::test_tools::per_element());
    BOOST_TEST((loaded.project.mode == Mode::l2d));
    BOOST_TEST(loaded.project.l2d.objects().size() == 3U);
    BOOST_TEST(loaded.project.l2d.get<Joint>(Id{1})->traced);
}

BOOST_AUTO_TEST_CASE(a_guess_that_would_spoil_the_file_is_not_made) {
    const Loaded loaded = opened(replaced(written, "<script>", "<parts><joint id='1' name='Again'/></parts><script>"));
    BOOST_TEST((loaded.project == opened(written).project));
    CHECK_CONTAINS(all_said(loaded), "line 12: a second “parts” was ignored.");
    CHECK_CONTAINS(all_said(loaded), "id 1 is used twice");
    CHECK_CONTAINS(error_of([] { opened(with_more_parts("<gearwheel id='6' name='G'/>")); }),
                   "line 11: “G”: “gearwheel” is not a kind of part; the nearest is “gear”");
}

BOOST_AUTO_TEST_CASE(the_list_is_short_and_one_fault_hides_no_other) {
    std::string alike;
    std::string unlike;
    for (int id = 10; id < 310; ++id) {
        const std::string joint = "<joint id='" + std::to_string(id) + "' name='J" + std::to_string(id) + "' ";
        alike += joint + "z='0'/>";
        unlike += joint + "note" + std::to_string(id) + "='0'/>";
    }
    const Loaded loaded = opened(replaced(with_more_parts(alike), "seconds", "secs"));
    BOOST_TEST_REQUIRE(loaded.warnings.size() == Warnings::most_alike + 2);
    CHECK_CONTAINS(all_said(loaded), "“secs”");
    CHECK_CONTAINS(loaded.warnings.back(), "295");
    BOOST_TEST(opened(with_more_parts(unlike)).warnings.size() == Warnings::most + 1);
}

BOOST_AUTO_TEST_CASE(saved_files_and_templates_give_no_warning) {
    for (const char* name : {"format-1.mechdoc", "format-1.xml", "format-1.json"})
        BOOST_TEST(all_said(load_project(data_path(name), Mode::mechanism)) == "", name);
    for (const Template& entry : templates())
        BOOST_TEST(all_said(opened(read_file(resource_path("templates") / (std::string(entry.name) + ".xml")))) == "");
    // A formula that is kept for later, and a link that is too long to be assembled.
    Project project = opened(replaced(written, "x=\"0.03\"", "x=\"0.03\" fixed=\"true\"")).project;
    project.mechanism.get<Driver>(Id{4})->formula = "t";
    project.mechanism.get<Link>(Id{3})->length = 0.2;
    for (const Format format : {Format::mechdoc, Format::xml, Format::json}) {
        const Loaded loaded = opened(project_bytes(project, format));
        BOOST_TEST((loaded.project == project));
        BOOST_TEST(all_said(loaded) == "");
    }
}

BOOST_AUTO_TEST_CASE(a_pinion_turns_its_ring_the_same_way_unless_the_file_says_otherwise) {
    const std::string text = read_file(data_path("faults/ring-mesh.xml"));
    for (const std::string& variant : {text, replaced(text, R"(a="4" b="3")", R"(a="3" b="4")")}) {
        const Loaded loaded = opened(variant);
        BOOST_TEST(all_said(loaded) == "");
        Simulation simulation(loaded.project.mechanism);
        run(simulation, loaded.project.mechanism, 1);
        CHECK_NEAR(angle(simulation, "Ring"), 0.03 / 0.06, 1e-10);
    }
    const Loaded outside = opened(replaced(text, "<mesh", "<mesh inside='false'"));
    BOOST_TEST(!outside.project.mechanism.get<GearMesh>(Id{5})->inside);
    CHECK_CONTAINS(all_said(outside), "line 10: “Mesh”: one of its gears is a ring");
}

BOOST_AUTO_TEST_CASE(an_id_that_a_follower_names_is_not_given_out_again) {
    const Loaded loaded = opened(replaced(written, "</mechanism>", R"(</mechanism><l2d><parts><joint id="1" name="J"/>
        <follower id="2" name="F" target="1" source="40"/></parts></l2d>)"));
    BOOST_TEST(loaded.project.mechanism.last_id().value == 40U);
}

BOOST_AUTO_TEST_SUITE_END()
