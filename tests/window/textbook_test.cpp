// The textbook problems, through the real window.
#include "tests/support/checks.h"
#include "tests/support/window_driver.h"

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_CASE(typed_poses_and_a_typed_swing_become_linkages) {
    Window window;
    const auto choose_first_card = [&] {
        Window::wait(100);
        window.settle();
        Window::wait(100);
        window.click("card 1");
    };
    window.frame().run(Action::design_for_poses);
    Window::wait(200);
    window.click("add pose");
    window.click("add pose");
    window.type_into("pose 1 x", "-12.5");
    choose_first_card();
    CHECK_NEAR(window.scene().position(named(window.scene(), "Body tail")), (Vec2{-0.0125, 0}), 1e-9);

    window.click("Function tab");
    Window::wait(200);
    BOOST_TEST(window.control("function plot").IsShownOnScreen());
    window.click("Crank-rocker tab");
    Window::wait(200);
    window.type_into("rocker", "64");
    const size_t before = window.scene().objects().size();
    choose_first_card();
    BOOST_TEST(std::ranges::count_if(window.scene().objects().subspan(before), [](const Object& object) {
                   return object.is<Link>() && gap(object.as<Link>()->length, 0.064) < 1e-12;
               }) == 1);
    window.click("close textbook");
    BOOST_TEST(!window.frame().front().dock());
}
