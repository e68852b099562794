// What the kinds of part tell an inspector and a plot, with no window.
#include "tests/support/checks.h"

#include "model/analysis/columns.h"
#include "model/edit/bones.h"
#include "model/edit/fields.h"
#include "model/edit/values.h"
#include "model/scene/part_kinds.h"

using namespace mw;
using namespace mw::test;

namespace {

std::string keys_of(const std::vector<Field>& fields) {
    std::string keys;
    for (const Field& field : fields)
        keys += (keys.empty() ? "" : " ") + std::string(field.info.key);
    return keys;
}

Field field_called(const Scene& scene, Id object, std::string_view key, Mode mode = Mode::mechanism) {
    for (const Field& field : fields_of(scene, object, mode))
        if (field.info.key == key)
            return field;
    throw std::logic_error("there is no field " + std::string(key));
}

} // namespace

BOOST_AUTO_TEST_SUITE(fields)

BOOST_AUTO_TEST_CASE(a_driver_that_turns_has_an_angle_that_moves_the_mechanism) {
    const FourBar linkage;
    Scene scene = linkage.scene(0.5, 1);
    const Id motor = named(scene, "motor");
    BOOST_TEST(keys_of(fields_of(scene, motor, Mode::mechanism)) ==
               "name position enabled profile speed at-limit relative-to");
    BOOST_TEST(field_called(scene, motor, "relative-to").info.none_label == std::string("The ground"));
    const Field position = field_called(scene, motor, "position");
    BOOST_TEST((position.moves && position.info.quantity == Quantity::angle));
    CHECK_NEAR(std::get<double>(*position.get(scene)), 0.5, 1e-12);
    position.set(scene, 2.0);
    CHECK_NEAR(scene.position(named(scene, "B")), linkage.rocker_tip(2), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_slider_borrows_its_joints_mass_and_shows_a_linear_driver) {
    Scene scene = SliderCrank().scene(0, 1);
    const Id slider = named(scene, "slider");
    BOOST_TEST(keys_of(fields_of(scene, slider, Mode::mechanism)) == "name colour sleeve stops friction mass");
    field_called(scene, slider, "mass").set(scene, 0.25);
    BOOST_TEST(scene.get<Joint>(named(scene, "B"))->mass == 0.25);

    const Id force = scene.add(Force{slider});
    const Id driver = scene.add(Driver{.target = slider});
    scene.add(Force{slider});
    BOOST_TEST(keys_of(fields_of(scene, driver, Mode::mechanism)) == "name position enabled profile speed at-limit");
    const std::vector<Attachment> attached = attachments_of(scene, slider, Mode::mechanism);
    BOOST_REQUIRE(attached.size() == 2U);
    BOOST_TEST((attached[0].id == driver && attached[1].id == force));
    BOOST_REQUIRE(keys_of(attached[0].fields) == "speed position");
    BOOST_TEST((attached[0].fields[0].info.quantity == Quantity::linear_speed));
    BOOST_TEST(attached[0].fields[0].info.reach.high == 8 * pi * scene.settings.part_size);
    BOOST_TEST(keys_of(attached[1].fields) == "magnitude direction working-stroke");
    BOOST_TEST(attached[1].remove_label == std::string("Remove force"));
}

BOOST_AUTO_TEST_CASE(only_a_free_joint_of_a_mechanism_moves_as_it_plays) {
    Scene scene = FourBar().scene(0, 1);
    BOOST_TEST(field_called(scene, named(scene, "A"), "x").moves);
    BOOST_TEST(!field_called(scene, named(scene, "A"), "mass").moves);
    BOOST_TEST(!field_called(scene, named(scene, "A"), "x", Mode::l2d).moves);
    BOOST_TEST(!field_called(scene, named(scene, "O"), "x").moves);
}

BOOST_AUTO_TEST_CASE(a_field_outlives_its_owner_harmlessly) {
    Scene scene = FourBar().scene(0, 1);
    const Field length = field_called(scene, named(scene, "crank"), "length");
    Scene empty;
    length.set(empty, 2.0);
    BOOST_TEST((!length.get(empty) && empty == Scene()));
}

BOOST_AUTO_TEST_CASE(a_bone_bends_and_its_follower_differs_from_a_joints) {
    Scene scene;
    const Ref<Bone> bone = add_bone(scene, scene.add(Joint{{}, true}), {1, 0});
    BOOST_TEST(keys_of(fields_of(scene, bone, Mode::l2d)) ==
               "name colour bend length limits springy shift-x shift-y scale-x scale-y");
    field_called(scene, bone, "bend", Mode::l2d).set(scene, pi / 2);
    CHECK_NEAR(scene.position(scene[bone].b), (Vec2{0, 1}), 1e-12);

    scene.add(Follower{bone});
    scene.add(Follower{scene[bone].b});
    BOOST_TEST(keys_of(attachments_of(scene, bone, Mode::l2d).at(0).fields) == "enabled ratio angle");
    BOOST_TEST(keys_of(attachments_of(scene, scene[bone].b, Mode::l2d).at(0).fields) == "enabled scale x y level");
}

BOOST_AUTO_TEST_CASE(the_likely_output_slides_or_is_traced_or_is_the_last_part_not_driven) {
    const Scene engine = SliderCrank().scene(0, 1);
    BOOST_TEST((likely_output(engine) == named(engine, "slider")));
    Scene scene = FourBar().scene(0, 1);
    BOOST_TEST((likely_output(scene) == named(scene, "rocker")));
    scene.get<Driver>(named(scene, "motor"))->target = named(scene, "rocker");
    BOOST_TEST((likely_output(scene) == named(scene, "coupler")));
    scene.get<Joint>(named(scene, "A"))->traced = true;
    BOOST_TEST((likely_output(scene) == named(scene, "A")));
}

BOOST_AUTO_TEST_CASE(no_kind_has_two_properties_with_one_key) {
    for (const PartKind& kind : part_kinds()) {
        const Object object{.part = kind.prototype};
        for (const Property<Object>& property : kind.properties)
            BOOST_TEST(find_property(object, property.key) == &property, kind.identity.key << " " << property.key);
    }
}

BOOST_AUTO_TEST_SUITE_END()
