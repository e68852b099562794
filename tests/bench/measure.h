// Time and memory, for benchmarks.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <functional>
#include <string>
#include <vector>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mw::bench {

/// A part of a benchmark that can be run by itself.
struct Section {
    std::string name;
    std::function<void()> run;
};

/// Runs those that are named, or all if none is. Returns false, and lists them, if a name is unknown.
inline bool run_sections(const std::vector<Section>& sections, const std::vector<std::string>& names) {
    const auto is_known = [&](const std::string& name) {
        return std::ranges::count(sections, name, &Section::name) > 0;
    };
    const bool are_known = std::ranges::all_of(names, is_known);
    for (const Section& section : sections) {
        if (!are_known)
            std::fprintf(stderr, "known section: %s\n", section.name.c_str());
        else if (names.empty() || std::ranges::count(names, section.name) > 0)
            section.run();
    }
    return are_known;
}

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
