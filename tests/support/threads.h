// Runs a test's work on several threads at once.
#pragma once

#include <future>
#include <latch>
#include <type_traits>
#include <vector>

namespace mw::test {

inline constexpr int thread_count = 4;

/// What `work(0)`, `work(1)`… return when they all start together. Boost.Test's checks belong to the main thread.
template <class Work>
auto on_threads(const Work& work) {
    using Result = std::invoke_result_t<Work, int>;
    std::latch start(thread_count);
    std::vector<std::future<Result>> running;
    running.reserve(thread_count);
    for (int i = 0; i < thread_count; ++i)
        running.push_back(std::async(std::launch::async, [&, i] {
            start.arrive_and_wait();
            return work(i);
        }));
    std::vector<Result> results;
    results.reserve(thread_count);
    for (std::future<Result>& result : running)
        results.push_back(result.get());
    return results;
}

} // namespace mw::test
