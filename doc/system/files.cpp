#include "doc/system/files.h"

#include "doc/system/platform.h"
#include "doc/system/process.h"
#include "model/core/limits.h"

#include <cerrno>
#include <charconv>
#include <fstream>
#include <memory>
#include <utility>

namespace mw {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// For messages. A folder's may end in a slash.
std::string name_of_file(const Path& path) {
    return path_text(path.has_filename() ? path.filename() : path);
}

/// The system's own messages come in its language and code page, so the common causes are worded here.
std::string cause_text(const std::error_code& code) {
    if (code == std::errc::no_such_file_or_directory || code == std::errc::not_a_directory)
        return tr("the file or its folder does not exist");
    if (code == std::errc::permission_denied || code == std::errc::operation_not_permitted ||
        code == std::errc::read_only_file_system)
        return tr("permission is denied; it may be read-only or in use by another program");
    if (code == std::errc::no_space_on_device)
        return tr("there is no room on the disk");
    if (code == std::errc::file_too_large) {
        const auto limit = file_size_limit();
        return limit ? tr("it would pass the file size limit of {0} bytes that is set for this program (ulimit -f)",
                          *limit)
                     : tr("it would pass the file size limit of this disk");
    }
    if (code == std::errc::is_a_directory)
        return tr("it is a folder");
    return is_utf8(code.message()) ? code.message() : tr("system error {0}", code.value());
}

/// The program's own descriptor that a name stands for. To open such a name afresh would empty a file that the shell
/// is appending to, and fails for a socket.
std::optional<int> descriptor_named(const Path& path) {
    const std::string name = path_text(path);
    if (name == "/dev/stdin" || name == "/dev/stdout" || name == "/dev/stderr")
        return name == "/dev/stdin" ? 0 : name == "/dev/stdout" ? 1 : 2;
    const char* end = name.data() + name.size();
    for (const std::string_view folder : {"/dev/fd/", "/proc/self/fd/"}) {
        int descriptor = 0;
        if (name.starts_with(folder) && name.size() > folder.size() &&
            std::from_chars(name.data() + folder.size(), end, descriptor).ptr == end)
            return descriptor;
    }
    return std::nullopt;
}

/// Also to a file that does not exist yet.
Path through_links(Path path) {
    std::error_code ignored;
    for (int depth = 0; depth < 40 && !descriptor_named(path) && fs::is_symlink(path, ignored); ++depth)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    return path;
}

std::FILE* open_named(const Path& path, const char* mode) {
    const auto descriptor = descriptor_named(path);
    return descriptor ? open_descriptor(*descriptor, mode) : open_file(path, mode);
}

thread_local const KeptFile* innermost_kept = nullptr;

} // namespace

std::string read_file(const Path& path) {
    const auto failure = [&](const std::string& cause) {
        return Error(tr("“{0}” cannot be read: {1}.", name_of_file(path), cause));
    };
    std::error_code code;
    if (fs::is_directory(path, code))
        throw failure(cause_text(std::make_error_code(std::errc::is_a_directory)));
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(open_named(path, "rb"), std::fclose);
    if (!file)
        throw failure(cause_text(last_error()));
    const auto check_size = [&](uintmax_t size) {
        if (size > limits::unpacked_bytes)
            throw failure(tr("it is larger than the limit of 1 GiB"));
    };
    std::string bytes;
    if (const auto size = fs::file_size(path, code); !code) {
        check_size(size);
        bytes.reserve(size);
    }
    std::vector<char> chunk(size_t{1} << 16U);
    while (const size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        check_size(bytes.size() + count);
        bytes.append(chunk.data(), count);
    }
    if (std::ferror(file.get()) != 0)
        throw failure(cause_text(last_error()));
    return bytes;
}

bool is_stream(const Path& path) {
    std::error_code ignored;
    return descriptor_named(through_links(path)) || fs::is_other(path, ignored);
}

