// The closed form: that it is used, that it hands over and back, and that the general solver moves the same way.
#include "model/machine/compiler.h"
#include "model/solver/island.h"
#include "model/solver/projection.h"
#include "tests/support/checks.h"
#include "tests/support/random_machines.h"

using namespace mw;
using namespace mw::test;

namespace {

using Closure = Island::Closure;

/// One mechanism under both solvers.
class Twins {
public:
    Twins(const Scene& scene, std::span<const Id> members)
        : closed_(compile(scene, members), closed_notices_),
          general_(compile(scene, members), general_notices_, Island::Solvers::general_only) {}

    const Island& closed() const { return closed_; }
    bool has_met_a_limit() const { return !general_notices_.empty(); }

    void step() {
        const double from = frame_++ / frames_a_second;
        BOOST_REQUIRE(closed_.advance(from, 1 / frames_a_second, closed_notices_));
        BOOST_REQUIRE(general_.advance(from, 1 / frames_a_second, general_notices_));
    }
    template <class Action>
    void apply(const Action& action) {
        action(closed_);
        action(general_);
    }

    bool have_the_same_notices() const { return closed_notices_ == general_notices_; }
    bool have_the_same_first_notice() const {
        const auto first = [](const Notices& all) { return all.empty() ? std::nullopt : std::optional(all[0]); };
        return first(closed_notices_) == first(general_notices_);
    }
    /// In sizes for joints and rotors, and in radians for the angles of parts through all their turns.
    double pose_gap() const {
        const System& system = closed_.system();
        double worst = 0;
        for (const auto& [id, point] : closed_.layout().joints)
            worst = larger(worst, distance(point.in(system.q), point.in(general_.system().q)) / system.size());
        for (const auto& [id, rotor] : closed_.layout().rotors)
            worst = larger(worst, gap(system.q[rotor.arc], general_.system().q[rotor.arc]) / system.size());
        for (size_t i = 0; i < closed_.windings().size(); ++i)
            worst = larger(worst, gap(closed_.windings()[i].angle(), general_.windings()[i].angle()));
        return worst;
    }
    /// As a share of the greatest speed, or of a size a second.
    double velocity_gap() const {
        const Vector own = closed_.velocities();
        // In motion, the general solver makes do with the gradients of a pose nearby.
        Vector other = general_.velocities();
        System system = general_.system();
        system.linearise(System::Metric::uniform);
        system.project_velocity(other);
        double worst = 0;
        for (size_t i = 0; i < own.size(); ++i)
            worst = larger(worst, gap(own[i], other[i]));
        return worst / std::max(largest_change(Vector(other.size()), other), closed_.system().size());
    }

private:
    Notices closed_notices_;
    Notices general_notices_;
    Island closed_;
    Island general_;
    int frame_ = 0;
};

Twins twins_of(const Scene& scene) {
    const auto islands = find_islands(scene);
    BOOST_REQUIRE_EQUAL(islands.size(), 1);
    return {scene, islands[0]};
}

Closure closure_of(const Simulation& simulation) {
    return simulation.machine().islands().at(0).closure();
}

} // namespace

BOOST_AUTO_TEST_SUITE(closed_form)

BOOST_AUTO_TEST_CASE(random_mechanisms_move_as_under_the_general_solver) {
    std::map<Closure, int> frames;
    int limited = 0;
    for (unsigned seed = 1; seed <= 120; ++seed) {
        Random random(seed);
        std::vector<Group> groups(1 + seed % 4);
        for (Group& group : groups)
            group = static_cast<Group>(random.below(group_count));
        const Scene scene = random_machine(random, groups);
        for (const std::vector<Id>& members : find_islands(scene)) {
            Twins twins(scene, members);
            double before_limits = 0;
            double after_limits = 0;
            double velocity = 0;
            for (int frame = 0; frame < 90; ++frame) {
                twins.step();
                ++frames[twins.closed().closure()];
                double& worst = twins.has_met_a_limit() ? after_limits : before_limits;
                worst = larger(worst, twins.pose_gap());
                if (!twins.has_met_a_limit() && twins.closed().closure() == Closure::whole)
                    velocity = larger(velocity, twins.velocity_gap());
            }
            limited += twins.has_met_a_limit() ? 1 : 0;
            BOOST_TEST_INFO_SCOPE("seed " << seed);
            BOOST_CHECK(twins.have_the_same_notices());
            BOOST_CHECK_LE(before_limits, 1e-9);
            BOOST_CHECK_LE(velocity, 1e-7);
            // A limit is located to some 1e-8 strides, and at a toggle the pose goes as the square root of that.
            BOOST_CHECK_LE(after_limits, 1e-3);
        }
    }
    // The comparison has seen each way of stepping.
    for (const Closure closure : {Closure::none, Closure::part, Closure::whole})
        BOOST_CHECK_GT(frames[closure], 300);
    BOOST_CHECK_GT(limited, 20);
}

