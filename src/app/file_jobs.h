// Reads and writes files on workers, while the window goes on. The status bar shows how far they are.
#pragma once

#include "view/views/scene_view.h"

#include <wx/timer.h>

#include <deque>
#include <list>

namespace mw {

class FileJobs : private wxTimer {
public:
    explicit FileJobs(ViewHost& host) : host_(host) {}

    /// Calls `work(progress)` on another thread and then `done(result)` on this one. An Error from either is shown in a
    /// message box called `failure`.
    template <class Work, class Done>
    void start(std::string title, const wxString& failure, Work work, Done done) {
        std::erase_if(jobs_, [](const Job& job) { return !job.running(); });
        Job& job = jobs_.emplace_back(host_.jobs());
        job.start(
            std::move(title), std::move(work),
            [=, this](auto result) {
                const auto kept = std::make_shared<decltype(result)>(std::move(result));
                when_free(failure, [=] { done(std::move(*kept)); });
            },
            [=, this](const Error&) {
                when_free(failure, [error = std::current_exception()] { std::rethrow_exception(error); });
            });
    }
    bool busy() const { return !waiting_.empty() || std::ranges::any_of(jobs_, &Job::running); }

private:
    /// A result may bring a dialog or another document, so it waits for the end of a drag.
    void when_free(const wxString& failure, std::function<void()> action);
    void Notify() override;

    ViewHost& host_;
    std::list<Job> jobs_;
    std::deque<std::pair<wxString, std::function<void()>>> waiting_;
};

/// Runs `action`, and shows an Error from it in a message box with this title.
void showing_errors(ViewHost& host, const wxString& title, const std::function<void()>& action);

} // namespace mw
