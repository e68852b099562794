// Autosaves, and finding those that a program left behind when it died.
//
// Each running program has a folder of its own and holds a lock in it, which the system drops however the program
// ends. So a folder whose lock can be taken is an orphan, and two programs never touch each other's.
#pragma once

#include "doc/system/platform.h"
#include "doc/system/strings.h"
#include "model/scene/scene.h"

#include <future>
#include <map>

namespace mw {

class Recovery {
public:
    struct Snapshot {
        /// Differs for each document, and for each state of it.
        uint64_t document = 0;
        uint64_t revision = 0;
        std::string title;
        const Project* project = nullptr;
    };

    struct Orphan {
        Path file;
        std::string title;
    };

    explicit Recovery(Path root);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    /// An orderly end leaves nothing to recover.
    ~Recovery();

    /// Makes the folder hold exactly these, on another thread. Does nothing while an earlier call is still at work.
    void save(const std::vector<Snapshot>& unsaved);
    /// Waits for that. Returns why it failed, if it did.
    std::string wait();
    bool is_busy() const;

    /// Locks the folders that it finds, so that another program which starts now does not offer them too.
    std::vector<Orphan> claim_orphans();
    void release_orphans(bool remove);

private:
    Path root_;
    Path folder_;
    std::unique_ptr<FileLock> lock_;
    std::map<Path, std::unique_ptr<FileLock>> claimed_;
    /// The revision of each document that is on the disk.
    std::map<uint64_t, uint64_t> written_;
    std::future<std::string> work_;
};

} // namespace mw
