// Our own formats: nothing lost, input as it really comes, clear refusals, and safe saving.
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include "doc/document/recovery.h"
#include "doc/format/archive.h"
#include "doc/format/schema.h"
#include "doc/format/templates.h"
#include "model/edit/bindings.h"

#include <wx/strconv.h>

using namespace mw;
using namespace mw::test;

namespace {

Project read_back(const std::string& bytes) {
    return read_project(bytes, Mode::mechanism).project;
}
std::string refusal(const std::string& bytes) {
    return error_of([&] { read_back(bytes); });
}

std::string with_parts(const std::string& parts) {
    return "<mechwright version='1'>\n<mechanism><parts>\n<joint id='1' name='A'/>\n" + parts +
           "\n</parts></mechanism></mechwright>";
}

std::string encoded(const std::string& text, const wxMBConv& encoding) {
    const wxString wide = to_wx(text);
    const wxScopedCharBuffer bytes = wide.mb_str(encoding);
    return {bytes.data(), bytes.length()};
}

std::string repeated(const std::string& text, size_t count) {
    std::string result;
    for (size_t i = 0; i < count; ++i)
        result += text;
    return result;
}

} // namespace

BOOST_AUTO_TEST_SUITE(formats)

BOOST_AUTO_TEST_CASE(every_bit_of_every_number_and_name_survives_and_the_bytes_repeat) {
    Project project = load_template("puppet");
    for (const double x : {0.1 + 0.2, -0.0, 5e-324, -999999.9999999999, 1e-17})
        project.mechanism.add(Joint{{x, 1.0 / 3}});
    project.mechanism.objects()[0].name = " =1+1 <a href=\"x\">&amp; '连杆' \\ 🦊 ";
    for (const Format format : {Format::mechdoc, Format::xml, Format::json}) {
        const std::string bytes = project_bytes(project, format);
        const Project again = read_back(bytes);
        BOOST_TEST((again == project));
        BOOST_TEST(std::signbit(again.mechanism.position(Id{2}).x));
        BOOST_TEST((project_bytes(again, format) == bytes));
    }
}

BOOST_AUTO_TEST_CASE(files_of_format_1_open_whole) {
    const Project project = load_project(data_path("format-1.mechdoc"), Mode::l2d).project;
    for (const char* name : {"format-1.xml", "format-1.json"})
        BOOST_TEST((load_project(data_path(name), Mode::l2d).project == project));
    const Scene& scene = project.mechanism;
    BOOST_TEST(scene.objects().size() == 19U);
    BOOST_TEST(scene.get<Spring>(named(scene, "Spring"))->damping == 0.25);
    BOOST_TEST(scene.get<Torque>(named(scene, "Brake"))->formula == "-0.001*t");
    BOOST_TEST((scene.get<Plate>(named(scene, "Plate"))->bulk == Bulk{0.5, false, {0.01, -0.02}, 3e-4}));
    BOOST_TEST((scene.settings.substeps == 8 && scene.get<Joint>(named(scene, "T"))->velocity == Vec2{0.1, 0}));
    const Clip& clip = *project.l2d.get<Clip>(named(project.l2d, "挥手"));
    BOOST_TEST(
        (clip.tracks.size() == 3U && !clip.loops && clip.tracks[1].keys.at(1) == Key{0.5, 0.25, Interpolation::out}));
    BOOST_TEST((project.l2d.get<Follower>(named(project.l2d, "Tie"))->source_id() == named(scene, "Wheel")));
    BOOST_TEST(project.l2d.get<Picture>(named(project.l2d, "Sleeve"))->source == "Limbs/Sleeve");
    BOOST_TEST((project.l2d.script.at(0).blocks.at(1).kind == BlockKind::play_clip));
    BOOST_TEST(scene.get<Gear>(named(scene, "小齿轮"))->teeth == 20);
    BOOST_TEST(scene.get<Driver>(named(scene, "Motor"))->formula == "2*cos(t)");
    BOOST_TEST(scene.script.at(0).blocks.at(1).body.at(0).first == 1.5);
    BOOST_TEST(project.l2d.get<Bone>(named(project.l2d, "Arm"))->hinge.high_limit == 0.5);
    BOOST_TEST(project.l2d.get<Picture>(named(project.l2d, "Sleeve"))->image->width == 32);
    BOOST_TEST(project.l2d.settings.motion.sway_amplitude == 0.1);
}

