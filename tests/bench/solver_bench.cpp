// Runs the same jobs in Mechwright's solver and in the other engines that were found, and prints them side by side.
#include "model/machine/compiler.h"
#include "model/solver/island.h"
#include "tests/bench/engine.h"
#include "tests/bench/measure.h"
#include "tests/support/extremes.h"
#include "tests/support/free_scenes.h"

#include <cstdio>
#include <numeric>

namespace mw::bench {
namespace {

/// Two turns of the crank.
constexpr int frames = 377;
/// The frames that are timed together, since one may take no longer than reading the clock does.
constexpr int batch = 29;
constexpr int rounds = 9;
/// An engine that would take longer than this for all the frames is judged on those that it manages.
constexpr double patience = 4;

struct Result {
    const char* engine;
    bool gave_up = false;
    double seconds = infinity;
    double error = 0;
    double megabytes = 0;
    int frames_run = 0;
    std::vector<double> best_batches;
};

using Maker = Job (*Engine::*)(int);
using ErrorOf = std::function<double(const Job&, double time)>;

Result check(const Engine& engine, Maker maker, int count, const ErrorOf& error_of) {
    Result result{engine.name};
    const double before = heap_megabytes();
    const Job job = (engine.*maker)(count);
    for (double spent = 0; result.frames_run < frames && spent < patience && !result.gave_up;) {
        spent += seconds_for([&] { result.gave_up = !job.advance_frame(); });
        if (++result.frames_run == 1)
            result.megabytes = heap_megabytes() - before;
        result.error = test::larger(result.error, error_of(job, result.frames_run * frame_time));
    }
    return result;
}

/// Each round times every engine in turn on a new job, and each batch of frames counts with its best round, which
/// leaves out what else the machine was doing.
std::vector<Result> compare(const char* title, Maker maker, int count, const ErrorOf& error_of) {
    std::vector<Engine> engines{mechwright_engine(), by_hand_engine(),
#ifdef WITH_BOX2D
                                box2d_engine(),
#endif
#ifdef WITH_CHIPMUNK
                                chipmunk_engine(),
#endif
#ifdef WITH_SLVS
                                slvs_engine()
#endif
    };
    std::erase_if(engines, [&](const Engine& engine) { return engine.*maker == nullptr; });
    std::vector<Result> results(engines.size());
    std::ranges::transform(engines, results.begin(),
                           [&](const Engine& engine) { return check(engine, maker, count, error_of); });
    for (int round = 0; round < rounds; ++round) {
        for (size_t i = 0; i < engines.size(); ++i) {
            Result& result = results[i];
            if (result.gave_up || (round > 0 && result.frames_run < frames))
                continue;
            const Job job = (engines[i].*maker)(count);
            std::vector<double>& batches = result.best_batches;
            batches.resize(static_cast<size_t>(std::max(result.frames_run / batch, 1)), infinity);
            for (double& best : batches)
                best = std::min(best, seconds_for([&] {
                                    for (int frame = 0; frame < batch; ++frame)
                                        job.advance_frame();
                                }));
            result.seconds = std::reduce(batches.begin(), batches.end()) / static_cast<double>(batch * batches.size());
        }
    }
    std::printf("%-23s %12s %8s %9s %9s\n", "job", "us a frame", "x ours", "error", "MB");
    for (const Result& result : results) {
        std::printf("%4d %-6s %-11s", count, title, result.engine);
        if (result.gave_up)
            std::printf(" gives up at frame %d\n", result.frames_run);
        else
            std::printf(" %12.3f %8.2f %9.1e %9.3f\n", result.seconds * 1e6, result.seconds / results[0].seconds,
                        result.error, result.megabytes);
    }
    std::fflush(stdout);
    return results;
}

class Aims {
public:
    bool all_met() const { return all_met_; }
    void operator()(bool holds, const char* what) {
        if (!holds)
            std::printf("     MISSED: %s\n", what);
        all_met_ = all_met_ && holds;
    }

private:
    bool all_met_ = true;
};

void compare_legs(Aims& aim) {
    std::optional<double> last_cost;
    for (const int count : {1, 12, 100, 1000}) {
        const auto results = compare("legs", &Engine::legs, count, [count](const Job& job, double time) {
            double worst = 0;
            for (int i = 0; i < count; ++i) {
                const test::JansenLeg exact(drive_speed * time, test::JansenLeg::heading(i, count));
                worst = test::larger(worst, distance(job.foot(i), exact.foot));
            }
            return worst / test::JansenLeg::crank;
        });
        const Result& own = results[0];
        aim(!own.gave_up && own.error < 1e-9, "an error under 1e-9 crank lengths");
        const Result& by_hand = results[1];
        aim(by_hand.error < 1e-9, "the same error by hand");
        aim(own.seconds <= 2.5 * by_hand.seconds, "at most 2.5 times as long as by hand");
        for (const Result& peer : std::span(results).subspan(2))
            aim(10 * own.seconds <= peer.seconds, "ten times the speed of every other engine");
        aim(own.megabytes <= 5, "at most 5 MB");
        aim(own.seconds / count <= 1.2 * last_cost.value_or(infinity), "ten times the legs in twelve times the time");
        last_cost = own.seconds / count;
    }
}

void compare_gears(Aims& aim) {
    constexpr int count = 200;
    const Result own =
        compare("gears", &Engine::train, count, [](const Job& job, double time) {
            return std::abs(job.reading() + drive_speed * time * gear_radius(0) / gear_radius(count - 1));
        }).front();
    aim(!own.gave_up && own.error < 1e-8, "an error under 1e-8 radians");
}

void compare_chain(Aims& aim) {
    const Result own = compare("links", &Engine::chain, 200, [](const Job& job, double) {
                           return job.reading() / chain_link;
                       }).front();
    aim(!own.gave_up && own.error < 1e-7, "a stretch under 1e-7 links");
}

/// The best of three runs of one second.
double seconds_to_play(const Scene& scene) {
    double best = infinity;
    for (int round = 0; round < 3; ++round) {
        Simulation simulation(scene);
        best = std::min(best, seconds_for([&] { simulation.run_to(1); }));
    }
    return best;
}

/// What a search for a mechanism does with each that it tries.
void measure_trial(const char* title, const Scene& scene) {
    constexpr int samples = 360;
    double compiling = infinity;
    double sampling = infinity;
    for (int round = 0; round < 50; ++round) {
        std::optional<Simulation> simulation;
        compiling = std::min(compiling, seconds_for([&] { simulation.emplace(scene); }));
        sampling = std::min(sampling, seconds_for([&] {
                                for (int i = 0; i < samples; ++i)
                                    simulation->sample((i + 0.5) / samples, [](const Simulation&) {});
                            }));
    }
    std::printf("%-36s %9.2f us to compile, %.2f us a sample\n", title, compiling * 1e6, sampling / samples * 1e6);
}

/// How many times as long the larger scene takes.
double growth(const char* title, const Scene& smaller, const Scene& larger) {
    const double first = seconds_to_play(smaller);
    const double second = seconds_to_play(larger);
    std::printf("%-36s %9.2f ms, %9.2f ms: %5.1f times\n", title, first * 1e3, second * 1e3, second / first);
    return second / first;
}

void measure_growth(Aims& aim) {
    using test::hinged_net, test::springy_chain;
    constexpr const char* net_aim = "eleven times the links in 35 times the time";
    constexpr const char* chain_aim = "ten times the bones in 15 times the time";
    aim(growth("net of 24 links, and of 264", hinged_net(4), hinged_net(12)) <= 35, net_aim);
    aim(growth("net of 180 links, and of 1,984", hinged_net(10), hinged_net(32)) <= 35, net_aim);
    aim(growth("20 springy bones, and 200", springy_chain(20), springy_chain(200)) <= 15, chain_aim);
    aim(growth("200 springy bones, and 2,000", springy_chain(200), springy_chain(2000)) <= 15, chain_aim);
}

/// The best of five runs of one second, of a scene that is one island.
double seconds_a_frame(const Scene& scene, Island::Solvers solvers) {
    double best = infinity;
    for (int round = 0; round < 5; ++round) {
        Notices notices;
        Island island(compile(scene, find_islands(scene).at(0)), notices, solvers);
        bool is_sound = true;
        const double seconds = seconds_for([&] {
            for (int frame = 0; frame < frames_a_second; ++frame)
                is_sound = island.advance(frame * frame_time, frame_time, notices) && is_sound;
        });
        best = std::min(best, is_sound && notices.empty() ? seconds * frame_time : infinity);
    }
    return best;
}

/// What the closed form saves where a hundred legs carry something that has none.
void compare_solvers(Aims& aim) {
    const auto compare_on = [&](const char* title, const Scene& scene) {
        const double closed = seconds_a_frame(scene, Island::Solvers::closed_form_first);
        const double general = seconds_a_frame(scene, Island::Solvers::general_only);
        std::printf("%-36s %9.2f us a frame, %.2f by the general solver alone\n", title, closed * 1e6, general * 1e6);
        aim(2 * closed < general, "twice the speed of the general solver alone");
    };
    const test::Builder legs{test::jansen_legs(100, drive_speed)};
    const JointRef foot = test::named(legs.scene, "foot 0");
    const auto by_foot = [&](Vec2 offset) { return legs.scene.position(foot) + offset; };
    compare_on("100 legs", legs.scene);

    test::Builder make = legs;
    const Plate plate{
        {make.joint(by_foot({0.3, 0})), make.joint(by_foot({0.5, 0.2})), make.joint(by_foot({0.5, -0.2}))}};
    make.add(plate);
    make.link(foot, plate.joints[0]);
    make.link(make.pivot(by_foot({0.45, 0.6})), plate.joints[1]);
    make.link(make.pivot(by_foot({0.75, -0.5})), plate.joints[2]);
    compare_on("100 legs and a plate on three links", make.scene);

    make = legs;
    make.scene.settings.gravity = gravity;
    make.rod(foot, make.joint(by_foot({0, -0.2})), 1);
    compare_on("100 legs and a swinging rod", make.scene);
}

void measure_trials() {
    measure_trial("four-bar", test::FourBar{}.scene(0, 2 * pi));
    measure_trial("one leg", test::jansen_legs(1, 2 * pi));
}

} // namespace
} // namespace mw::bench

int main(int argc, char** argv) {
    using namespace mw::bench;
    Aims aim;
    const std::vector<Section> sections{{"legs", [&] { compare_legs(aim); }},
                                        {"gears", [&] { compare_gears(aim); }},
                                        {"chain", [&] { compare_chain(aim); }},
                                        {"partly", [&] { compare_solvers(aim); }},
                                        {"trials", measure_trials},
                                        {"growth", [&] { measure_growth(aim); }}};
    return run_sections(sections, {argv + 1, argv + argc}) && aim.all_met() ? 0 : 1;
}
