// Seeded sequences of random gestures and edits.
#include "tests/support/checks.h"
#include "tests/support/desk.h"

#include "doc/format/templates.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/edit/values.h"
#include "model/scene/part_kinds.h"
#include "view/draw/sizes.h"

using namespace mw;
using namespace mw::test;

namespace {

class Monkey {
public:
    Monkey(Desk& desk, unsigned seed) : desk_(desk), random_(seed) {}

    void act() {
        desk_.editor().toolbox.leave(); // the pointer goes to a sidebar, and its preview with it
        const size_t choice = random_.below(10);
        if (choice < 6)
            use_a_tool();
        else if (choice < 8)
            run_an_action();
        else
            change_a_property();
    }

private:
    const Object* some_object() {
        const auto objects = desk_.editor().shown().objects();
        return objects.empty() ? nullptr : &objects[random_.below(objects.size())];
    }

    Vec2 some_place() {
        const Object* object = some_object();
        return object != nullptr && random_.below(3) > 0 ? middle_of(desk_.editor().shown(), *object)
                                                         : random_.point(0.12);
    }

    void use_a_tool() {
        const auto tools = desk_.editor().toolbox.tools();
        desk_.editor().toolbox.take(tools[random_.below(tools.size())]);
        if (random_.below(2) == 0) {
            const Vec2 from = some_place();
            desk_.drag(from, some_place());
        } else {
            for (size_t i = random_.below(4); i < 4; ++i)
                desk_.click(some_place());
        }
        desk_.editor().toolbox.finish();
    }

    void run_an_action() {
        if (const Object* object = some_object(); object != nullptr && random_.below(4) > 0)
            desk_.editor().selection.set({object->id});
        const auto action = std::next(desk_.view_behaviours().begin(),
                                      static_cast<std::ptrdiff_t>(random_.below(desk_.view_behaviours().size())))
                                ->first;
        desk_.run(random_.below(5) == 0 ? Action::remove : random_.below(5) == 0 ? Action::split : action);
        desk_.editor().playback.elapse(0.05);
    }

    void change_a_property() {
        const Object* object = some_object();
        if (object == nullptr)
            return;
        const auto& properties = kind_of(object->part).properties;
        const auto& property = properties[random_.below(properties.size())];
        if (*property.label == '\0')
            return;
        const double scale = property.quantity == Quantity::length ? desk_.scene().settings.part_size : 1;
        const double number = random_.between(property.reach.low, property.reach.high) * scale;
        Value value = property.get(*object);
        if (property.type == ValueType::number)
            value = number;
        if (property.type == ValueType::integer)
            value = static_cast<int>(number);
        if (property.type == ValueType::flag)
            value = !std::get<bool>(value);
        if (property.type == ValueType::choice)
            value = static_cast<int>(random_.below(property.choices.size()));
        if (property.type == ValueType::reference)
            value = some_object()->id;
        desk_.editor().edit("Set",
                            [&, id = object->id](Scene& scene) { set_property(scene, id, property.key, value); });
    }

    Desk& desk_;
    Random random_;
};

} // namespace

BOOST_AUTO_TEST_CASE(random_edits_stay_valid_reopen_equal_and_undo_to_the_start) {
    size_t steps = 0;
    for (unsigned seed = 0; seed < 2 * templates().size(); ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Template& start = templates()[seed % templates().size()];
        Desk desk(load_template(start.name));
        const Project before = desk.document.project();
        Monkey monkey(desk, seed);
        for (int i = 0; i < 40; ++i) {
            desk.show_timeline(seed >= templates().size() && i % 20 > 2);
            monkey.act();
            BOOST_TEST_REQUIRE(!find_flaw(desk.scene()));
            BOOST_TEST((desk.editor().scene() == desk.scene()));
            BOOST_TEST(desk.front().draw().pixel > 0);
        }
        const Project after = desk.document.project();
        for (const Format format : {Format::mechdoc, Format::xml, Format::json})
            BOOST_TEST((read_project(project_bytes(after, format), Mode::mechanism).project == after));
        while (desk.undo())
            ++steps;
        BOOST_TEST((desk.document.project() == before));
        BOOST_TEST(!desk.document.IsModified());
        while (desk.redo()) {
        }
        BOOST_TEST((desk.document.project() == after));
    }
    BOOST_TEST(steps > 20 * templates().size());
}
