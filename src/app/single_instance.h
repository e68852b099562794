// Lets a program that is started for a document hand it to the one that is already running.
#pragma once

#include "doc/system/platform.h"
#include "doc/system/strings.h"

#include <functional>
#include <memory>

class wxServerBase;

namespace mw {

class SingleInstance {
public:
    using Opener = std::function<void(const Path&, bool play)>;

    /// The user's first program listens, and calls `open` for each file that is handed over.
    explicit SingleInstance(const Opener& open);
    ~SingleInstance();

    /// Returns false if this is the first program, or the first does not answer.
    bool hand_over(const std::vector<Path>& files, bool play) const;

private:
    FileLock lock_;
    std::unique_ptr<wxServerBase> server_;
};

} // namespace mw
