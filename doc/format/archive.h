// ZIP archives in memory. Entry names are only ever keys, never paths.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace mw {

using Archive = std::map<std::string, std::string, std::less<>>;

bool is_archive(std::string_view bytes);
/// Throws Error if it is damaged or unpacks to more than the limit.
Archive read_archive(std::string_view bytes);

struct ArchiveEntry {
    std::string name;
    std::string_view bytes;
    bool compressed = true;
};

/// The same entries always give the same bytes.
std::string archive_bytes(const std::vector<ArchiveEntry>& entries);

} // namespace mw