BOOST_AUTO_TEST_CASE(files_of_format_2_open_whole_and_only_its_pictures_need_it) {
    const Loaded loaded = load_project(data_path("format-2.mechdoc"), Mode::l2d);
    BOOST_TEST(loaded.warnings.empty());
    for (const char* name : {"format-2.xml", "format-2.json"})
        BOOST_TEST((load_project(data_path(name), Mode::l2d).project == loaded.project));
    const Scene& figure = loaded.project.l2d;
    BOOST_TEST(
        (figure.get<Picture>(named(figure, "Badge"))->image->bytes == read_file(data_path("images/lossless.webp"))));
    BOOST_TEST(figure.get<Picture>(named(figure, "Backdrop"))->image->extension == "svg");
    const auto saved_without = [&](const std::vector<std::string>& names) {
        Project project = loaded.project;
        project.l2d.erase_if([&](const Object& object) { return std::ranges::count(names, object.name) > 0; });
        return project_bytes(project, Format::xml);
    };
    CHECK_CONTAINS(saved_without({"Badge"}), "<mechwright version=\"2\"");
    CHECK_CONTAINS(saved_without({"Backdrop"}), "<mechwright version=\"2\"");
    CHECK_CONTAINS(saved_without({"Badge", "Backdrop"}), "<mechwright version=\"1\"");
}

BOOST_AUTO_TEST_CASE(a_problem_of_format_2_keeps_its_formulas_loads_and_remarks) {
    const Loaded loaded = load_project(data_path("format-2-problem.xml"), Mode::mechanism);
    BOOST_TEST(loaded.warnings.empty());
    const Scene& scene = loaded.project.mechanism;
    BOOST_TEST(scene.settings.print_title == "曲柄滑块 & its load");
    BOOST_TEST(formula_of(scene, {named(scene, "Rod"), "length"}) == "3*r");
    BOOST_TEST(scene.get<Force>(named(scene, "Cut"))->on_working_stroke);
    const Force& drag = *scene.get<Force>(named(scene, "Drag"));
    BOOST_TEST((drag.turns && drag.formula_y == "-2*Ram.v" && point_of_action(scene, drag) == Vec2{0.05, 0.005}));
    CHECK_NEAR(value_of(scene, *scene.get<Caliper>(named(scene, "Reach"))), 0.12, 1e-15);
    BOOST_TEST(scene.get<Note>(named(scene, "Note"))->text == "行程 < 70\nmm");
    const std::vector<Block>& blocks = scene.script.at(0).blocks;
    BOOST_TEST(blocks.at(1).formulas[0] == "Reach.distance");
    BOOST_TEST(blocks.at(2).body.at(0).formulas[1] == "2*t");
    BOOST_TEST((read_back(project_bytes(loaded.project, Format::json)) == loaded.project));
}

BOOST_AUTO_TEST_CASE(kits_of_format_2_keep_their_settings_layers_bends_and_outlines) {
    const Loaded loaded = load_project(data_path("format-2-kit.xml"), Mode::mechanism);
    BOOST_TEST(loaded.warnings.empty());
    const Scene& scene = loaded.project.mechanism;
    BOOST_TEST(
        (scene.settings.kit == KitSettings{4, 0.2, Fastener::dowel, 4, 0.3, 9, {500, 300}, KitDrive::motor, true}));
    const Cutout& rocker = *scene.get<Cutout>(named(scene, "Rocker, piece"));
    BOOST_TEST((rocker.layer == 3 && rocker.bend == 0.01));
    const Cutout& coupler = *scene.get<Cutout>(named(scene, "Coupler, piece"));
    BOOST_TEST((coupler.points.size() == 4 && coupler.holes.at(0).points.size() == 3 &&
                coupler.offset == Vec2{0.05, 0} && coupler.scale == 1.1));
    BOOST_TEST((read_back(project_bytes(loaded.project, Format::json)) == loaded.project));
}

