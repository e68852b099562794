#include "doc/system/part_file.h"

#include "doc/system/platform.h"

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <random>

namespace mw {
namespace {

constexpr std::string_view part_prefix = ".mechwright-";
constexpr std::string_view part_suffix = ".part";

/// An owner's lock is its file number 0.
Path part_path(const Path& folder, const std::string& owner, unsigned number) {
    return folder / (std::string(part_prefix) + owner + "-" + std::to_string(number) + std::string(part_suffix));
}

std::map<std::string, std::vector<Path>> parts_by_owner(const Path& folder) {
    std::map<std::string, std::vector<Path>> parts;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder.empty() ? Path(".") : folder, failure), end;
         !failure && entry != end; entry.increment(failure)) {
        const std::string name = path_text(entry->path().filename());
        if (!name.starts_with(part_prefix) || !name.ends_with(part_suffix))
            continue;
        const std::string numbers =
            name.substr(part_prefix.size(), name.size() - part_prefix.size() - part_suffix.size());
        const size_t dash = numbers.find('-');
        if (dash != std::string::npos && numbers.find_first_not_of("0123456789-") == std::string::npos)
            parts[numbers.substr(0, dash)].push_back(entry->path());
    }
    return parts;
}

void remove_parts(const std::vector<Path>& parts) {
    std::error_code ignored;
    for (const Path& part : parts)
        std::filesystem::remove(part, ignored);
}

} // namespace

/// This program's lock in one folder, which all its files there share.
class PartFile::Claim {
public:
    explicit Claim(Path folder) : folder_(std::move(folder)) {
        // Another program may take a lock for abandoned between its making and its locking.
        std::error_code ignored;
        for (int attempt = 0; attempt < 3; ++attempt) {
            release();
            owner_ = std::to_string(std::random_device()());
            if (lock_.emplace(lock_path()).is_held() && std::filesystem::exists(lock_path(), ignored))
                break;
        }
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() { release(); }

    Path next_path() { return part_path(folder_, owner_, ++count_); }
    void remove_files() const { remove_parts(parts_by_owner(folder_)[owner_]); }

private:
    Path lock_path() const { return part_path(folder_, owner_, 0); }
    void release() {
        if (!lock_)
            return;
        lock_.reset();
        remove_parts({lock_path()});
    }

    Path folder_;
    std::string owner_;
    std::optional<FileLock> lock_;
    std::atomic<unsigned> count_ = 0;
};

namespace {

struct Claims {
    /// Also held while a file is made, so that none appears after `remove_own_parts`.
    std::mutex in_use;
    std::map<Path, std::weak_ptr<PartFile::Claim>> by_folder;
};

Claims& claims() {
    static Claims all;
    return all;
}

} // namespace

PartFile::PartFile(const Path& folder) {
    const std::lock_guard lock(claims().in_use);
    std::erase_if(claims().by_folder, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<Claim>& known = claims().by_folder[folder];
    claim_ = known.lock();
    if (!claim_) {
        remove_abandoned_parts(folder);
        claim_ = std::make_shared<Claim>(folder);
        known = claim_;
    }
    path_ = claim_->next_path();
}

PartFile::~PartFile() {
    remove_parts({path_});
}

std::FILE* PartFile::create() const {
    const std::lock_guard lock(claims().in_use);
    return open_file(path_, "wb");
}

void remove_abandoned_parts(const Path& folder) {
    for (const auto& [owner, parts] : parts_by_owner(folder)) {
        const Path lock_path = part_path(folder, owner, 0);
        if (const FileLock lock(lock_path); lock.is_held())
            remove_parts(parts);
        else
            continue;
        remove_parts({lock_path}); // which Windows refuses while it is held
    }
}

void remove_own_parts() {
    claims().in_use.lock();
    for (const auto& [folder, known] : claims().by_folder)
        if (const auto claim = known.lock())
            claim->remove_files();
}

} // namespace mw
