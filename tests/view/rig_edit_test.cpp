// Edits to a figure's rig, made at rest, in a pose, in a clip and under a script.
#include "tests/support/checks.h"
#include "tests/support/images.h"
#include "tests/support/pages.h"

#include "doc/format/templates.h"
#include "model/edit/bones.h"
#include "model/edit/pictures.h"
#include "model/edit/structure.h"
#include "model/edit/values.h"
#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

namespace {

enum class Posed { by_hand, by_clip, by_script };
constexpr std::array every_posing{Posed::by_hand, Posed::by_clip, Posed::by_script};

/// Three bones of 40 mm along x from the root A through B and C to D, with a picture over the middle of each.
Scene resting_arm() {
    Scene scene;
    JointRef joint = scene.add(Joint{{}, true});
    for (const std::string name : {"upper", "lower", "hand"}) {
        const Ref<Bone> bone = add_bone(scene, joint, scene.position(joint) + Vec2{0.04, 0});
        scene.object(bone).name = name;
        scene.add(Picture{.target = Id(bone), .image = patch_image(4, 2, rgb(0)), .offset = {0.02, 0}, .width = 0.04},
                  name + " skin");
        joint = scene[bone].b;
    }
    return scene;
}

/// The lower bone stands upright, in one way or another.
Scene bent_arm(Posed how) {
    Scene scene = resting_arm();
    const Id lower = named(scene, "lower");
    if (how == Posed::by_hand)
        pose_bone(scene, lower, pi / 2);
    else if (how == Posed::by_clip)
        scene.add(Clip{.tracks = {{{lower}, {{0, pi / 2}}}}});
    else
        scene.script = {
            {0, 0, {{BlockKind::when_run}, {.kind = BlockKind::turn_bone, .target = lower, .first = pi / 2}}}};
    return scene;
}

struct BentArm : Desk {
    explicit BentArm(Posed how) : Desk(bent_arm(how), Mode::l2d) {
        show_timeline(how == Posed::by_clip);
        editor().seek(1.5);
        CHECK_NEAR(editor().shown().position(named(scene(), "D")), (Vec2{0.04, 0.08}), 1e-12);
    }

    Scene resting() const {
        Scene copy = scene();
        reset_pose(copy);
        return copy;
    }
};

Vec2 top_left(const Scene& scene, std::string_view picture) {
    return corners_of(scene, *scene.get<Picture>(named(scene, picture)))[0];
}

} // namespace

BOOST_AUTO_TEST_SUITE(rig_edits)

BOOST_AUTO_TEST_CASE(binding_again_in_a_pose_leaves_the_picture_where_it_is_at_rest) {
    for (const Posed how : {Posed::by_hand, Posed::by_script}) { // the tool leaves a clip
        BOOST_TEST_INFO_SCOPE("posed " << static_cast<int>(how));
        BentArm desk(how);
        const auto is_bound_in_place = [&](const char* bone) {
            CHECK_NEAR(top_left(desk.resting(), "hand skin"), (Vec2{0.08, 0.01}), 1e-12);
            return desk.part<Picture>("hand skin").target == (*bone != '\0' ? named(desk.scene(), bone) : Id{});
        };
        desk.use("bind");
        desk.click({0.048, 0.06});
        desk.click({0.02, 0});
        BOOST_TEST(is_bound_in_place("upper"));
        desk.run(Action::bind_nearest);
        BOOST_TEST(is_bound_in_place("hand"));
        type_in(desk, "turns", false);
        BOOST_TEST(is_bound_in_place("hand"));
        type_in(desk, "target", 0);
        BOOST_TEST(is_bound_in_place(""));
        desk.run(Action::bind_nearest);
        BOOST_TEST(is_bound_in_place("hand"));
    }
}

BOOST_AUTO_TEST_CASE(a_loose_picture_on_a_posed_bone_stays_and_a_new_one_is_fitted_at_rest) {
    Scene scene = bent_arm(Posed::by_hand);
    const Image square = patch_image(2, 2, rgb(0));
    const auto ring = scene.add(Picture{.image = square, .offset = {0.04, 0.06}, .width = 0.01}, "ring");
    rebind(scene, ring, named(scene, "hand"));
    CHECK_NEAR(top_left(scene, "ring"), (Vec2{0.035, 0.065}), 1e-12);
    const Id added =
        add_pictures(scene, std::array{NamedImage{"glove", square}}, named(scene, "hand"), {}, Mode::l2d)[0];
    CHECK_NEAR(scene.get<Picture>(added)->angle, 0.0, 1e-12);
}

