#include "model/core/jobs.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

namespace mw {

struct JobRunner::Run {
    std::string title;
    std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    /// Null once it is dropped or delivered.
    std::function<void()> done;
    Job::Failed failed;
    std::thread thread;
    /// Holds what the work threw.
    std::shared_future<void> ended;
    std::atomic<double> share = 0;
    std::atomic<bool> stopped = false;
    /// The call that hands over the latest news, if that has not been heard.
    std::function<void()> news;
    std::mutex news_lock;

    void tell_news() {
        std::unique_lock lock(news_lock);
        const auto tell = std::exchange(news, nullptr);
        lock.unlock();
        if (tell && done)
            tell();
    }
    bool ends_within(std::chrono::milliseconds time) const { return ended.wait_for(time) == std::future_status::ready; }
};

JobRunner::JobRunner(std::function<void()> wake, std::chrono::milliseconds patience)
    : wake_(std::move(wake)), patience_(patience) {}

JobRunner::~JobRunner() {
    for (const auto& run : runs_)
        run->stopped = true;
    for (const auto& run : runs_)
        run->thread.join();
}

void JobRunner::hand_over(const std::shared_ptr<Run>& run) {
    // Off the list first, since its owner may start other work, or run a dialog that delivers again.
    std::erase(runs_, run);
    run->thread.join();
    run->tell_news();
    const auto done = std::exchange(run->done, nullptr);
    const auto failed = std::exchange(run->failed, nullptr);
    if (!done)
        return;
    try {
        run->ended.get();
    } catch (const Error& error) {
        if (failed)
            failed(error);
        else if (!run->stopped)
            throw;
        return;
    }
    done();
}

void JobRunner::deliver() {
    // A copy, since whoever hears news may start other work.
    for (const auto& run : std::vector(runs_))
        run->tell_news();
    const auto is_ready = [](const std::shared_ptr<Run>& run) { return run->ends_within({}); };
    for (auto ready = std::ranges::find_if(runs_, is_ready); ready != runs_.end();
         ready = std::ranges::find_if(runs_, is_ready))
        hand_over(std::shared_ptr(*ready));
}

void JobRunner::finish() {
    while (!runs_.empty())
        hand_over(std::shared_ptr(runs_.front()));
}

JobRunner::Run* JobRunner::shown(std::chrono::milliseconds at_least) const {
    const auto found = std::find_if(runs_.rbegin(), runs_.rend(), [&](const std::shared_ptr<Run>& run) {
        return !run->title.empty() && !run->stopped && std::chrono::steady_clock::now() - run->began >= at_least;
    });
    return found != runs_.rend() ? found->get() : nullptr;
}

std::optional<JobRunner::Status> JobRunner::status(std::chrono::milliseconds at_least) const {
    const Run* run = shown(at_least);
    return run != nullptr ? std::optional(Status{run->title, run->share}) : std::nullopt;
}

void JobRunner::cancel(std::chrono::milliseconds at_least) {
    if (Run* run = shown(at_least))
        run->stopped = true;
}

void Job::launch(std::string title, std::function<void(const Progress&, const Post&)> work, std::function<void()> done,
                 Failed failed) {
    drop();
    // It starts when the stale work has stopped, so that a drag never has two at once.
    const std::shared_future<void> stale = run_ ? run_->ended : std::shared_future<void>();
    std::promise<void> end;
    run_ = std::make_shared<JobRunner::Run>();
    run_->title = std::move(title);
    run_->done = std::move(done);
    run_->failed = std::move(failed);
    run_->ended = end.get_future().share();
    run_->thread = std::thread(
        [&run = *run_, &wake = runner_.wake_, stale, work = std::move(work), end = std::move(end)]() mutable {
            const Progress progress = [&run](double share) {
                if (share > run.share)
                    run.share = std::min(share, 1.0);
                return !run.stopped;
            };
            const Post post = [&run, &wake](std::function<void()> news) {
                {
                    const std::lock_guard lock(run.news_lock);
                    run.news = std::move(news);
                }
                wake();
            };
            try {
                if (stale.valid())
                    stale.wait();
                reached(progress, 0);
                std::exchange(work, nullptr)(progress, post);
                end.set_value();
            } catch (...) {
                end.set_exception(std::current_exception());
            }
            wake();
        });
    runner_.runs_.push_back(run_);
    runner_.wake_();
}

void Job::await() {
    if (!running() || std::chrono::steady_clock::now() < runner_.impatient_until_)
        return;
    if (run_->ends_within(runner_.patience_))
        runner_.hand_over(std::shared_ptr(run_));
    else
        runner_.impatient_until_ = std::chrono::steady_clock::now() + 3 * runner_.patience_;
}

void Job::drop() {
    if (!running())
        return;
    run_->stopped = true;
    run_->done = nullptr;
    run_->failed = nullptr;
}

bool Job::running() const {
    return run_ && run_->done;
}

double Job::share() const {
    return running() ? run_->share.load() : 0;
}

} // namespace mw