BOOST_AUTO_TEST_CASE(machines_of_format_2_keep_their_cams_belts_programs_and_friction) {
    const Loaded loaded = load_project(data_path("format-2-course.xml"), Mode::mechanism);
    BOOST_TEST(loaded.warnings.empty());
    const Scene& scene = loaded.project.mechanism;
    const Cam& cam = *scene.get<Cam>(named(scene, "Cam"));
    BOOST_TEST((cam.segments.size() == 3 && cam.segments[0].law == Law::harmonic && cam.segments[2].dwells));
    BOOST_TEST((scene[cam.designed_for].tip == TappetTip::flat));
    BOOST_TEST(scene.get<Belt>(named(scene, "Timing belt"))->wraps.size() == 2U);
    BOOST_TEST(scene.get<Pulley>(named(scene, "Large pulley"))->teeth == 40);
    BOOST_TEST(scene[scene.get<Pawl>(named(scene, "Catch 2"))->ratchet].teeth == 18);
    BOOST_TEST(scene.get<PinSlot>(named(scene, "Slot 3"))->friction == 0.2);
    BOOST_TEST(scene.get<Geneva>(named(scene, "Wheel 4"))->slots == 4);
    BOOST_TEST(scene.get<Driver>(named(scene, "Motor 4"))->stall == 0.02);
    BOOST_TEST(scene.get<Driver>(named(scene, "Valve of the ram"))->positions.at(1).position == 0.058);
    BOOST_TEST(scene.get<Cylinder>(named(scene, "Ram"))->stroke == 0.02);
    BOOST_TEST(scene.get<TorsionSpring>(named(scene, "Coil"))->turns == 1);
    BOOST_TEST(scene.get<Joint>(named(scene, "A"))->pin_radius == 0.003);
    BOOST_TEST(scene.script.at(0).blocks.at(1).first == -0.004);
    BOOST_TEST((read_back(project_bytes(loaded.project, Format::json)) == loaded.project));
}

BOOST_AUTO_TEST_CASE(figures_of_format_2_keep_their_groups_targets_cuts_curves_and_frame) {
    const Loaded loaded = load_project(data_path("format-2-figure.xml"), Mode::l2d);
    BOOST_TEST(loaded.warnings.empty());
    const Scene& scene = loaded.project.l2d;
    BOOST_TEST((scene.settings.length_unit == LengthUnit{LengthUnit::Kind::pixel, 0.00625}));
    BOOST_TEST((scene[scene.get<Picture>(named(scene, "Upper"))->group].tint == rgb(0xffc0a0)));
    BOOST_TEST((scene.get<LimbTarget>(named(scene, "Foot"))->side == LimbTarget::Side::anticlockwise));
    BOOST_TEST((scene.get<Cut>(named(scene, "Outline"))->points.at(2) == Vec2{4, 2}));
    BOOST_TEST(scene.get<Viewfinder>(named(scene, "Frame"))->pixels_across() == 96);
    const Clip& hop = *scene.get<Clip>(named(scene, "hop"));
    BOOST_TEST((hop.tracks.at(0).keys.at(0).curve.first == Vec2{0.4, -0.5} && hop.tracks.at(1).spins));
    BOOST_TEST((scene.script.at(0).blocks.back().kind == BlockKind::stop_clip));
    BOOST_TEST((read_back(project_bytes(loaded.project, Format::json)) == loaded.project));
}

