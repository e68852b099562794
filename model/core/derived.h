// A value that is worked out from another by a job, when it is asked for.
#pragma once

#include "model/core/jobs.h"

namespace mw {

template <class Input, class Result>
class Derived {
public:
    using Work = Result (*)(const Input&, const Progress&);

    /// `title` is untranslated. `changed` is called when a result arrives, or the work is cancelled.
    Derived(JobRunner& runner, const char* title, Work work, std::function<void()> changed)
        : job_(runner), title_(title), work_(work), changed_(std::move(changed)) {}

    /// The latest result, which is that of an earlier input until `is_current`. Null before the first.
    const Result* of(const Input& input) {
        if (!input_ || *input_ != input)
            start(input);
        return result_ ? &*result_ : nullptr;
    }
    bool is_current() const { return is_current_; }
    /// It is not tried again until the input changes, or `forget` is called.
    bool was_cancelled() const { return input_ && !is_current_ && !job_.running(); }
    void forget() {
        job_.drop();
        input_.reset();
        result_.reset();
        is_current_ = false;
    }

private:
    void start(const Input& input) {
        input_ = std::make_shared<const Input>(input);
        is_current_ = false;
        job_.start(
            *title_ != '\0' ? tr(title_) : "",
            [work = work_, input = input_](const Progress& progress) { return work(*input, progress); },
            [this](Result result) {
                result_ = std::move(result);
                is_current_ = true;
                changed_();
            },
            [this](const Error& error) {
                changed_();
                if (dynamic_cast<const Cancelled*>(&error) == nullptr)
                    throw;
            });
        job_.await();
    }

    Job job_;
    const char* title_;
    Work work_;
    std::function<void()> changed_;
    std::shared_ptr<const Input> input_;
    std::optional<Result> result_;
    bool is_current_ = false;
};

} // namespace mw
