// Runs slow work on other threads, and hands its results to the thread that asked for them.
//
// Work gets copies of what it needs and shares nothing that changes. All else here belongs to the runner's own thread.
#pragma once

#include "model/core/progress.h"

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

namespace mw {

class JobRunner {
public:
    struct Status {
        std::string title;
        double share = 0;
    };

    /// `wake` is called, on any thread, when a job begins, has news or ends: `deliver` should then be called soon.
    /// `patience` is how long `Job::await` waits.
    explicit JobRunner(std::function<void()> wake, std::chrono::milliseconds patience = std::chrono::milliseconds(20));
    JobRunner(const JobRunner&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;
    /// Cancels what is left, and waits for it. It must outlive its jobs.
    ~JobRunner();

    /// Hands over the news and the results that are ready.
    void deliver();
    /// Waits until no job is left, delivering each.
    void finish();
    bool idle() const { return runs_.empty(); }

    /// Of the newest job with a title that has been at work for `at_least`.
    std::optional<Status> status(std::chrono::milliseconds at_least = {}) const;
    /// Cancels that job. Its owner is told.
    void cancel(std::chrono::milliseconds at_least = {});

private:
    friend class Job;
    struct Run;

    Run* shown(std::chrono::milliseconds at_least) const;
    void hand_over(const std::shared_ptr<Run>& run);

    std::function<void()> wake_;
    std::chrono::milliseconds patience_;
    /// After a wait in vain there is none for a while, so that the waits of several jobs do not add up.
    std::chrono::steady_clock::time_point impatient_until_;
    std::vector<std::shared_ptr<Run>> runs_;
};

/// A place for one piece of work at a time. Newer work replaces what is there, whose result is then never seen.
class Job {
public:
    /// It is called inside the handler, so it can keep the exception itself.
    using Failed = std::function<void(const Error&)>;

    explicit Job(JobRunner& runner) : runner_(runner) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { drop(); }

    /// Calls `work(progress)` on another thread, and later `done(result)` on this one. An Error goes to `failed`, as
    /// does Cancelled; any other exception is thrown again on this thread. Work with no title is not shown.
    template <class Work, class Done>
    void start(std::string title, Work work, Done done, Failed failed = {}) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, const Progress&>>>();
        launch(
            std::move(title),
            [result, work = std::move(work)](const Progress& progress, const Post&) mutable {
                result->emplace(work(progress));
            },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); }, std::move(failed));
    }
    /// The same for `work(progress, report)`, which calls `report(news)` with what it has so far. `hear(news)` is then
    /// called on this thread, ahead of `done` or `failed`. Newer news replaces any that has not been heard yet.
    template <class News, class Work, class Hear, class Done>
    void start_reporting(std::string title, Work work, Hear hear, Done done, Failed failed = {}) {
        const auto result = std::make_shared<std::optional<News>>();
        launch(
            std::move(title),
            [result, work = std::move(work), hear = std::move(hear)](const Progress& progress, const Post& post) {
                result->emplace(work(progress, [&](const News& news) { post([hear, news] { hear(news); }); }));
            },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); }, std::move(failed));
    }
    /// Waits a moment, and delivers if that was enough, so that quick work shows no state in between.
    void await();
    /// Stops the work. Nobody is told.
    void drop();
    bool running() const;
    /// How far the work is, from 0 to 1.
    double share() const;

private:
    /// Has a call made on the runner's thread.
    using Post = std::function<void(std::function<void()>)>;

    void launch(std::string title, std::function<void(const Progress&, const Post&)> work, std::function<void()> done,
                Failed failed);

    JobRunner& runner_;
    std::shared_ptr<JobRunner::Run> run_;
};

} // namespace mw
