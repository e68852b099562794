// Lists in the property table, of points and of records, and the two kinds of part that files hold as links.
#include "tests/support/checks.h"

#include "doc/file/project_file.h"
#include "doc/format/property_nodes.h"
#include "model/core/stored.h"
#include "model/edit/bones.h"
#include "model/edit/structure.h"
#include "model/scene/patch.h"

using namespace mw;
using namespace mw::test;

namespace {

struct Rise {
    enum class Manner { dwell, harmonic };

    Manner law = Manner::dwell;
    double span = 1;
    double rise = 0;
    JointRef about;

    bool operator==(const Rise&) const = default;
};

struct Lobe {
    std::vector<Vec2> points;
    std::vector<Rise> lifts;

    bool operator==(const Lobe&) const = default;
};

const Properties<Rise>& lift_properties() {
    static const Properties<Rise> properties{
        stored<&Rise::law>("law").one_of({{"dwell", ""}, {"harmonic", ""}}),
        stored<&Rise::span>("span").measures(Quantity::angle, {0, 7}, {}),
        stored<&Rise::rise>("rise").measures(Quantity::length, range::coordinate, {}),
        stored<&Rise::about>("about").depends(Dependence::attached),
    };
    return properties;
}

const Properties<Lobe>& lobe_properties() {
    static const Properties<Lobe> properties{
        stored_list<&Lobe::points, point_properties>("points", "point").at_least(2),
        stored_list<&Lobe::lifts, lift_properties>("lifts", "lift")};
    return properties;
}

Lobe sample_lobe() {
    return {{{0.1 + 0.2, -1}, {2, 1.0 / 3}},
            {{Rise::Manner::harmonic, 2, 0.5, Id{7}}, {Rise::Manner::dwell, 3, 0, Id{8}}}};
}

Lobe lobe_in(const Node& node) {
    Lobe lobe;
    read_properties(lobe_properties(), node, lobe, {});
    check_values(lobe_properties(), lobe);
    return lobe;
}

std::string lobe_refusal(const std::string& xml) {
    return error_of([&] { lobe_in(parse_xml(xml)); });
}

Scene scene_with(const std::string& parts) {
    return read_project(
               "<mechwright version='1'><mechanism><parts><joint id='1' name='A'/><joint id='2' name='B' x='0.1'/>" +
                   parts + "</parts></mechanism></mechwright>",
               Mode::mechanism)
        .project.mechanism;
}

} // namespace

BOOST_AUTO_TEST_SUITE(property_lists)

BOOST_AUTO_TEST_CASE(points_and_records_survive_xml_and_json) {
    Node node{"lobe"};
    ImageNumbers images;
    write_properties(lobe_properties(), sample_lobe(), node, images);
    CHECK_CONTAINS(xml_text(node), R"(<point x="0.30000000000000004" y="-1" />)");
    CHECK_CONTAINS(json_text(node), R"({"kind": "lift", "law": "harmonic", "span": 2, "rise": 0.5, "about": 7})");
    BOOST_TEST((lobe_in(parse_xml(xml_text(node))) == sample_lobe()));
    BOOST_TEST((lobe_in(parse_json(json_text(node))) == sample_lobe()));
}

BOOST_AUTO_TEST_CASE(an_item_takes_defaults_and_is_refused_by_line_or_key) {
    BOOST_TEST((lobe_in(parse_xml("<lobe><lifts><lift rise='2'/></lifts></lobe>")) == Lobe{{}, {{.rise = 2}}}));
    CHECK_CONTAINS(lobe_refusal("<lobe>\n<points>\n<point x='far'/></points></lobe>"), "line 3: “x” is “far”");
    CHECK_CONTAINS(lobe_refusal("<lobe points='3'/>"), "“points” should be a list");
    BOOST_TEST(lobe_refusal("<lobe><lifts><lift span='8'/></lifts></lobe>") == "“span”: 8 is not between 0 and 7");
    const Property<Lobe>& points = lobe_properties()[0];
    BOOST_TEST(!is_too_short(points, points.get(sample_lobe())));
    BOOST_TEST(is_too_short(points, points.get(Lobe{{{1, 1}}})));
}

