// The tests' own files, and folders for them to write in.
#pragma once

#include "doc/file/project_file.h"
#include "doc/system/files.h"

#include <random>

namespace mw::test {

inline Path data_path(const std::string& name) {
    return path_from_utf8(TEST_DATA) / path_from_utf8(name);
}

inline Scene load_case(const std::string& name) {
    return load_project(data_path("cases/" + name + ".json"), Mode::mechanism).project.mechanism;
}

/// Its name has a blank and Chinese in it, as users' folders do.
class ScratchFolder {
public:
    ScratchFolder()
        : path_(std::filesystem::temp_directory_path() /
                path_from_utf8("机构 test-" + std::to_string(std::random_device()()))) {
        std::filesystem::create_directories(path_);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / path_from_utf8(name); }
    std::ptrdiff_t entries() const { return std::distance(std::filesystem::directory_iterator(path_), {}); }

private:
    Path path_;
};

inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    for (size_t from = 0; from < text.size();) {
        const size_t to = std::min(text.find(separator, from), text.size());
        parts.push_back(text.substr(from, to - from));
        from = to + 1;
    }
    return parts;
}

inline std::string replaced(std::string text, std::string_view what, std::string_view with) {
    if (text.find(what) == std::string::npos)
        throw std::logic_error("nothing to replace: " + std::string(what));
    for (size_t at = text.find(what); at != std::string::npos; at = text.find(what, at + with.size()))
        text.replace(at, what.size(), with);
    return text;
}

} // namespace mw::test
