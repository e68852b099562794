// Reading whole files, and writing them so that a failure leaves the old one whole. Faults are thrown as Error.
#pragma once

#include "doc/system/part_file.h"
#include "doc/system/strings.h"
#include "model/core/error.h"

#include <optional>
#include <ostream>

namespace mw {

/// A pipe is read to its end.
std::string read_file(const Path& path);

/// Whether it takes bytes as they come and cannot be replaced: a pipe, a device, or a name such as /dev/stdout for
/// something that the program has open.
bool is_stream(const Path& path);

/// Whoever read the output has stopped, as `head` does.
class PipeClosed : public Error {
public:
    using Error::Error;
};

/// Throws the Error that says why `path` cannot be written.
[[noreturn]] void fail_to_write(const Path& path, const std::error_code& cause);

/// While it lives, every AtomicFile that this thread makes refuses to write to the file, by whatever name or link. It
/// keeps the input of an export from being replaced by the output or by one of its side files.
class KeptFile {
public:
    /// An empty path keeps nothing.
    explicit KeptFile(Path path);
    KeptFile(const KeptFile&) = delete;
    KeptFile& operator=(const KeptFile&) = delete;
    ~KeptFile();

    /// Throws Error if `target` is a file that this thread keeps.
    static void check(const Path& target);

private:
    Path path_;
    const KeptFile* outer_;
};

/// Writes beside the target under another name, and takes its place only on `commit`. It follows a symbolic link and
/// keeps the permissions of the file it replaces. A stream is written to directly.
class AtomicFile {
public:
    explicit AtomicFile(const Path& target);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    /// Ends the writing, and gives the path at which another program may write instead.
    const Path& close();
    void commit();

private:
    [[noreturn]] void fail() const;
    void end_writing();

    Path target_;
    bool is_stream_;
    /// A stream has one only if another program writes for it.
    std::optional<PartFile> part_;
    std::FILE* file_ = nullptr;
};

/// An AtomicFile as a stream. A failed write throws the file's Error.
class FileStream : private std::streambuf, public std::ostream {
public:
    explicit FileStream(AtomicFile& file) : std::ostream(this), file_(file) { exceptions(badbit); }

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override;
    int overflow(int byte) override;

    AtomicFile& file_;
};

void write_file(const Path& path, std::string_view bytes);

/// A file or folder that ships with the program, found relative to the executable.
Path resource_path(const Path& relative);

} // namespace mw
