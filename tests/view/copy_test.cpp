// Duplicating and pasting, within a document and between two.
#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/images.h"

#include "doc/format/templates.h"
#include "model/edit/bones.h"
#include "model/scene/queries.h"
#include "view/editor/copying.h"

using namespace mw;
using namespace mw::test;

namespace {

Project badged_body() {
    return read_project(read_file(data_path("faults/duplicate-layers.xml")), Mode::l2d).project;
}

/// The selection, as it comes back from the clipboard.
Scene clipped(Desk& desk) {
    return read_project(project_bytes(Project{copy_parts(desk.editor())}, Format::xml), Mode::l2d).project.mechanism;
}

/// The pictures from back to front.
std::string pile_of(const Scene& scene) {
    std::string names;
    for (const Object* object : in_layer_order(scene))
        if (object->is<Picture>())
            names += object->name + ",";
    return names;
}

Vec2 centre_of(Desk& desk, std::string_view picture) {
    return pixel_frame(desk.scene(), desk.part<Picture>(picture)).origin;
}

} // namespace

BOOST_AUTO_TEST_SUITE(copies)

BOOST_AUTO_TEST_CASE(a_copied_figure_lies_wholly_above_its_original) {
    Desk desk(badged_body());
    desk.run(Action::select_all);
    const Scene fragment = clipped(desk);
    desk.run(Action::duplicate);
    BOOST_TEST(pile_of(desk.scene()) == "Body,Badge,Body 2,Badge 2,");
    const auto order = in_layer_order(desk.scene());
    BOOST_TEST(std::all_of(order.begin(), order.begin() + 5, [](const Object* it) { return it->id.value <= 5; }));
    paste_parts(desk.editor(), fragment);
    BOOST_TEST(pile_of(desk.scene()) == "Body,Badge,Body 2,Badge 2,Body 3,Badge 3,");

    Desk other(badged_body());
    paste_parts(other.editor(), fragment);
    BOOST_TEST(pile_of(other.scene()) == "Body,Badge,Body 2,Badge 2,");
    Scene grown = other.scene();
    const Id bone = add_bone(grown, named(grown, "Top"), {0.02, 0.07});
    BOOST_TEST(grown.object(bone).layer >= grown.object(named(grown, "Badge 2")).layer);
}

BOOST_AUTO_TEST_CASE(a_copied_figure_is_dragged_away_with_its_pictures) {
    Desk desk(badged_body());
    desk.run(Action::select_all);
    desk.run(Action::duplicate);
    const Vec2 before = centre_of(desk, "Badge 2");
    desk.drag(desk.place("Top 2"), desk.place("Top 2") + Vec2{0.1, 0});
    CHECK_NEAR(centre_of(desk, "Badge 2"), (before + Vec2{0.1, 0}), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_copied_picture_stays_on_its_bone_in_its_own_document_only) {
    Desk desk(badged_body());
    desk.select("Badge");
    const Scene fragment = clipped(desk);
    desk.run(Action::duplicate);
    paste_parts(desk.editor(), fragment);
    for (const int copy : {1, 2}) {
        const std::string name = "Badge " + std::to_string(copy + 1);
        BOOST_TEST((desk.part<Picture>(name).target == named(desk.scene(), "Bone")));
        CHECK_NEAR(centre_of(desk, name), (Vec2{0, 0.025} + Vec2{0.015, -0.015} * copy), 1e-12);
    }
    Desk other(badged_body());
    paste_parts(other.editor(), fragment);
    BOOST_TEST(!other.part<Picture>("Badge 2").target);
}

BOOST_AUTO_TEST_CASE(a_follower_keeps_its_source_in_its_own_document_only) {
    const Project walker = load_template("walker");
    const Object& original = *std::ranges::find_if(walker.l2d.objects(), &Object::is<Follower>);
    const auto newest = [](Desk& desk) { return std::get<Follower>(desk.scene().objects().back().part); };
    Desk desk(walker);
    desk.editor().selection.set({target_of(original)});
    const Scene fragment = clipped(desk);
    paste_parts(desk.editor(), fragment);
    BOOST_TEST(newest(desk).source == original.as<Follower>()->source);
    CHECK_NEAR(newest(desk).offset - original.as<Follower>()->offset,
               desk.scene().position(Id(newest(desk).target)) - walker.l2d.position(target_of(original)), 1e-12);

    Desk other(Project{load_template("jansen").mechanism, {}, Mode::l2d});
    paste_parts(other.editor(), fragment);
    BOOST_TEST(newest(other).source == 0);
    Desk mechanism;
    paste_parts(mechanism.editor(), fragment);
    BOOST_TEST((mechanism.count<Follower>() == 0 && mechanism.count<Joint>() == 1));
}

BOOST_AUTO_TEST_CASE(cutting_a_bone_and_pasting_it_leaves_one_of_each_picture) {
    Desk desk(badged_body());
    desk.select("Bone");
    const Scene fragment = clipped(desk);
    remove_copied(desk.editor());
    paste_parts(desk.editor(), fragment);
    BOOST_TEST(pile_of(desk.scene()) == "Body,Badge,");
}

BOOST_AUTO_TEST_CASE(a_template_keeps_the_drawing_under_it_and_replaces_another_template) {
    Project project = badged_body();
    project.l2d.add(Picture{.image = patch_image(2, 2, rgb(0)), .offset = {0.01, 0}}, "Sketch");
    pose_bone(project.l2d, named(project.l2d, "Bone"), 1);
    Desk desk(project);
    for (const char* name : {"humanoid", "puppet", "chain"}) {
        desk.front().use_template(load_template(name));
        BOOST_TEST(pile_of(desk.scene()).starts_with("Body,Badge,Sketch,"), name);
        BOOST_TEST(desk.scene().objects().size() == load_template(name).l2d.objects().size() + 3);
        CHECK_NEAR(centre_of(desk, "Badge"), (Vec2{0, 0.025}), 1e-12);
    }

    Scene traced = load_template("gear-pair").mechanism;
    traced.add(Picture{.image = patch_image(2, 2, rgb(0))}, "Photo");
    std::ranges::find_if(traced.objects(), &Object::is<Gear>)->locked = true;
    Desk mechanism(traced);
    mechanism.front().use_template(load_template("fourbar"));
    BOOST_TEST((pile_of(mechanism.scene()) == "Photo," && mechanism.count<Gear>() == 1));
    const auto order = in_layer_order(mechanism.scene());
    BOOST_TEST((std::ranges::find_if(order, &Object::is<Picture>) < std::ranges::find_if(order, &Object::is<Link>)));
}

BOOST_AUTO_TEST_CASE(a_copied_figure_moves_in_a_clip_as_its_original_does) {
    Project project = badged_body();
    project.l2d.add(Clip{.tracks = {{{named(project.l2d, "Bone")}, {{0, 0}, {1, pi / 2}}}}});
    Desk desk(project);
    desk.run(Action::select_all);
    desk.run(Action::duplicate);
    desk.show_timeline(true);
    desk.editor().seek(1);
    CHECK_NEAR(desk.editor().shown().position(named(desk.scene(), "Top 2")), (desk.place("Root 2") + Vec2{-0.05, 0}),
               1e-12);
}

BOOST_AUTO_TEST_SUITE_END()
