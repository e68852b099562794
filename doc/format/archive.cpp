#include "doc/format/archive.h"

#include "doc/system/strings.h"
#include "model/core/error.h"
#include "model/core/limits.h"

#include <wx/log.h>
#include <wx/mstream.h>
#include <wx/zipstrm.h>

#include <memory>

namespace mw {
namespace {

Error damaged() {
    return Error(tr("the archive is damaged or has been cut short"));
}

/// Grows only as bytes really come, since the declared size may be a lie.
std::string unpacked(wxZipInputStream& zip, wxZipEntry& entry) {
    const auto size = static_cast<size_t>(entry.GetSize());
    if (!zip.OpenEntry(entry))
        throw damaged();
    std::string bytes;
    std::vector<char> chunk(size_t{1} << 14U);
    while (bytes.size() <= size && zip.Read(chunk.data(), chunk.size()).LastRead() > 0)
        bytes.append(chunk.data(), zip.LastRead());
    if (bytes.size() != size || zip.GetLastError() != wxSTREAM_EOF)
        throw damaged();
    return bytes;
}

} // namespace

bool is_archive(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

Archive read_archive(std::string_view bytes) {
    // Without the directory at its end wx would read what there is, and a cut file would pass for a smaller one.
    if (bytes.substr(bytes.size() - std::min<size_t>(bytes.size(), 65'557)).rfind("PK\x05\x06") ==
        std::string_view::npos)
        throw damaged();
    const wxLogNull quiet;
    wxMemoryInputStream memory(bytes.data(), bytes.size());
    wxMBConvStrictUTF8 utf8; // wx makes its own global one on first use, with no lock
    wxZipInputStream zip(memory, utf8);
    std::vector<std::unique_ptr<wxZipEntry>> entries;
    uint64_t total = 0;
    while (wxZipEntry* entry = zip.GetNextEntry()) {
        entries.emplace_back(entry);
        if (entry->GetSize() < 0)
            throw damaged();
        total += static_cast<uint64_t>(entry->GetSize());
        if (total > limits::unpacked_bytes)
            throw Error(tr("it unpacks to more than 1 GiB"));
        if (entries.size() > limits::objects)
            throw Error(tr("the archive has more than {0} entries", limits::objects));
    }
    if (zip.GetLastError() != wxSTREAM_EOF)
        throw damaged();
    Archive archive;
    for (const auto& entry : entries)
        if (!entry->IsDir())
            archive[to_utf8(entry->GetInternalName())] = unpacked(zip, *entry);
    return archive;
}

std::string archive_bytes(const std::vector<ArchiveEntry>& entries) {
    wxMemoryOutputStream memory;
    wxMBConvStrictUTF8 utf8;
    wxZipOutputStream zip(memory, -1, utf8);
    for (const ArchiveEntry& source : entries) {
        auto entry = std::make_unique<wxZipEntry>(to_wx(source.name), wxDateTime(1, wxDateTime::Jan, 2000, 12));
        entry->SetMethod(source.compressed ? wxZIP_METHOD_DEFLATE : wxZIP_METHOD_STORE);
        if (!zip.PutNextEntry(entry.release()) || !zip.WriteAll(source.bytes.data(), source.bytes.size()))
            throw std::bad_alloc();
    }
    if (!zip.Close())
        throw std::bad_alloc();
    std::string bytes(static_cast<size_t>(memory.GetLength()), '\0');
    memory.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

} // namespace mw
