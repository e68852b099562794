// Traces between frames, and how far sliders travel.
#include "model/sim/guide_travels.h"
#include "model/sim/player.h"
#include "tests/support/checks.h"

namespace mw::test {

BOOST_AUTO_TEST_SUITE(tracing)

BOOST_AUTO_TEST_CASE(a_trace_is_smooth_and_ends_at_its_pen_at_any_speed) {
    for (const double crank_speed : {2.0, 25.0, 300.0})
        for (const double playback_speed : {0.01, 0.3, 1.3, 4.0}) {
            BOOST_TEST_INFO_SCOPE(crank_speed << " rad/s at " << playback_speed);
            Scene scene = FourBar().scene(0, crank_speed);
            const JointRef pin = named(scene, "A");
            scene[pin].traced = true;
            Player player(scene);
            player.playing = true;
            player.speed = playback_speed;
            for (int frame = 0; frame < 4; ++frame)
                player.elapse(0.017);
            BOOST_TEST(player.time() > 0);

            const auto& path = player.shown_traces().paths().at(pin);
            double turned_by = 0;
            double widest = 0;
            for (size_t i = 1; i < path.size(); ++i) {
                const double step = std::atan2(cross(path[i - 1], path[i]), dot(path[i - 1], path[i]));
                turned_by += step;
                widest = larger(widest, std::abs(step));
            }
            BOOST_CHECK_LE(widest, radians(3));
            const double unseen = scene.settings.part_size / 50; // a shorter step adds no point
            CHECK_NEAR(turned_by, crank_speed * player.time(), unseen);
            CHECK_NEAR(path.back(), polar(1, crank_speed * player.time()), unseen);
        }
}

BOOST_AUTO_TEST_CASE(tracing_does_not_change_a_free_motion) {
    Builder make;
    make.scene.settings.gravity = {0, -9.81};
    const JointRef elbow = make.joint({0.05, 0});
    const JointRef tip = make.joint({0.1, 0}, "tip");
    make.link(make.pivot({}), elbow);
    make.link(elbow, tip);
    make.scene[tip].traced = true;
    Simulation plain(make.scene);
    Simulation traced(make.scene);
    Traces traces;
    for (int frame = 0; frame < 30; ++frame) {
        plain.step();
        traces.step(traced);
    }
    BOOST_TEST(traces.paths().at(tip).size() > 30U);
    BOOST_TEST((position(traced, "tip") == position(plain, "tip")));
}

BOOST_AUTO_TEST_CASE(a_slider_travels_between_its_dead_centres) {
    const Scene scene = SliderCrank{1, 3, 0.5}.scene(1, 2);
    const Range travel = guide_travels(scene).at(named(scene, "slider"));
    // The poses are sampled, which may miss a dead centre by a little.
    CHECK_NEAR(travel.low, std::sqrt(2 * 2 - 0.25), 0.005);
    CHECK_NEAR(travel.high, std::sqrt(4 * 4 - 0.25), 0.005);
}

BOOST_AUTO_TEST_CASE(a_slider_that_runs_off_has_no_travel) {
    Builder make;
    const Ref<Guide> guide = make.add(Guide{make.pivot({}), make.pivot({1, 0})});
    make.drive(make.add(Slider{make.joint({0.5, 0}), guide}), 10);
    BOOST_TEST(guide_travels(make.scene).empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace mw::test
