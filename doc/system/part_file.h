// The hidden files that are written beside a target, and the removal of those that a killed program left behind.
//
// While a program has such files in a folder it holds a lock there, which the system drops however the program ends.
// So files whose lock can be taken are abandoned, even in a folder that several computers share.
#pragma once

#include "doc/system/strings.h"

#include <cstdio>
#include <memory>

namespace mw {

/// A name for a new hidden file in a folder. Whatever has that name is removed with it.
class PartFile {
public:
    /// Also removes what is abandoned in the folder.
    explicit PartFile(const Path& folder);
    PartFile(const PartFile&) = delete;
    PartFile& operator=(const PartFile&) = delete;
    ~PartFile();

    const Path& path() const { return path_; }
    /// Null, with the cause in errno, if it cannot be made.
    std::FILE* create() const;

    class Claim;

private:
    std::shared_ptr<Claim> claim_;
    Path path_;
};

void remove_abandoned_parts(const Path& folder);
/// For a program that is about to end in mid-write. Threads that go on to make another file wait for ever.
void remove_own_parts();

} // namespace mw
