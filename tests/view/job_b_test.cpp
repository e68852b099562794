// A textbook problem, from an empty canvas to its answer: a shaper with a time ratio of 2, and 500 N against the ram on
// the cutting stroke only.
#include "tests/support/checks.h"
#include "tests/support/pages.h"

#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

namespace {

/// The lever's pivot is at the origin. A crank of half the pivots' distance swings it through 60°, so the strokes take
/// 240° and 120°. The links weigh nothing.
struct ShaperProblem {
    static constexpr double pivots = 0.1, crank = 0.05, lever = 0.3, rod = 0.1, guide = 0.28;
    static constexpr double speed = 2 * pi, ram_mass = 2, cut = 500;

    static Vec2 pin(double angle) { return Vec2{0, pivots} + polar(crank, angle); }
    static Vec2 tip(double angle) { return unit(pin(angle)) * lever; }
    static double ram(double angle) { return tip(angle).x + std::sqrt(rod * rod - std::pow(guide - tip(angle).y, 2)); }
    /// By virtual work. The slow stroke is to the left.
    static double torque(double angle) {
        constexpr double h = 1e-4;
        const double slope = (ram(angle + h) - ram(angle - h)) / (2 * h);
        const double bend = (ram(angle + h) - 2 * ram(angle) + ram(angle - h)) / (h * h);
        return (ram_mass * speed * speed * bend - (slope < 0 ? cut : 0)) * slope;
    }
};

void draw_shaper(Desk& desk) {
    using Shaper = ShaperProblem;
    const Vec2 ram{Shaper::ram(0), Shaper::guide};
    const auto add_link = [&](Vec2 from, Vec2 to, const char* name) {
        desk.use("link");
        desk.drag(from, to);
        type_in(desk, "name", std::string(name));
        type_in(desk, "mass", 0.0);
    };
    desk.use("pivot");
    desk.click({});
    desk.use("pivot");
    desk.click({0, Shaper::pivots});
    add_link({0, Shaper::pivots}, Shaper::pin(0), "Crank");
    // Beside the crank's pin at first, so that the sleeve has to bring the two together.
    add_link({}, polar(Shaper::lever, radians(80)), "Lever");
    add_link(polar(Shaper::lever, radians(80)), polar(Shaper::lever, radians(80)) + Vec2{Shaper::rod, 0}, "Rod");
    desk.use("guide");
    desk.drag({-0.2, Shaper::guide}, {0.4, Shaper::guide});
    desk.use("slider");
    desk.click(polar(0.2, radians(80)));
    desk.click(Shaper::pin(0));
    desk.use("slider");
    desk.click({-0.15, Shaper::guide});
    desk.click(desk.scene().position(desk.part<Link>("Rod").b));
    type_in(desk, "name", std::string("Ram"));
    type_in(desk, "mass", Shaper::ram_mass);

    desk.select("Crank");
    desk.run(Action::spin);
    desk.editor().set_playing(false);
    desk.select("Crank");
    type_in(desk, "speed", Shaper::speed);
    type_in(desk, "position", 0.0);
    CHECK_NEAR(desk.scene().position(desk.part<Slider>("Ram").joint), ram, 1e-9);
}

Column motor_torque(const Scene& scene) {
    const auto columns = columns_of(scene, attached_to<Driver>(scene, named(scene, "Crank")));
    return *std::ranges::find(columns, "torque", &Column::key);
}

/// For each degree of a turn.
std::vector<double> plotted_torques(Desk& desk) {
    const Sweep& sweep = desk.analysis().study()->sweep();
    BOOST_TEST_REQUIRE((sweep.is_cycle && sweep.samples.size() == 361U));
    std::vector<double> torques(360);
    std::transform(sweep.samples.begin(), sweep.samples.end() - 1, torques.begin(), motor_torque(desk.scene()).of);
    return torques;
}

} // namespace

BOOST_AUTO_TEST_SUITE(job_b)

BOOST_AUTO_TEST_CASE(a_shapers_peak_and_mean_torque_stay_while_its_pose_at_180_degrees_is_looked_at) {
    using Shaper = ShaperProblem;
    Desk desk;
    draw_shaper(desk);
    const auto& readouts = desk.analysis().study()->readouts();
    const auto of_ram = std::ranges::find(readouts, "Ram", &Readout::subject);
    BOOST_TEST_REQUIRE((of_ram != readouts.end()));
    BOOST_TEST(std::ranges::count(of_ram->lines, std::array<std::string, 2>{"Time ratio", "2"}) == 1);

    desk.select("Ram");
    desk.run(Action::apply_force);
    type_in(desk, "magnitude", Shaper::cut);
    type_in(desk, "working-stroke", true);
    CHECK_CONTAINS(words_on(desk), "That is the slower stroke."); // it starts out along the guide
    type_in(desk, "direction", pi / 2);
    CHECK_CONTAINS(words_on(desk), "it never acts");
    type_in(desk, "direction", pi);
    CHECK_CONTAINS(words_on(desk), "That is the quicker stroke.");
    command_on(desk, "Turn the load round");
    CHECK_CONTAINS(words_on(desk), "That is the slower stroke.");

    const std::vector<double> torques = plotted_torques(desk);
    double worst = 0;
    double mean = 0;
    for (size_t degree = 0; degree < torques.size(); ++degree) {
        worst = larger(worst, gap(torques[degree], Shaper::torque(radians(static_cast<double>(degree)))));
        mean += torques[degree] / 360;
    }
    BOOST_CHECK_LE(worst, 1e-5);
    double peak = 0;
    for (int i = 0; i < 36'000; ++i)
        peak = larger(peak, Shaper::torque(radians(i / 100.0)));
    CHECK_NEAR(std::ranges::max(torques), peak, 1e-4 * peak);
    // The stroke is as long as the lever, and the cut's work is spread over a turn.
    CHECK_NEAR(mean, Shaper::cut * Shaper::lever / (2 * pi), 1e-4 * mean);
    desk.editor().selection.set({attached_to<Driver>(desk.scene(), named(desk.scene(), "Crank"))});
    const Curve& plotted = desk.analysis().chart().curves.at(0);
    CHECK_NEAR(plotted.high, peak, 1e-4 * peak);
    CHECK_NEAR(plotted.mean, Shaper::cut * Shaper::lever / (2 * pi), 1e-4 * mean);

    const Scene before = desk.scene();
    const size_t steps = desk.steps();
    desk.select("Crank");
    type_in(desk, "position", pi);
    CHECK_NEAR(number_on(desk, "position"), pi, 1e-9);
    CHECK_NEAR(desk.editor().shown().position(desk.part<Slider>("Ram").joint).x, Shaper::ram(pi), 1e-9);
    CHECK_NEAR(desk.editor().playback.player().time(), pi / Shaper::speed, 1e-9);
    CHECK_NEAR(motor_torque(desk.scene()).of(desk.analysis().measure()), Shaper::torque(pi), 1e-5);
    BOOST_TEST((desk.scene() == before && desk.steps() == steps));
    BOOST_TEST((plotted_torques(desk) == torques));
}

BOOST_AUTO_TEST_SUITE_END()