void fail_to_write(const Path& path, const std::error_code& cause) {
    const std::string message = tr("“{0}” cannot be written: {1}.", name_of_file(path), cause_text(cause));
    if (cause == std::errc::broken_pipe)
        throw PipeClosed(message);
    throw Error(message);
}

KeptFile::KeptFile(Path path) : path_(std::move(path)), outer_(std::exchange(innermost_kept, this)) {}

KeptFile::~KeptFile() {
    innermost_kept = outer_;
}

void KeptFile::check(const Path& target) {
    std::error_code ignored;
    for (const KeptFile* kept = innermost_kept; kept != nullptr; kept = kept->outer_)
        if (fs::is_regular_file(target, ignored) && fs::equivalent(kept->path_, target, ignored))
            throw Error(tr("“{0}” is the input, and would be overwritten with another format. Choose another name.",
                           path_text(target.filename())));
}

AtomicFile::AtomicFile(const Path& target) : target_(through_links(target)), is_stream_(is_stream(target)) {
    KeptFile::check(target);
    if (is_stream_) {
        if (!descriptor_named(target_))
            target_ = target; // a link to another program's pipe has no path behind it
        return;
    }
    std::error_code ignored;
    const fs::file_status old = fs::status(target_, ignored);
    if (fs::is_directory(old))
        fail_to_write(target_, std::make_error_code(std::errc::is_a_directory));
    if (fs::exists(old)) { // a rename would go past the file's own protection
        std::FILE* probe = open_file(target_, "r+b");
        if (probe == nullptr)
            fail();
        std::fclose(probe);
    }
    file_ = part_.emplace(target_.parent_path()).create();
    if (file_ == nullptr)
        fail();
    if (fs::exists(old))
        fs::permissions(part_->path(), old.permissions(), ignored);
}

AtomicFile::~AtomicFile() {
    if (file_ != nullptr)
        std::fclose(file_);
}

void AtomicFile::fail() const {
    fail_to_write(target_, last_error());
}

void AtomicFile::write(std::string_view bytes) {
    // Not sooner, since the reader of a named pipe takes its first closing for the end.
    if (is_stream_ && file_ == nullptr)
        file_ = open_named(target_, "wb");
    if (file_ == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size())
        fail();
}

void AtomicFile::end_writing() {
    if (file_ == nullptr)
        return;
    if ((!is_stream_ && !flush_to_disk(file_)) || std::fclose(std::exchange(file_, nullptr)) != 0)
        fail();
}

const Path& AtomicFile::close() {
    if (!part_) {
        std::error_code ignored;
        std::FILE* spool = part_.emplace(fs::temp_directory_path(ignored)).create();
        if (spool == nullptr)
            fail_to_write(part_->path(), last_error());
        std::fclose(spool);
    }
    end_writing();
    return part_->path();
}

void AtomicFile::commit() {
    if (is_stream_ && part_) {
        std::ifstream spool(part_->path(), std::ios::binary);
        std::vector<char> chunk(size_t{1} << 16U);
        while (spool.read(chunk.data(), std::ssize(chunk)).gcount() > 0)
            write({chunk.data(), static_cast<size_t>(spool.gcount())});
    }
    end_writing();
    std::error_code code;
    if (!is_stream_)
        fs::rename(close(), target_, code);
    if (code)
        fail_to_write(target_, code);
}

std::streamsize FileStream::xsputn(const char* bytes, std::streamsize count) {
    file_.write({bytes, static_cast<size_t>(count)});
    return count;
}

int FileStream::overflow(int byte) {
    if (byte != EOF)
        file_.write(std::string(1, static_cast<char>(byte)));
    return 0;
}

void write_file(const Path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

Path resource_path(const Path& relative) {
    static const Path root = [] {
        const Path prefix = executable_path().parent_path().parent_path();
        return fs::exists(prefix / "Resources" / "templates") ? prefix / "Resources" : prefix / "share" / "mechwright";
    }();
    return root / relative;
}

} // namespace mw