BOOST_AUTO_TEST_CASE(scaling_reaches_the_lengths_in_a_list_and_nothing_else) {
    Lobe lobe = sample_lobe();
    scale_lengths(lobe_properties(), lobe, 4);
    BOOST_TEST((lobe.points[1] == Vec2{8, 4.0 / 3}));
    BOOST_TEST((lobe.lifts[0] == Rise{Rise::Manner::harmonic, 2, 2, Id{7}}));
}

BOOST_AUTO_TEST_CASE(an_item_follows_its_reference_and_goes_with_it) {
    Lobe lobe = sample_lobe();
    const Property<Lobe>& lifts = lobe_properties()[1];
    lifts.set(lobe, remapped(lifts, lifts.get(lobe), [](Id id) { return id == Id{7} ? Id{} : Id{9}; }));
    BOOST_TEST((lobe.lifts == std::vector{Rise{Rise::Manner::dwell, 3, 0, Id{9}}}));
}

BOOST_AUTO_TEST_CASE(a_parts_list_is_undone_inserted_and_pruned) {
    Scene scene;
    const Id bone = add_bone(scene, scene.add(Joint{}), {1, 0});
    const Ref<Clip> clip = scene.add(Clip{.tracks = {{{{}, Attribute::x}, {{0, 1}}}, {{bone}, {{0, 0}, {1, 0.5}}}}});

    Scene edited = scene;
    edited[clip].duration = 3;
    edited[clip].tracks[1].keys[1].value = 0.75;
    Patch(edited, scene).apply(edited);
    BOOST_TEST((edited == scene));

    const std::vector<Id> copies = insert(edited, scene, {});
    const Track& copied = edited.get<Clip>(copies[scene.index_of(clip)])->tracks.at(1);
    BOOST_TEST((copied.channel.target == copies[scene.index_of(bone)] && copied.keys == scene[clip].tracks[1].keys));

    remove_objects(scene, std::array{bone});
    BOOST_TEST((scene[clip].tracks == std::vector{Track{{{}, Attribute::x}, {{0, 1}}}}));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(bones_in_files)

BOOST_AUTO_TEST_CASE(a_bone_keeps_all_that_a_link_may_have_and_a_link_all_that_a_bone_may) {
    const Scene scene =
        scene_with("<link id='3' name='Arm' a='1' b='2' bone='true' mass='4' uniform='false' inertia='5'/>"
                   "<link id='4' name='Rod' a='1' b='2' rest-angle='0.25' springy='true'/>"
                   "<slider id='5' name='S' joint='2' guide='3'/><torque id='6' name='T' target='3'/>"
                   "<driver id='7' name='D' target='3'/>");
    BOOST_REQUIRE(scene.object(Id{3}).is<Bone>() && scene.object(Id{4}).is<Link>());
    BOOST_TEST((scene.get<Bone>(Id{3})->bulk == Bulk{4, false, {}, 5}));
    BOOST_TEST(scene.object(Id{3}).layer == scene.object(Id{4}).layer);
    BOOST_TEST((scene.get<Link>(Id{4})->hinge == Hinge{.rest_angle = 0.25, .springy = true}));
    const std::string xml = project_bytes({scene}, Format::xml);
    CHECK_CONTAINS(xml, R"(<link id="3" name="Arm")");
    BOOST_TEST((read_project(xml, Mode::mechanism).project.mechanism == scene));
}

BOOST_AUTO_TEST_CASE(messages_call_a_bone_what_the_file_does_and_a_plain_link_cannot_follow) {
    CHECK_CONTAINS(error_of([] { scene_with("<link id='3' name='Arm' a='1' b='1' bone='true'/>"); }), "link “Arm”");
    CHECK_CONTAINS(error_of([] { scene_with("<bone id='3' name='Arm' a='1' b='2'/>"); }), "not a kind of part");
    CHECK_CONTAINS(
        error_of([] { scene_with("<link id='3' name='Rod' a='1' b='2'/><follower id='4' name='F' target='3'/>"); }),
        "“target” cannot refer to link “Rod”");
}

BOOST_AUTO_TEST_SUITE_END()
