// The few things that need a different call on each operating system.
#pragma once

#include <cstdio>
#include <filesystem>

namespace mw {

std::filesystem::path executable_path();
/// fopen, also for paths outside the system's code page.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);
/// Returns once the file's contents are on the disk.
bool flush_to_disk(std::FILE* file);
unsigned long process_id();

} // namespace mw