BOOST_AUTO_TEST_CASE(figures_of_format_2_keep_their_skins_shapes_and_parameters) {
    const Loaded loaded = load_project(data_path("format-2-skin.xml"), Mode::l2d);
    BOOST_TEST(loaded.warnings.empty());
    const Scene& scene = loaded.project.l2d;
    BOOST_TEST((scene.get<Picture>(named(scene, "Patch"))->clipped_to == named(scene, "Leg")));
    BOOST_TEST(scene.get<Skin>(named(scene, "Leg skin"))->vertices.at(1).influences[1].weight == 0.25);
    // The top right corner, raised by half of a pixel of 10 mm.
    CHECK_NEAR(Simulation(Setup{scene}).shown().get<Picture>(named(scene, "Leg"))->warp.points.at(3),
               (Vec2{0.08, 0.025}), 1e-12);
    BOOST_TEST((scene.script.at(0).blocks.at(1).second == -1 && scene.script.at(0).blocks.at(2).first == 0.25));
    BOOST_TEST((read_back(project_bytes(loaded.project, Format::json)) == loaded.project));
}

BOOST_AUTO_TEST_CASE(a_clip_needs_version_2_only_for_what_is_new_in_it) {
    const Project old = load_project(data_path("faults/loop-spin.xml"), Mode::l2d).project;
    CHECK_CONTAINS(project_bytes(old, Format::xml), "<mechwright version=\"1\"");
    const std::array<void (*)(Track&), 3> changes{[](Track& it) { it.spins = true; },
                                                  [](Track& it) { it.channel.attribute = Attribute::x; },
                                                  [](Track& it) { it.keys[1].interpolation = Interpolation::curve; }};
    for (const auto change : changes) {
        Project project = old;
        change(project.l2d.get<Clip>(named(old.l2d, "Spin"))->tracks[0]);
        CHECK_CONTAINS(project_bytes(project, Format::xml), "<mechwright version=\"2\"");
    }
}

BOOST_AUTO_TEST_CASE(the_shipped_schemas_are_those_of_the_tables) {
    BOOST_TEST((read_file(resource_path("schemas/mechwright.xsd")) == xml_schema()));
    BOOST_TEST((read_file(resource_path("schemas/mechwright.schema.json")) == json_schema()));
}

BOOST_AUTO_TEST_CASE(files_as_people_save_them_read_the_same) {
    const std::string xml = read_file(data_path("format-1.xml"));
    const std::string json = read_file(data_path("format-1.json"));
    const Project clean = read_back(xml);
    for (const std::string& text : {xml, json}) {
        for (const std::string& variant :
             {"\xEF\xBB\xBF" + text, replaced(text, "\n", "\r\n"), "\xFF\xFE" + encoded(text, wxMBConvUTF16LE()),
              encoded(text, wxMBConvUTF16BE())})
            BOOST_TEST((read_back(variant) == clean));
    }
    BOOST_TEST((read_back(replaced(replaced(replaced(xml, "UTF-8", "GBK"), "挥手", "\xBB\xD3\xCA\xD6"), "小齿轮",
                                   "\xD0\xA1\xB3\xDD\xC2\xD6")) == clean));
    BOOST_TEST((read_back(replaced(xml, "<parts>", "<parts><!-- a note -->")) == clean));
    BOOST_TEST((read_back("// a note\n" + replaced(json, "\"teeth\": 20", "/* quoted */ \"teeth\": \"20\"")) == clean));
    BOOST_TEST(read_back(with_parts("<link b='1' a='2' name='L' id='3'/><joint name='B' x='0.1' id='2'/>"))
                   .mechanism.objects()
                   .size() == 3U);
    BOOST_TEST((read_back(archive_bytes({{"../../outside", "x"}, {"folder/document.xml", xml}})) == clean));
}

