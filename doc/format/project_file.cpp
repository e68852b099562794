#include "doc/format/project_file.h"

#include "doc/format/project_tree.h"
#include "doc/import/layered/layered_files.h"
#include "doc/import/web_workbench.h"
#include "doc/system/files.h"
#include "model/edit/bones.h"

#include <fstream>

namespace mw {
namespace {

Error unknown_format() {
    return Error(tr("it is not a Mechwright document, nor a file that Mechwright can import"));
}

Loaded read_xml(std::string text, const Archive& files, Format format) {
    const Node root = parse_xml(std::move(text));
    if (root.key != root_kind)
        throw unknown_format();
    return {read_project_tree(root, files), format};
}

Loaded read_drawing(const std::function<Artwork(std::vector<std::string>& warnings)>& read) {
    Loaded loaded;
    loaded.project.mode = Mode::l2d;
    place_artwork(loaded.project.l2d, loaded.artwork.emplace(read(loaded.warnings)));
    return loaded;
}

/// Unpacking a file and zipping its folder again puts everything one level down.
void lift_folder(Archive& files, const std::string& main_entry) {
    const auto found =
        std::ranges::find_if(files, [&](const auto& entry) { return entry.first.ends_with("/" + main_entry); });
    if (files.contains("document.xml") || is_open_raster(files) || found == files.end())
        return;
    const std::string folder = found->first.substr(0, found->first.rfind('/') + 1);
    Archive inner;
    for (auto& [name, content] : files)
        if (name.starts_with(folder))
            inner[name.substr(folder.size())] = std::move(content);
    files = std::move(inner);
}

Loaded read_zip(std::string_view bytes, const Progress& progress) {
    Archive files = read_archive(bytes);
    lift_folder(files, "document.xml");
    lift_folder(files, "stack.xml");
    if (!files.contains("document.xml") && is_open_raster(files))
        return read_drawing([&](auto& warnings) { return read_open_raster(files, warnings, progress); });
    if (!files.contains("document.xml"))
        throw unknown_format();
    return read_xml(decoded_text(std::move(files["document.xml"])), files, Format::mechdoc);
}

/// Text that opens as XML or JSON does, whatever its encoding.
bool looks_like_markup(std::string_view bytes) {
    constexpr std::string_view padding("\0 \t\r\n\xEF\xBB\xBF\xFE\xFF", 10);
    const size_t first = bytes.find_first_not_of(padding);
    return first != std::string_view::npos && std::string_view("<{[/").find(bytes[first]) != std::string_view::npos;
}

} // namespace

Loaded read_project(std::string bytes, Mode mode, const Progress& progress) {
    if (trimmed(bytes).empty())
        throw Error(tr("the file is empty"));
    if (is_archive(bytes))
        return read_zip(bytes, progress);
    if (is_photoshop(bytes))
        return read_drawing([&](auto& warnings) { return read_photoshop(bytes, warnings, progress); });
    if (!looks_like_markup(bytes))
        throw unknown_format();
    std::string text = decoded_text(std::move(bytes));
    if (trimmed(text).starts_with('<'))
        return read_xml(std::move(text), {}, Format::xml);
    const Node root = parse_json(text);
    if (root.kind() == root_kind)
        return {read_project_tree(root), Format::json};
    if (!is_web_workbench(root))
        throw unknown_format();
    Loaded loaded;
    loaded.project.mode = mode;
    loaded.project.scene(mode) = import_web_workbench(root, loaded.warnings);
    if (mode == Mode::l2d)
        make_bones(loaded.project.l2d);
    return loaded;
}

Loaded load_project(const Path& path, Mode mode, const Progress& progress) {
    std::string bytes = read_file(path);
    try {
        const size_t fingerprint = std::hash<std::string>()(bytes);
        Loaded loaded = read_project(std::move(bytes), mode, progress);
        loaded.fingerprint = fingerprint;
        if (loaded.artwork) {
            loaded.artwork->file = plain_name(path_text(path.filename()));
            for (Object& object : loaded.project.l2d.objects())
                object.as<Picture>()->source_file = loaded.artwork->file;
        }
        return loaded;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw Error(tr("“{0}” cannot be read: {1}.", path_text(path.filename()), error.what()));
    }
}

bool is_layered_file(const Path& path) {
    std::string start(128, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return is_photoshop(start) ||
           (is_archive(start) && (start.find("image/openraster") != std::string::npos || extension_of(path) == "ora"));
}

std::string project_bytes(const Project& project, Format format) {
    if (format == Format::xml)
        return xml_text(project_tree(project));
    if (format == Format::json)
        return json_text(project_tree(project));
    std::vector<ArchiveEntry> entries{{"mimetype", mime_type, false}, {"document.xml", {}, true}};
    const std::string document = xml_text(project_tree(project, &entries));
    entries[1].bytes = document;
    return archive_bytes(entries);
}

void save_project(const Project& project, const Path& path, Format format) {
    write_file(path, project_bytes(project, format));
}

std::optional<Format> format_for(const Path& path) {
    const std::string extension = extension_of(path);
    if (extension == "mechdoc")
        return Format::mechdoc;
    if (extension == "xml")
        return Format::xml;
    if (extension == "json")
        return Format::json;
    return std::nullopt;
}

} // namespace mw
