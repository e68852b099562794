// Time and memory, for benchmarks.
#pragma once

#include <chrono>
#include <fstream>
#include <functional>
#include <string>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mw::bench {

inline double seconds_for(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The memory that the process has in use now; 0 where the system does not tell.
inline double resident_megabytes() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;)
        if (word == "VmRSS:")
            status >> kilobytes;
    return kilobytes * 1024 / 1e6;
}

/// What has been allocated and not freed; 0 where the system does not tell.
inline double heap_megabytes() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
#else
    return 0;
#endif
}

} // namespace mw::bench
