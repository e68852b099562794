#include "doc/system/platform.h"

#include "doc/system/strings.h"

#include <array>
#include <cstring>
#include <string>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <wx/msw/wrapwin.h>

#include <shellapi.h>
#else
#include <clocale>
#include <csignal>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#define environ (*_NSGetEnviron())
#endif

namespace mw {

#ifdef _WIN32

std::filesystem::path executable_path() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return _wfopen(path.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str());
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

unsigned long process_id() {
    return GetCurrentProcessId();
}

std::vector<std::string> console_arguments(int count, char** /*arguments*/) {
    SetConsoleOutputCP(CP_UTF8);
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> result;
    for (int i = 0; i < count; ++i)
        result.push_back(to_utf8(wide[i]));
    LocalFree(wide);
    return result;
}

void use_system_text() {}

bool runs_under_wine() {
    return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
}

FileLock::FileLock(const std::filesystem::path& path)
    : handle_(reinterpret_cast<intptr_t>(
          CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr))) {}

FileLock::~FileLock() {
    if (is_held())
        CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

ChildProcess::ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                           const std::filesystem::path& log) {
    // Windows passes one line, in which backslashes are special only before a quote.
    std::wstring line = L"\"" + program.wstring() + L"\"";
    for (const std::string& argument : arguments) {
        line += L" \"";
        size_t backslashes = 0;
        const std::wstring wide = to_wx(argument).ToStdWstring();
        for (const wchar_t c : wide) {
            line.append(c == L'"' ? backslashes + 1 : 0, L'\\').push_back(c);
            backslashes = c == L'\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, L'\\').push_back(L'"');
    }
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    STARTUPINFOW start{.cb = sizeof(STARTUPINFOW), .dwFlags = STARTF_USESTDHANDLES};
    HANDLE ours = nullptr;
    if (CreatePipe(&start.hStdInput, &ours, &inherited, 1U << 20U) == 0)
        return;
    SetHandleInformation(ours, HANDLE_FLAG_INHERIT, 0);
    start.hStdOutput = start.hStdError = CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited,
                                                     CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr, &start,
                       &started) != 0)
        CloseHandle(started.hThread);
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdError);
    process_ = reinterpret_cast<intptr_t>(started.hProcess);
    input_ = _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(ours), _O_WRONLY), "wb");
}

ChildProcess::~ChildProcess() {
    if (process_ != 0)
        TerminateProcess(reinterpret_cast<HANDLE>(process_), 1);
    finish();
}

bool ChildProcess::finish() {
    if (input_ != nullptr)
        std::fclose(std::exchange(input_, nullptr));
    const auto process = reinterpret_cast<HANDLE>(std::exchange(process_, 0));
    DWORD status = 1;
    if (process == nullptr)
        return false;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return status == 0;
}

#else

std::filesystem::path executable_path() {
#ifdef __APPLE__
    uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.c_str());
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

unsigned long process_id() {
    return static_cast<unsigned long>(getpid());
}

std::vector<std::string> console_arguments(int count, char** arguments) {
    return {arguments, arguments + count};
}

bool runs_under_wine() {
    return false;
}

void use_system_text() {
    std::setlocale(LC_MESSAGES, ""); // for the toolkit's own dialogs
    if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1)
        std::setlocale(LC_CTYPE, "C.UTF-8");
}

FileLock::FileLock(const std::filesystem::path& path)
    : handle_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
    if (is_held() && flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) != 0)
        close(static_cast<int>(std::exchange(handle_, -1)));
}

FileLock::~FileLock() {
    if (is_held())
        close(static_cast<int>(handle_));
}

ChildProcess::ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                           const std::filesystem::path& log) {
    std::signal(SIGPIPE, SIG_IGN); // if it dies, writing should fail and not end this program too
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    std::vector<char*> list{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments)
        list.push_back(const_cast<char*>(argument.c_str()));
    list.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
    if (pid_t id = 0; posix_spawn(&id, program.c_str(), &files, nullptr, list.data(), environ) == 0)
        process_ = id;
    posix_spawn_file_actions_destroy(&files);
    close(ends[0]);
    input_ = fdopen(ends[1], "wb");
}

ChildProcess::~ChildProcess() {
    if (process_ != 0)
        kill(static_cast<pid_t>(process_), SIGKILL);
    finish();
}

bool ChildProcess::finish() {
    if (input_ != nullptr)
        std::fclose(std::exchange(input_, nullptr));
    int status = 1;
    return process_ != 0 && waitpid(static_cast<pid_t>(std::exchange(process_, 0)), &status, 0) > 0 && status == 0;
}

#endif

} // namespace mw