BOOST_AUTO_TEST_CASE(free_parts_swing_on_a_closed_form_as_under_the_general_solver) {
    int led_frames = 0;
    for (unsigned seed = 1; seed <= 40; ++seed) {
        Random random(seed);
        std::array<Group, 2> groups{};
        for (Group& group : groups)
            group = static_cast<Group>(random.below(group_count));
        Scene scene = random_machine(random, groups, static_cast<Dangler>(seed % dangler_count));
        scene.settings.substeps = 16; // the two take different steps, so they agree only as well as each is exact
        Twins twins = twins_of(scene);
        double worst = 0;
        for (int frame = 0; frame < 20 && !twins.has_met_a_limit(); ++frame) {
            worst = larger(worst, twins.pose_gap());
            twins.step();
            led_frames += twins.closed().closure() == Closure::part ? 1 : 0;
        }
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        BOOST_CHECK(twins.have_the_same_first_notice()); // a toggle's jolt has no bound, so what follows is chance
        BOOST_CHECK_LE(worst, 1e-5);
    }
    BOOST_CHECK_GT(led_frames, 300);
}

BOOST_AUTO_TEST_CASE(every_group_but_a_triad_is_wholly_closed) {
    for (size_t i = 0; i < group_count; ++i) {
        const auto group = static_cast<Group>(i);
        for (unsigned seed = 1; seed <= 6; ++seed) {
            Random random(seed);
            Machine machine(random_machine(random, std::array{group}));
            machine.advance(0, 1e-3);
            BOOST_TEST_INFO("group " << i << ", seed " << seed);
            BOOST_CHECK(machine.islands().at(0).closure() == (group == Group::triad ? Closure::part : Closure::whole));
        }
    }
}

BOOST_AUTO_TEST_CASE(walking_legs_are_never_factorised) {
    Simulation simulation(jansen_legs(3, 2 * pi));
    simulation.run_to(2.25);
    BOOST_CHECK_EQUAL(simulation.machine().islands().at(0).system().factorisations(), 0);
    CHECK_NEAR(position(simulation, "foot 1"), JansenLeg(4.5 * pi, JansenLeg::heading(1, 3)).foot, 1e-13);
}

BOOST_AUTO_TEST_CASE(a_parallelogram_is_handed_over_at_its_flat_pose_and_back_after_it) {
    Simulation simulation(FourBar{4, 1, 4, 1}.scene(pi / 2, pi / 2));
    for (const auto& [time, closure] : {std::pair(0.9, Closure::whole), {1.0, Closure::none}, {1.1, Closure::whole}}) {
        simulation.run_to(time);
        BOOST_CHECK(closure_of(simulation) == closure);
        CHECK_NEAR(position(simulation, "B"), polar(1, (1 + time) * pi / 2) + (Vec2{4, 0}), 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_near_miss_or_a_narrow_limit_is_not_jumped_at_any_speed) {
    // With the coupler too short by a hair, the crank cannot pass 180 degrees. With it too long, it swings on round.
    for (const double excess : {-1e-2, -1e-4, 1e-4, 1e-2}) {
        for (const double speed : {1.0, 11.0, 97.0}) {
            Twins twins = twins_of(FourBar{4, 1, 3 + excess, 2}.scene(pi - 0.3, speed));
            for (int frame = 0; frame < 30; ++frame)
                twins.step();
            BOOST_TEST_INFO_SCOPE("excess " << excess << ", speed " << speed);
            BOOST_CHECK_EQUAL(twins.has_met_a_limit(), excess < 0);
            BOOST_CHECK(twins.have_the_same_notices());
            BOOST_CHECK_LE(twins.pose_gap(), excess < 0 ? 1e-4 : 1e-8);
        }
    }
}

BOOST_AUTO_TEST_CASE(it_goes_on_from_whatever_is_done_by_hand) {
    const Scene scene = FourBar{}.scene(1, 3);
    const Id motor = named(scene, "motor");
    Twins twins = twins_of(scene);
    const Point pin = twins.closed().layout().joints.at(named(scene, "A"));
    const std::array<std::function<void(Island&)>, 3> actions{
        [&](Island& island) { island.set_speed(motor, -5); },
        [&](Island& island) { CHECK_NEAR(island.turn_driver(motor, 8), 0, 1e-9); },
        [&](Island& island) {
            island.aim(rotated(island.grab({pin, pin}), 2));
            island.pull_now();
            island.let_go();
        }};
    for (const auto& action : actions) {
        twins.step();
        twins.apply(action);
        twins.step();
        BOOST_CHECK(twins.closed().closure() == Closure::whole);
        BOOST_CHECK_LE(twins.pose_gap(), 1e-7);
        BOOST_CHECK_LE(twins.velocity_gap(), 1e-7);
    }
}

BOOST_AUTO_TEST_SUITE_END()
