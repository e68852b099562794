#include "doc/system/process.h"

#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#else
#include <array>
#include <csignal>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>
#endif

namespace mw {

#ifdef _WIN32

std::FILE* open_descriptor(int descriptor, const char* mode) {
    const int copy = _dup(descriptor);
    if (copy == -1)
        return nullptr;
    _setmode(copy, _O_BINARY);
    return _fdopen(copy, mode);
}

std::optional<uint64_t> file_size_limit() {
    return std::nullopt;
}

void survive_file_size_limit() {}

void before_interruption(void (* /*last_act*/)()) {}

#else

std::FILE* open_descriptor(int descriptor, const char* mode) {
    const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    return copy != -1 ? fdopen(copy, mode) : nullptr;
}

std::optional<uint64_t> file_size_limit() {
    rlimit limit{};
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return std::nullopt;
    return limit.rlim_cur;
}

void survive_file_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void before_interruption(void (*last_act)()) {
    // A handler may do next to nothing, so it only passes its signal down a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    std::thread([last_act] {
        int caught = 0;
        if (read(ends[0], &caught, sizeof caught) <= 0)
            return;
        last_act();
        std::signal(caught, SIG_DFL);
        std::raise(caught);
    }).detach();
    const auto pass_on = [](int caught) { [[maybe_unused]] const auto sent = write(ends[1], &caught, sizeof caught); };
    for (const int ending : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(ending, pass_on) == SIG_IGN) // as under nohup
            std::signal(ending, SIG_IGN);
}

#endif

} // namespace mw
