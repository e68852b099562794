// The pages of the sidebars and the tree of parts, without a window.
#include "tests/support/checks.h"
#include "tests/support/pages.h"

#include "doc/format/templates.h"

using namespace mw;
using namespace mw::test;

namespace {

/// Each as "parent/name", in the order of the entries.
std::vector<std::string> tree_of(Desk& desk, std::string_view search = {}) {
    const std::vector<TreeEntry> entries = list_objects(desk.scene(), desk.front().branches(), search);
    const auto name_of = [&](const TreeEntry& entry) {
        return entry.object ? desk.scene().object(entry.object).name : entry.branch->title;
    };
    std::vector<std::string> names(entries.size());
    std::ranges::transform(entries, names.begin(), [&](const TreeEntry& entry) {
        return (entry.parent ? name_of(entries.at(*entry.parent)) + "/" : "") + name_of(entry);
    });
    return names;
}

using Words = std::vector<std::string>;

} // namespace

BOOST_AUTO_TEST_SUITE(pages)

BOOST_AUTO_TEST_CASE(several_objects_show_what_they_share_and_change_together) {
    Desk desk(FourBar().scene(1, 2));
    const Id crank = named(desk.scene(), "crank");
    const Id rocker = named(desk.scene(), "rocker");
    desk.editor().selection.set({crank, rocker});
    BOOST_TEST(keys_on(properties_of(desk)) == (Words{"colour", "length", "mass", "uniform"}));
    BOOST_TEST(!field_on(properties_of(desk), "length").get());
    BOOST_TEST((field_on(properties_of(desk), "uniform").get() == Value(true)));

    const FormField length = field_on(properties_of(desk), "length");
    length.attempt(2.5);
    length.attempt(2.0);
    length.finish();
    BOOST_TEST((desk.part<Link>("crank").length == 2 && desk.part<Link>("rocker").length == 2));
    BOOST_TEST((desk.steps() == 1U && length.get() == Value(2.0)));

    // A joint's mass is another property than a link's.
    desk.editor().selection.set({crank, named(desk.scene(), "B")});
    BOOST_TEST(keys_on(properties_of(desk)) == Words{"colour"});
}

BOOST_AUTO_TEST_CASE(a_value_that_one_of_several_refuses_changes_none) {
    Desk desk(FourBar().scene(1, 2));
    const Scene before = desk.scene();
    desk.editor().selection.set({named(before, "crank"), named(before, "coupler"), named(before, "rocker")});
    const FormField length = field_on(properties_of(desk), "length");
    BOOST_CHECK_THROW(length.attempt(1.0), Error); // three links of 1 cannot span 4
    length.finish();
    BOOST_TEST((desk.scene() == before && desk.steps() == 0U));
}

BOOST_AUTO_TEST_CASE(a_reference_is_a_choice_among_what_it_may_name) {
    Desk desk(FourBar().scene(1, 2));
    desk.select("motor");
    const FormField field = field_on(properties_of(desk), "relative-to");
    BOOST_TEST(field.choices == (Words{"The ground", "crank", "coupler", "rocker"}));
    field.attempt(2);
    field.finish();
    BOOST_TEST((desk.part<Driver>("motor").relative_to == named(desk.scene(), "coupler") && field.get() == Value(2)));
}

BOOST_AUTO_TEST_CASE(every_object_of_every_template_has_a_page_whose_values_can_be_read) {
    size_t fields = 0;
    for (const Template& entry : templates()) {
        Desk desk(load_template(entry.name));
        for (const Object& object : desk.scene().objects()) {
            BOOST_TEST_INFO_SCOPE(entry.name << ": " << object.name);
            desk.editor().selection.set({object.id});
            const Page page = properties_of(desk);
            BOOST_TEST((field_on(page, "name").get() == Value(object.name)));
            for (const std::string& key : keys_on(page))
                fields += field_on(page, key).get() ? 1 : throw std::logic_error(key + " has no value");
        }
    }
    BOOST_TEST(fields > 1000U);
}

BOOST_AUTO_TEST_CASE(the_tree_goes_from_front_to_back_and_is_searched_by_name_or_kind) {
    Desk desk(FourBar().scene(1, 2));
    const std::string joints = "Joints and meshes";
    BOOST_TEST(tree_of(desk) == (Words{"rocker", "coupler", "crank", joints, joints + "/B", joints + "/A",
                                       joints + "/Q", joints + "/O", "crank/motor"}));
    BOOST_TEST(tree_of(desk, " ER ") == (Words{"motor", "rocker", "coupler"})); // the motor is a driver
    BOOST_TEST(tree_of(desk, "gear").empty());

    desk.select("crank");
    desk.run(Action::bring_forward);
    BOOST_TEST(tree_of(desk, "link") == (Words{"rocker", "crank", "coupler"}));
    desk.run(Action::bring_to_front);
    BOOST_TEST(tree_of(desk, "r").at(0) == "crank");
    desk.select("rocker");
    desk.run(Action::send_backward);
    BOOST_TEST(tree_of(desk, "link") == (Words{"crank", "coupler", "rocker"}));
    desk.select("crank");
    desk.run(Action::send_to_back);
    BOOST_TEST(tree_of(desk, "link") == (Words{"coupler", "rocker", "crank"}));
}

BOOST_AUTO_TEST_CASE(each_view_offers_its_own_actions) {
    Desk mechanism(load_template("fourbar"));
    Desk figure(load_template("puppet"));
    for (const Action action : {Action::analysis, Action::apply_force, Action::split, Action::velocity_arrows})
        BOOST_TEST((mechanism.offers(action) && !figure.offers(action)), info_of(action).label);
    for (const Action action : {Action::timeline, Action::key, Action::set_root, Action::follow})
        BOOST_TEST((figure.offers(action) && !mechanism.offers(action)), info_of(action).label);
    for (Desk* desk : {&mechanism, &figure})
        for (const auto& [action, behaviour] : desk->view_behaviours())
            BOOST_TEST(static_cast<bool>(behaviour.checked) == info_of(action).is_switch, info_of(action).label);
}

BOOST_AUTO_TEST_SUITE_END()
