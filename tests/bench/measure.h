// Time and memory, for benchmarks.
#pragma once

#include <chrono>
#include <fstream>
#include <functional>
#include <string>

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

} // namespace mw::bench