BOOST_AUTO_TEST_CASE(what_a_clip_or_script_shows_does_not_become_the_pose) {
    const std::array<std::function<void(Desk&)>, 4> edits{
        [](Desk& desk) {
            desk.use("bone");
            desk.click({0, 0});
            desk.click({-0.03, 0});
        },
        [](Desk& desk) {
            desk.editor().edit("Length",
                               [](Scene& now) { set_property(now, named(now, "upper"), "length", 0.04 + 1e-7); });
        },
        [](Desk& desk) {
            desk.select("hand");
            desk.run(Action::duplicate);
        },
        [](Desk& desk) {
            desk.select("lower");
            desk.run(Action::mirror_limb);
        }};
    for (const Posed how : {Posed::by_clip, Posed::by_script}) {
        for (const auto& edit : edits) {
            BOOST_TEST_INFO_SCOPE("posed " << static_cast<int>(how) << ", edit " << &edit - edits.data());
            BentArm desk(how);
            edit(desk);
            BOOST_TEST(desk.steps() == 1U);
            for (const Object& object : desk.scene().objects())
                if (const auto* joint = object.as<Joint>(); joint != nullptr && !object.name.ends_with(" 2"))
                    CHECK_NEAR(joint->position.y, 0.0, 1e-6);
            for (const Object& object : desk.scene().objects())
                if (is_bone(object))
                    CHECK_NEAR(bend_of(desk.scene(), object.id), 0.0, 1e-9);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_limb_that_is_mirrored_or_copied_in_a_pose_has_the_rest_of_its_original) {
    BentArm desk(Posed::by_hand);
    desk.select("hand");
    desk.run(Action::duplicate);
    CHECK_NEAR(frame_of(desk.resting(), named(desk.scene(), "hand 2")).angle, 0.0, 1e-12);

    Scene scene = load_template("humanoid").l2d;
    const Vec2 finger = scene.position(named(scene, "LF"));
    for (const char* bone : {"Left shoulder", "Left forearm"})
        if (const Object* found = scene.find_named(bone))
            pose_bone(scene, found->id, 0.3);
    mirror_limb(scene, named(scene, "Left upper arm"));
    reset_pose(scene);
    CHECK_NEAR(scene.position(named(scene, "LF 2")), (Vec2{-finger.x, finger.y}), 1e-12);
}

BOOST_AUTO_TEST_CASE(a_deleted_bone_leaves_its_pictures_and_children_as_they_rest_and_in_the_figure) {
    for (const Posed how : every_posing) {
        BOOST_TEST_INFO_SCOPE("posed " << static_cast<int>(how));
        BentArm desk(how);
        const Scene before = resting_arm();
        desk.select("lower");
        desk.run(Action::remove);
        BOOST_TEST((desk.count<Bone>() == 2 && !desk.part<Picture>("lower skin").target));
        for (const char* picture : {"lower skin", "hand skin"})
            CHECK_NEAR(top_left(desk.scene(), picture), top_left(before, picture), 1e-12);
        CHECK_NEAR(frame_of(desk.resting(), named(before, "hand")).angle, 0.0, 1e-12);
        Scene turned = desk.scene();
        pose_bone(turned, named(before, "upper"), 1);
        CHECK_NEAR(turned.position(named(before, "D")), rotated(before.position(named(before, "D")), 1), 1e-12);
    }
}

BOOST_AUTO_TEST_CASE(whichever_bone_or_joint_is_deleted_the_figure_stays_one_and_looks_the_same) {
    const Scene puppet = load_template("puppet").l2d;
    for (const Object& doomed : puppet.objects()) {
        if (!doomed.is<Bone, Joint>())
            continue;
        BOOST_TEST_INFO_SCOPE(doomed.name);
        Scene scene = puppet;
        remove_objects(scene, std::array{doomed.id});
        for (const Object& object : puppet.objects())
            if (object.is<Picture>())
                CHECK_NEAR(top_left(scene, object.name), top_left(puppet, object.name), 1e-12);
        const Rig rig(scene);
        for (const RiggedBone& bone : rig.bones())
            BOOST_TEST((bone.parent || bone.start == scene.index_of(root_of(scene))));
    }
}

BOOST_AUTO_TEST_CASE(a_picture_outlives_any_part_of_a_mechanism) {
    for (const char* name : {"fourbar", "rack-pinion", "slider-crank"}) {
        const Scene mechanism = load_template(name).mechanism;
        for (const Object& part : mechanism.objects()) {
            if (!part.has(Trait::placed))
                continue;
            Scene scene = mechanism;
            scene.add(Picture{.target = part.id, .image = patch_image(4, 2, rgb(0)), .offset = {0.01, 0.02}}, "skin");
            const Vec2 corner = top_left(scene, "skin");
            remove_objects(scene, std::array{Id(joints_of(part)[0])});
            CHECK_NEAR(top_left(scene, "skin"), corner, 1e-12);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
