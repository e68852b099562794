// Values whose copies share something behind the scenes, used on several threads at once.
#include "model/core/formula.h"
#include "tests/support/checks.h"
#include "tests/support/threads.h"

namespace mw::test {

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(a_formula_and_its_copies_answer_each_thread_for_its_own_time) {
    const Formula shared("t * t + 3 * t");
    const auto wrong_answers = on_threads([&](int thread) {
        const Formula own = thread % 2 == 0 ? shared : Formula("t * t + 3 * t");
        int wrong = 0;
        for (int i = 0; i < 50'000; ++i) {
            const double t = i * thread_count + thread; // whole numbers, so that every product is exact
            wrong += static_cast<int>(shared(t) != t * t + 3 * t) + static_cast<int>(own(t) != t * t + 3 * t);
        }
        return wrong;
    });
    BOOST_TEST(wrong_answers == std::vector<int>(thread_count, 0));
}

BOOST_AUTO_TEST_CASE(copies_of_a_simulation_run_alike_on_any_thread) {
    Scene scene = FourBar().scene(0, 1);
    *scene.get<Driver>(named(scene, "motor")) = {
        .target = named(scene, "crank"), .profile = Profile::formula, .formula = "2 * t"};
    Builder make{scene};
    const JointRef bob = make.joint({5, -1});
    const Ref<Link> arm = make.link(named(scene, "B"), bob);
    make.add(Force{.target = bob, .formula_x = "sin(3 * t)"});
    make.add(Torque{.target = arm, .formula = "cos(t)"});
    make.add(Spring{.a = named(scene, "Q"), .b = bob, .rest_length = 1, .damping = 0.1});

    Simulation original(make.scene);
    original.step();
    const auto poses = on_threads([&](int) {
        Simulation copy = original;
        copy.run_to(0.5);
        return copy.pose();
    });
    original.run_to(0.5);
    CHECK_NEAR(angle(original, "crank"), 0.25, 1e-9);
    BOOST_CHECK(poses == std::vector<Pose>(thread_count, original.pose()));
}

BOOST_AUTO_TEST_CASE(copies_in_closed_form_may_all_be_the_first_to_need_the_matrix) {
    Simulation original(FourBar{4, 1, 4, 1}.scene(pi - 0.5, 2)); // a parallelogram, soon to be flat
    original.step();
    const auto poses = on_threads([&](int) {
        Simulation copy = original;
        copy.run_to(0.5);
        return copy.pose();
    });
    original.run_to(0.5);
    CHECK_NEAR(angle(original, "rocker"), pi + 0.5, 1e-9);
    BOOST_CHECK(poses == std::vector<Pose>(thread_count, original.pose()));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace mw::test
