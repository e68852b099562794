// Reading whole files, and writing them so that a failure leaves the old one whole. Faults are thrown as Error.
#pragma once

#include "doc/system/strings.h"

#include <ostream>

namespace mw {

std::string read_file(const Path& path);

/// Writes beside the target under another name, and takes its place only on `commit`. It follows a symbolic link and
/// keeps the permissions of the file it replaces.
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
    [[noreturn]] void fail(const std::error_code& cause) const;

    Path target_;
    Path temporary_;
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
