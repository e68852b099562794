#include "doc/system/folder.h"

#include "doc/system/files.h"

#include <list>

namespace mw {
namespace {

/// Removes the folders that it made, if they are still empty.
class MadeFolders {
public:
    MadeFolders() = default;
    MadeFolders(const MadeFolders&) = delete;
    MadeFolders& operator=(const MadeFolders&) = delete;
    ~MadeFolders() {
        std::error_code not_empty;
        for (const Path& folder : made_)
            std::filesystem::remove(folder, not_empty);
    }

    void make(const Path& folder) {
        std::error_code code;
        if (folder.empty() || std::filesystem::is_directory(folder, code))
            return;
        if (std::filesystem::exists(folder, code))
            throw Error(tr("“{0}” is a file, and a folder of that name is needed.", path_text(folder.filename())));
        if (folder != folder.parent_path())
            make(folder.parent_path());
        if (std::filesystem::create_directory(folder, code))
            made_.push_front(folder);
        if (code)
            fail_to_write(folder, code);
    }

private:
    /// The innermost first.
    std::list<Path> made_;
};

bool is_device_name(const std::string& name) {
    const std::string stem = lowered(trimmed(name.substr(0, name.find('.'))));
    const bool is_port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

} // namespace

void write_folder(const Path& folder, const std::vector<FolderEntry>& entries, const Progress& progress) {
    MadeFolders folders;
    std::list<AtomicFile> files;
    for (const FolderEntry& entry : entries) {
        reached(progress, static_cast<double>(files.size()) / static_cast<double>(entries.size()));
        const Path path = folder / entry.name;
        folders.make(path.parent_path());
        AtomicFile& file = files.emplace_back(path);
        file.write(entry.bytes);
        file.close();
    }
    for (AtomicFile& file : files)
        file.commit();
}

std::string portable_name(std::string_view text) {
    std::string name = to_utf8(to_wx(trimmed(text)).Left(50));
    std::ranges::replace_if(
        name,
        [](char c) {
            return static_cast<unsigned char>(c) < 0x20 ||
                   std::string_view("/\\:*?\"<>|").find(c) != std::string_view::npos;
        },
        '_');
    return name.empty() || name[0] == '.' || name[0] == '-' || is_device_name(name) ? "_" + name : name;
}

} // namespace mw
