#include "doc/format/project_file.h"

#include "doc/format/project_tree.h"
#include "doc/import/web_workbench.h"
#include "doc/system/files.h"
#include "model/edit/bones.h"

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

Loaded read_zip(std::string_view bytes) {
    Archive files = read_archive(bytes);
    // Unpacking a document and zipping its folder again puts everything one level down.
    const auto document =
        std::ranges::find_if(files, [](const auto& entry) { return entry.first.ends_with("/document.xml"); });
    if (!files.contains("document.xml") && document != files.end()) {
        const std::string folder = document->first.substr(0, document->first.rfind('/') + 1);
        Archive inner;
        for (auto& [name, content] : files)
            if (name.starts_with(folder))
                inner[name.substr(folder.size())] = std::move(content);
        files = std::move(inner);
    }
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

Loaded read_project(std::string bytes, Mode mode) {
    if (trimmed(bytes).empty())
        throw Error(tr("the file is empty"));
    if (is_archive(bytes))
        return read_zip(bytes);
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

Loaded load_project(const Path& path, Mode mode) {
    std::string bytes = read_file(path);
    try {
        const size_t fingerprint = std::hash<std::string>()(bytes);
        Loaded loaded = read_project(std::move(bytes), mode);
        loaded.fingerprint = fingerprint;
        return loaded;
    } catch (const Error& error) {
        throw Error(tr("“{0}” cannot be read: {1}.", path_text(path.filename()), error.what()));
    }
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
