// The job runner, and the work that the window gives it.
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include "model/analysis/sweep.h"
#include "model/core/derived.h"
#include "model/sim/cycle.h"
#include "model/sim/player.h"

#include <atomic>
#include <future>
#include <thread>

using namespace mw;
using namespace mw::test;

namespace {

/// Ends only by being cancelled.
int endless_work(const Progress& progress) {
    for (;;) {
        reached(progress, 0.25);
        std::this_thread::yield();
    }
}

int square_unless_negative(const int& input, const Progress& progress) {
    return input < 0 ? endless_work(progress) : input * input;
}

} // namespace

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(the_latest_news_is_heard_before_the_end_and_never_after_a_drop) {
    JobRunner runner([] {});
    Job job(runner);
    std::vector<int> heard;
    const auto hear = [&](int news) { heard.push_back(news); };
    const auto start = [&] {
        const auto told = std::make_shared<std::promise<void>>();
        const std::future<void> has_told = told->get_future();
        job.start_reporting<int>(
            "Work",
            [told](const Progress& progress, const auto& report) {
                report(1);
                report(2);
                reached(progress, 0.25);
                told->set_value();
                try {
                    return endless_work(progress);
                } catch (const Cancelled&) {
                    report(3);
                    throw;
                }
            },
            hear, hear, [&](const Error&) { heard.push_back(-1); });
        has_told.wait();
    };
    start();
    runner.deliver();
    runner.deliver();
    BOOST_TEST((heard == std::vector{2} && job.running() && job.share() == 0.25));
    runner.cancel();
    runner.finish();
    BOOST_TEST((heard == std::vector{2, 3, -1}));

    heard.clear();
    start();
    job.drop();
    runner.deliver();
    runner.finish();
    BOOST_TEST(heard.empty());
}

BOOST_AUTO_TEST_CASE(work_runs_elsewhere_and_its_result_comes_back_here) {
    std::atomic<int> wakes = 0;
    JobRunner runner([&] { ++wakes; });
    Job job(runner);
    std::thread::id worker;
    std::thread::id receiver;
    job.start(
        "Work", [](const Progress&) { return std::this_thread::get_id(); },
        [&](std::thread::id id) {
            worker = id;
            receiver = std::this_thread::get_id();
        });
    BOOST_TEST((job.running() && receiver == std::thread::id()));
    runner.finish();
    BOOST_TEST((receiver == std::this_thread::get_id() && worker != receiver && worker != std::thread::id()));
    BOOST_TEST((!job.running() && runner.idle() && wakes == 2));
}

BOOST_AUTO_TEST_CASE(newer_work_replaces_stale_work_even_if_that_has_ended) {
    JobRunner runner([] {});
    Job job(runner);
    std::vector<int> seen;
    const auto keep = [&](int result) { seen.push_back(result); };
    job.start("Endless", endless_work, keep, [&](const Error&) { seen.push_back(-1); });
    std::promise<void> ran;
    job.start(
        "Quick",
        [&](const Progress&) {
            ran.set_value();
            return 1;
        },
        keep);
    ran.get_future().wait();
    job.start(
        "Last", [](const Progress&) { return 2; }, keep);
    runner.finish();
    BOOST_TEST(seen == std::vector{2});
}

BOOST_AUTO_TEST_CASE(cancel_takes_the_job_that_is_shown_and_tells_its_owner) {
    JobRunner runner([] {});
    Job older(runner);
    Job newer(runner);
    Job unseen(runner);
    std::string told;
    const auto unexpected = [](int) { BOOST_ERROR("endless work has ended"); };
    older.start("Older", endless_work, unexpected);
    newer.start("Newer", endless_work, unexpected, [&](const Error& error) { told = error.what(); });
    unseen.start("", endless_work, unexpected);
    while (runner.status().value().share == 0)
        std::this_thread::yield();
    BOOST_TEST(runner.status()->title == "Newer");
    BOOST_TEST(runner.status()->share == 0.25);
    BOOST_TEST(!runner.status(std::chrono::hours(1)));
    runner.cancel();
    while (newer.running())
        runner.deliver();
    BOOST_TEST(told == "It was cancelled.");
    BOOST_TEST(runner.status().value().title == "Older");
}

BOOST_AUTO_TEST_CASE(a_failure_is_never_lost) {
    JobRunner runner([] {});
    Job job(runner);
    std::string told;
    const auto refuse = [](const Progress&) -> int { throw Error("no room"); };
    job.start(
        "", refuse, [](int) {}, [&](const Error& error) { told = error.what(); });
    runner.finish();
    BOOST_TEST(told == "no room");
    job.start("", refuse, [](int) {});
    BOOST_CHECK_THROW(runner.finish(), Error);
    job.start(
        "", [](const Progress&) -> int { throw std::bad_alloc(); }, [](int) {}, [](const Error&) {});
    BOOST_CHECK_THROW(runner.finish(), std::bad_alloc);
}

BOOST_AUTO_TEST_CASE(a_derived_value_keeps_the_last_result_and_stays_cancelled) {
    JobRunner runner([] {}, {});
    Derived<int, int> square(runner, "Square", square_unless_negative, [] {});
    square.of(3);
    runner.finish();
    BOOST_TEST((*square.of(3) == 9 && square.is_current() && runner.idle()));
    BOOST_TEST((*square.of(-1) == 9 && !square.is_current() && !square.was_cancelled()));
    runner.cancel();
    runner.finish();
    BOOST_TEST((*square.of(-1) == 9 && square.was_cancelled() && runner.idle()));
    square.of(4);
    runner.finish();
    BOOST_TEST(*square.of(4) == 16);
}

BOOST_AUTO_TEST_CASE(a_copy_seeks_on_a_worker_while_the_original_plays) {
    Scene scene = jansen_legs(1, 2);
    for (Object& object : scene.objects()) {
        if (auto* driver = object.as<Driver>()) {
            driver->profile = Profile::formula;
            driver->formula = "2 + sin(3*t)";
        }
    }
    Player player(scene);
    player.seek(0.6);
    JobRunner runner([] {});
    Job job(runner);
    std::optional<Player> landed;
    job.start(
        "",
        [copy = player](const Progress& progress) mutable {
            copy.seek(0.55, progress);
            copy.seek(2, progress);
            return copy;
        },
        [&](Player result) { landed = std::move(result); });
    player.seek(0.55);
    player.seek(2);
    runner.finish();
    BOOST_TEST(landed.value().time() == 2);
    BOOST_TEST((landed->shown() == player.shown() && player.shown() != scene));
}

BOOST_AUTO_TEST_CASE(all_slow_work_on_a_scene_stops_when_it_is_told) {
    Scene scene = jansen_legs(1, 2);
    scene.get<Joint>(std::ranges::find_if(scene.objects(), &Object::is<Joint>)->id)->traced = true;
    int calls = 0;
    const Progress briefly = [&](double) { return ++calls % 20 != 0; };
    BOOST_CHECK_THROW(make_sweep(scene, 10, briefly), Cancelled);
    BOOST_CHECK_THROW(cycle_traces(scene, briefly), Cancelled);
    BOOST_CHECK_THROW(find_cycle(scene, briefly), Cancelled);
    BOOST_CHECK_THROW(Player(scene).seek(100, briefly), Cancelled);
    BOOST_TEST(calls == 80);
}

BOOST_AUTO_TEST_SUITE_END()
