// Every way to change a locked part, and what still goes on around one.
#include "tests/support/checks.h"
#include "tests/support/pages.h"

#include "doc/format/templates.h"
#include "model/edit/reshaping.h"
#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

namespace {

void lock(Desk& desk, std::string_view name) {
    desk.select(name);
    desk.run(Action::locked);
}

} // namespace

BOOST_AUTO_TEST_SUITE(locks)

BOOST_AUTO_TEST_CASE(no_field_or_action_changes_a_locked_object_of_any_kind) {
    for (const char* name : {"puppet", "rack-pinion", "hover"}) {
        Scene scene = load_template(name).scene(load_template(name).mode);
        for (Object& object : scene.objects())
            object.locked = true;
        std::set<size_t> kinds;
        for (const Object& object : scene.objects()) {
            if (!kinds.insert(object.part.index()).second)
                continue;
            BOOST_TEST_INFO_SCOPE(name << ": " << object.name);
            Desk desk(scene, load_template(name).mode);
            desk.select(object.name);
            for (const std::string& key : keys_on(properties_of(desk))) {
                const FormField field = field_on(properties_of(desk), key);
                BOOST_TEST(!field.is_editable, key);
            }
            CHECK_CONTAINS(error_of([&] { type_in(desk, "name", std::string("Other")); }), "is locked");
            for (const Action action :
                 {Action::remove, Action::trace, Action::hold, Action::fix, Action::pin, Action::split,
                  Action::set_root, Action::bind_nearest, Action::send_to_back, Action::bring_forward})
                if (desk.offers(action) && desk.enabled(action))
                    desk.run(action);
            BOOST_TEST((desk.scene() == scene));
            desk.run(Action::visible);
            desk.run(Action::locked);
            type_in(desk, "name", std::string("Other"));
            BOOST_TEST((desk.scene().object(object.id).name == "Other" && !desk.scene().object(object.id).visible));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_locked_link_keeps_its_joints_and_length_but_moves_with_the_mechanism) {
    Desk desk(FourBar{0.04, 0.01, 0.035, 0.03}.scene(1, 2));
    lock(desk, "coupler");
    const Scene before = desk.scene();
    desk.select("B");
    desk.run(Action::remove);
    CHECK_CONTAINS(desk.last_message, "coupler is locked");
    CHECK_CONTAINS(error_of([&] { type_in(desk, "y", 0.02); }), "coupler is locked");
    desk.use("reshape");
    desk.drag(desk.place("B"), {0.05, 0.05});
    BOOST_TEST((desk.scene() == before));

    desk.use("select");
    desk.drag(desk.place("A"), {-0.01, 0});
    CHECK_NEAR(desk.place("A"), (Vec2{-0.01, 0}), 1e-9);
    desk.select("crank");
    type_in(desk, "length", 0.012);
    BOOST_TEST(desk.part<Link>("crank").length == 0.012);
    lock(desk, "rocker");
    desk.select("Q");
    CHECK_CONTAINS(error_of([&] { type_in(desk, "x", 0.041); }), "rocker is locked");
    BOOST_TEST(desk.editor().edit("Scale", [](Scene& scene) { scale_scene(scene, 2); }));
}

BOOST_AUTO_TEST_CASE(a_locked_picture_goes_with_its_bone_and_is_not_dragged_or_replaced) {
    Desk desk(load_template("puppet"));
    const Id eyes = named(desk.scene(), "Eyes");
    lock(desk, "Eyes");
    const Picture before = desk.part<Picture>("Eyes");
    BOOST_TEST(!desk.editor().edit("Replace", [&](Scene& scene) {
        scene.get<Picture>(eyes)->image = Image({"other", "png", 1, 1});
    }));
    BOOST_TEST(!desk.editor().edit("Move", [&](Scene& scene) { scene.get<Picture>(eyes)->offset.x += 0.01; }));
    desk.editor().selection.set({before.target});
    type_in(desk, "bend", 0.2);
    CHECK_NEAR(number_on(desk, "bend"), 0.2, 1e-12);
    BOOST_TEST((desk.part<Picture>("Eyes") == before));
}

BOOST_AUTO_TEST_SUITE_END()
