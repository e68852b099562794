// Runs the same jobs in Mechwright's solver and in the other engines that were found, and prints them side by side.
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
    std::vector<double> best_frames;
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

/// Each round times every engine in turn on a new job, and each frame counts with its best round, which
/// leaves out what else the machine was doing.
std::vector<Result> compare(const char* title, Maker maker, int count, const ErrorOf& error_of) {
    std::vector<Engine> engines{mechwright_engine(),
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
            result.best_frames.resize(static_cast<size_t>(result.frames_run), infinity);
            for (double& best : result.best_frames)
                best = std::min(best, seconds_for([&] { job.advance_frame(); }));
            result.seconds = std::reduce(result.best_frames.begin(), result.best_frames.end()) / result.frames_run;
        }
    }
    for (const Result& result : results) {
        std::printf("%4d %-6s %-11s", count, title, result.engine);
        if (result.gave_up)
            std::printf(" gives up at frame %d\n", result.frames_run);
        else
            std::printf(" %12.2f %8.2f %9.1e %9.3f\n", result.seconds * 1e6, result.seconds / results[0].seconds,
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
        for (const Result& peer : std::span(results).subspan(1))
            aim(2 * own.seconds <= peer.seconds, "twice the speed of every other engine");
        aim(own.seconds / count <= 1.2 * last_cost.value_or(infinity), "ten times the legs in twelve times the time");
        last_cost = own.seconds / count;
    }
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

} // namespace
} // namespace mw::bench

int main() {
    using namespace mw::bench;
    std::printf("%-23s %12s %8s %9s %9s\n", "job", "us a frame", "x ours", "error", "MB");
    Aims aim;
    compare_legs(aim);
    constexpr int count = 200;
    const Result gears =
        compare("gears", &Engine::train, count, [](const Job& job, double time) {
            return std::abs(job.reading() + drive_speed * time * gear_radius(0) / gear_radius(count - 1));
        }).front();
    aim(!gears.gave_up && gears.error < 1e-8, "an error under 1e-8 radians");
    const Result chain = compare("links", &Engine::chain, count, [](const Job& job, double) {
                             return job.reading() / chain_link;
                         }).front();
    aim(!chain.gave_up && chain.error < 1e-7, "a stretch under 1e-7 links");
    measure_growth(aim);
    return aim.all_met() ? 0 : 1;
}
