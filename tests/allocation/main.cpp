// What must run with no allocation. It is a program of its own, since it replaces operator new to count them.
#include "tests/support/checks.h"
#include "tests/support/random_machines.h"

#include <cstdlib>

namespace {

size_t allocations = 0;

size_t allocations_in(const std::function<void()>& work) {
    const size_t before = allocations;
    work();
    return allocations - before;
}

} // namespace

void* operator new(size_t size) {
    ++allocations;
    if (void* memory = std::malloc(std::max(size, size_t{1})))
        return memory;
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, size_t /*size*/) noexcept {
    std::free(memory);
}

using namespace mw;
using namespace mw::test;

BOOST_AUTO_TEST_CASE(compiling_is_seen_to_allocate) {
    const Scene scene = FourBar{}.scene(0, 1);
    BOOST_CHECK_GT(allocations_in([&] { const Machine machine(scene); }), 0);
}

BOOST_AUTO_TEST_CASE(a_closed_form_advances_with_none) {
    std::vector scenes{jansen_legs(12, 2 * pi), FourBar{}.scene(0, 300), SliderCrank{}.scene(0, 5)};
    for (const Group group : {Group::slot_dyad, Group::gear_pair, Group::planet, Group::driven_slider}) {
        Random random(1);
        scenes.push_back(random_machine(random, std::array{group}));
    }
    for (const Scene& scene : scenes) {
        Machine machine(scene);
        machine.advance(0, 1 / frames_a_second);
        Pose pose = machine.pose();
        const Pose first = pose;
        const auto play = [&] {
            for (int frame = 1; frame < 200; ++frame) {
                machine.advance(frame / frames_a_second, 1 / frames_a_second);
                machine.update(pose);
            }
        };
        BOOST_CHECK_EQUAL(allocations_in(play), 0);
        BOOST_CHECK(pose != first);
    }
}

BOOST_AUTO_TEST_CASE(sampling_a_closed_form_between_frames_takes_none) {
    Simulation simulation(jansen_legs(2, 2 * pi));
    const Id foot = named(simulation.shown(), "foot 0");
    Vec2 place;
    const std::function<void(const Simulation&)> read = [&](const Simulation& now) {
        place = now.shown().position(foot);
    };
    simulation.sample(0.02, read);
    const auto sample = [&] {
        for (int i = 3; i <= 99; ++i)
            simulation.sample(i / 100.0, read);
    };
    BOOST_CHECK_EQUAL(allocations_in(sample), 0);
    CHECK_NEAR(place, JansenLeg(0.99 * 2 * pi, 0).foot, 1e-13);
}

int main(int argc, char** argv) {
    return boost::unit_test::unit_test_main([] { return true; }, argc, argv);
}