BOOST_AUTO_TEST_CASE(faults_are_told_with_the_object_and_the_line) {
    BOOST_TEST(refusal(with_parts("<link id='2' name='L' a='1' b='9'/>")) ==
               "line 4: link “L”: “b” refers to id 9, which does not exist");
    BOOST_TEST(refusal(with_parts("<joint id='1' name='B'/>")) == "line 4: “B”: id 1 is used twice");
    BOOST_TEST(refusal(with_parts("<joint id='2' name='B' x='NaN'/>")) ==
               "line 4: “B”: “x” is “NaN”, which is not a finite number");
    CHECK_CONTAINS(refusal(with_parts("<gear id='2' name='G' centre='1' radius='-2'/>")),
                   "line 4: gear “G”: “radius”: -2 is not between");
    CHECK_CONTAINS(refusal(with_parts("<force id='2' name='F' target='1' formula-x='sin('/>")),
                   "line 4: force “F”: “formula-x”: the formula");
    CHECK_CONTAINS(refusal("{\"kind\": \"mechwright\",\n\"x\": {\"name\": \"B\", \"x\": NaN}}"),
                   "line 2: “B”: the JSON is malformed");
    const auto with_track = [](const std::string& track) {
        return refusal(with_parts("<clip id='2' name='C'><tracks>" + track + "</tracks></clip>"));
    };
    CHECK_CONTAINS(with_track("<track target='1' channel='bend'><keys><key/></keys></track>"),
                   "clip “C”: the target of a “bend” track");
    CHECK_CONTAINS(with_track("<track channel='x'><keys><key time='1'/><key time='1'/></keys></track>"),
                   "each at a time of its own");
    CHECK_CONTAINS(with_track("<track channel='scale'><keys><key value='0'/></keys></track>"), "0 is not between");
    CHECK_CONTAINS(refusal("<mechwright version='3'><future/></mechwright>"), "format version 3");
    for (const char* name : {"format-1.mechdoc", "format-1.xml", "format-1.json"}) {
        const std::string bytes = read_file(data_path(name));
        for (size_t size = 40; size + 2 < bytes.size(); size += 61)
            CHECK_CONTAINS(refusal(bytes.substr(0, size)), "cut short");
    }
}

BOOST_AUTO_TEST_CASE(limits_are_refused_by_name) {
    CHECK_CONTAINS(refusal(with_parts(repeated("<joint/>", 100'000))), "at most 100000 objects");
    CHECK_CONTAINS(refusal(with_parts(repeated("<a>", 300) + repeated("</a>", 300))), "nested more than 256");
    CHECK_CONTAINS(refusal(repeated("[", 100'000)), "nested more than 256");
    const auto nested = [](size_t depth) {
        return "<mechwright version='1'><l2d><script><stack><blocks>" + repeated("<forever><blocks>", depth) +
               repeated("</blocks></forever>", depth) + "</blocks></stack></script></l2d></mechwright>";
    };
    BOOST_TEST(refusal(nested(64)) == "no error");
    CHECK_CONTAINS(refusal(nested(65)), "at most 64 deep");
    std::string bomb = archive_bytes({{"document.xml", "<mechwright/>"}});
    bomb[bomb.find("PK\x01\x02") + 27] = 0x41; // the top byte of the unpacked size
    CHECK_CONTAINS(refusal(bomb), "more than 1 GiB");
}

BOOST_AUTO_TEST_CASE(a_write_that_is_not_committed_leaves_the_old_file_and_nothing_else) {
    const ScratchFolder folder;
    write_file(folder / "文档.MECHDOC", "old");
    AtomicFile(folder / "文档.MECHDOC").write("new");
    BOOST_TEST(read_file(folder / "文档.MECHDOC") == "old");
    BOOST_TEST(folder.entries() == 1);
    CHECK_CONTAINS(error_of([&] { write_file(folder / "missing/x", "new"); }), "does not exist");
}

BOOST_AUTO_TEST_CASE(a_running_programs_autosaves_are_not_offered_and_go_once_saved) {
    const ScratchFolder folder;
    const Project project = load_template("fourbar");
    Recovery first(folder.path());
    first.save({{1, 1, "连杆", &project}});
    BOOST_TEST(first.wait().empty());
    BOOST_TEST(Recovery(folder.path()).claim_orphans().empty());
    const Path own = std::filesystem::directory_iterator(folder.path())->path();
    BOOST_TEST((load_project(own / "1.mechdoc", Mode::l2d).project == project));
    first.save({});
    BOOST_TEST(!std::filesystem::exists(own / "1.mechdoc"));
}

BOOST_AUTO_TEST_SUITE_END()
