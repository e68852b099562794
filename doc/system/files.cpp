#include "doc/system/files.h"

#include "doc/system/platform.h"
#include "model/core/error.h"
#include "model/core/limits.h"

#include <atomic>
#include <cerrno>
#include <memory>
#include <utility>

namespace mw {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// The system's own messages come in its language and code page, so the common causes are worded here.
std::string cause_text(const std::error_code& code) {
    if (code == std::errc::no_such_file_or_directory || code == std::errc::not_a_directory)
        return tr("the file or its folder does not exist");
    if (code == std::errc::permission_denied || code == std::errc::operation_not_permitted ||
        code == std::errc::read_only_file_system)
        return tr("permission is denied; it may be read-only or in use by another program");
    if (code == std::errc::no_space_on_device || code == std::errc::file_too_large)
        return tr("there is no room on the disk");
    if (code == std::errc::is_a_directory)
        return tr("it is a folder");
    return is_utf8(code.message()) ? code.message() : tr("system error {0}", code.value());
}

/// Also to a file that does not exist yet.
Path through_links(Path path) {
    std::error_code ignored;
    for (int depth = 0; depth < 40 && fs::is_symlink(path, ignored); ++depth)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    return path;
}

} // namespace

std::string read_file(const Path& path) {
    const auto failure = [&](const std::string& cause) {
        return Error(tr("“{0}” cannot be read: {1}.", path_text(path.filename()), cause));
    };
    std::error_code code;
    if (fs::is_directory(path, code))
        throw failure(cause_text(std::make_error_code(std::errc::is_a_directory)));
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(open_file(path, "rb"), std::fclose);
    if (!file)
        throw failure(cause_text(last_error()));
    const auto check_size = [&](uintmax_t size) {
        if (size > limits::unpacked_bytes)
            throw failure(tr("it is larger than 1 GiB"));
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

AtomicFile::AtomicFile(const Path& target) : target_(through_links(target)) {
    static std::atomic<unsigned> count;
    std::error_code ignored;
    const fs::file_status old = fs::status(target_, ignored);
    if (fs::is_directory(old))
        fail(std::make_error_code(std::errc::is_a_directory));
    if (fs::exists(old) && !fs::is_regular_file(old))
        fail(std::make_error_code(std::errc::operation_not_permitted));
    if (fs::exists(old)) { // a rename would go past the file's own protection
        std::FILE* probe = open_file(target_, "r+b");
        if (probe == nullptr)
            fail(last_error());
        std::fclose(probe);
    }
    temporary_ = target_.parent_path() /
                 (".mechwright-" + std::to_string(process_id()) + "-" + std::to_string(++count) + ".part");
    file_ = open_file(temporary_, "wb");
    if (file_ == nullptr)
        fail(last_error());
    if (fs::exists(old))
        fs::permissions(temporary_, old.permissions(), ignored);
}

AtomicFile::~AtomicFile() {
    if (file_ != nullptr)
        std::fclose(file_);
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void AtomicFile::fail(const std::error_code& cause) const {
    throw Error(tr("“{0}” cannot be written: {1}.", path_text(target_.filename()), cause_text(cause)));
}

void AtomicFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size())
        fail(last_error());
}

const Path& AtomicFile::close() {
    if (file_ != nullptr && (!flush_to_disk(file_) || std::fclose(std::exchange(file_, nullptr)) != 0))
        fail(last_error());
    return temporary_;
}

void AtomicFile::commit() {
    std::error_code code;
    fs::rename(close(), target_, code);
    if (code)
        fail(code);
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
