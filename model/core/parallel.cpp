#include "model/core/parallel.h"

#include <atomic>
#include <future>
#include <thread>

namespace mw {

void in_parallel(size_t count, const std::function<void(size_t)>& work, const Progress& progress, double from,
                 double to, size_t most_threads) {
    std::atomic<size_t> next = 0;
    std::atomic<size_t> done = 0;
    std::atomic<bool> stopped = false;
    std::vector<std::exception_ptr> failures(count);
    const auto drain = [&] {
        while (!stopped) {
            const size_t index = next++;
            if (index >= count)
                return;
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
                stopped = true;
            }
            ++done;
        }
    };
    std::vector<std::future<void>> threads(
        std::min({count, most_threads, std::max<size_t>(std::thread::hardware_concurrency(), 1)}));
    for (auto& thread : threads)
        thread = std::async(std::launch::async, drain);
    bool cancelled = false;
    const auto tell = [&] {
        cancelled =
            cancelled ||
            (progress && !progress(from + (to - from) * static_cast<double>(done) / static_cast<double>(count)));
        if (cancelled)
            stopped = true;
    };
    for (const auto& thread : threads) {
        while (thread.wait_for(std::chrono::milliseconds(40)) != std::future_status::ready)
            tell();
        tell();
    }
    if (cancelled)
        throw Cancelled();
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
}

} // namespace mw
