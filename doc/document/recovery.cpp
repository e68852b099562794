#include "doc/document/recovery.h"

#include "doc/file/project_file.h"
#include "doc/system/files.h"
#include "model/core/error.h"

#include <chrono>
#include <random>
#include <utility>

namespace mw {

Recovery::Recovery(Path root)
    : root_(std::move(root)),
      folder_(root_ / (std::to_string(process_id()) + "-" + std::to_string(std::random_device()()))) {}

Recovery::~Recovery() {
    wait();
    lock_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

bool Recovery::is_busy() const {
    return work_.valid() && work_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

std::string Recovery::wait() {
    std::string failure = work_.valid() ? work_.get() : "";
    if (!failure.empty())
        for (auto& [document, revision] : written_)
            revision = UINT64_MAX; // so that all are tried again
    return failure;
}

void Recovery::save(const std::vector<Snapshot>& unsaved) {
    if (is_busy())
        return;
    wait();
    const auto file_for = [this](uint64_t document, const char* extension) {
        return folder_ / (std::to_string(document) + extension);
    };
    std::error_code ignored;
    std::erase_if(written_, [&](const auto& entry) {
        if (std::ranges::count(unsaved, entry.first, &Snapshot::document) > 0)
            return false;
        std::filesystem::remove(file_for(entry.first, ".mechdoc"), ignored);
        return true;
    });
    // Scenes are values and images are immutable, so the copies share nothing that could change.
    std::vector<std::pair<Snapshot, Project>> jobs;
    for (const Snapshot& snapshot : unsaved) {
        const auto [entry, is_new] = written_.try_emplace(snapshot.document, snapshot.revision);
        if (std::exchange(entry->second, snapshot.revision) != snapshot.revision || is_new)
            jobs.emplace_back(snapshot, *snapshot.project);
    }
    if (jobs.empty())
        return;
    std::filesystem::create_directories(folder_, ignored);
    if (!lock_ || !lock_->is_held())
        lock_ = std::make_unique<FileLock>(folder_ / "lock");
    work_ = std::async(std::launch::async, [file_for, jobs = std::move(jobs)]() -> std::string {
        try {
            for (const auto& [snapshot, project] : jobs) {
                write_file(file_for(snapshot.document, ".txt"), snapshot.title);
                save_project(project, file_for(snapshot.document, ".mechdoc"), Format::mechdoc);
            }
        } catch (const std::exception& error) {
            return error.what();
        }
        return {};
    });
}

std::vector<Recovery::Orphan> Recovery::claim_orphans() {
    std::vector<Orphan> orphans;
    std::error_code ignored;
    for (const auto& folder : std::filesystem::directory_iterator(root_, ignored)) {
        // A folder with no lock file is still being made.
        if (folder.path() == folder_ || !std::filesystem::exists(folder.path() / "lock", ignored))
            continue;
        auto lock = std::make_unique<FileLock>(folder.path() / "lock");
        if (!lock->is_held())
            continue;
        claimed_[folder.path()] = std::move(lock);
        for (const auto& file : std::filesystem::directory_iterator(folder.path(), ignored)) {
            const Path title = Path(file.path()).replace_extension(".txt");
            if (extension_of(file.path()) == "mechdoc")
                orphans.push_back(
                    {file.path(), std::filesystem::exists(title, ignored) ? read_file(title) : tr("Untitled")});
        }
    }
    return orphans;
}

void Recovery::release_orphans(bool remove) {
    std::error_code ignored;
    for (auto& [folder, lock] : claimed_) {
        lock.reset();
        if (remove)
            std::filesystem::remove_all(folder, ignored);
    }
    claimed_.clear();
}

} // namespace mw
