// The few things that need a different call on each operating system.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace mw {

std::filesystem::path executable_path();
/// fopen, also for paths outside the system's code page.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);
/// Returns once the file's contents are on the disk.
bool flush_to_disk(std::FILE* file);
unsigned long process_id();
bool runs_under_wine();

/// In UTF-8, which Windows does not give to main. There it also makes the console print UTF-8.
std::vector<std::string> console_arguments(int count, char** arguments);

/// Makes the C library take text from the system, such as a Chinese home folder, as UTF-8. Numbers are unaffected.
void use_system_text();

/// A lock on a file, which the system drops however the program ends.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    bool is_held() const { return handle_ != -1; }

private:
    intptr_t handle_;
};

/// Another program, started from an argument list with no shell, and fed through its standard input.
class ChildProcess {
public:
    /// Its error output goes to `log`. If it cannot be started, writing fails.
    ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 const std::filesystem::path& log);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Kills it if it is still running.
    ~ChildProcess();

    bool write(const void* bytes, size_t size) {
        return input_ != nullptr && std::fwrite(bytes, 1, size, input_) == size;
    }
    /// Closes its input and waits. Returns whether it succeeded.
    bool finish();

private:
    intptr_t process_ = 0;
    std::FILE* input_ = nullptr;
};

} // namespace mw
