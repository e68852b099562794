#include "view/kit/kit_folder.h"

#include "doc/system/folder.h"
#include "model/workshop/nesting.h"
#include "view/kit/instructions.h"
#include "view/kit/paper_pieces.h"
#include "view/kit/parts_list.h"
#include "view/kit/sheet_files.h"
#include "view/kit/solid_files.h"

#include <fstream>
#include <set>

namespace mw {
namespace {

void add_stl_files(std::vector<FolderEntry>& files, const Kit& kit, const Progress& progress) {
    std::set<wxString> taken; // some disks do not tell capitals from small letters
    const auto add = [&](const std::string& name, std::span<const Slab> slabs) {
        reached(progress, 0);
        std::string stem = portable_name(name);
        for (int number = 2; !taken.insert(to_wx(stem).Lower()).second; ++number)
            stem = portable_name(name) + " " + std::to_string(number);
        files.push_back({"stl" / path_from_utf8(stem + ".stl"), stl_bytes(named_mesh(name, slabs))});
    };
    for (const Piece& piece : kit.pieces)
        add(piece.name, std::array{Slab{piece.with_holes().placed({{}, squaring_turn(piece.area)}).tidied(), 0,
                                        kit.settings.thickness}});
    for (const Solid& solid : kit.solids)
        if (solid.is_printed)
            add(solid.name, *solid.slabs);
}

bool has_kit_stamp(const Path& path) {
    std::string start(600, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start.find(kit_stamp) != std::string::npos;
}

/// The sheets and STL files in the folder that an earlier kit wrote.
std::vector<Path> earlier_kit(const Path& folder) {
    std::vector<Path> found;
    std::error_code code;
    for (const char* extension : {".svg", ".dxf"})
        for (int number = 1;; ++number)
            if (found.push_back(folder / ("sheet-" + std::to_string(number) + extension));
                !std::filesystem::exists(found.back(), code))
                break;
    for (std::filesystem::directory_iterator entry(folder / "stl", code), end; !code && entry != end;
         entry.increment(code))
        if (extension_of(entry->path()) == "stl")
            found.push_back(entry->path());
    std::erase_if(
        found, [&](const Path& path) { return !std::filesystem::is_regular_file(path, code) || !has_kit_stamp(path); });
    return found;
}

} // namespace

void save_kit(const KitModel& model, const std::vector<CutSheet>& sheets, const Scene& posed, const Path& folder,
              ListReader reader, const Progress& progress) {
    const Kit& kit = model.kit();
    std::vector<FolderEntry> files{
        {"parts.csv", (reader == ListReader::spreadsheet ? "\xEF\xBB\xBF" : "") + parts_csv(kit)}};
    for (size_t i = 0; i < sheets.size(); ++i) {
        const std::string stem = "sheet-" + std::to_string(i + 1);
        files.push_back({stem + ".svg", sheet_svg(sheets[i], kit.settings.sheet)});
        files.push_back({stem + ".dxf", sheet_dxf(sheets[i])});
    }
    add_stl_files(files, kit, stretch_of(progress, 0, 0.1));
    files.push_back(
        {"paper.pdf", pdf_bytes(paper_pieces(kit, kit_paper(kit.settings), stretch_of(progress, 0.1, 0.3)))});
    files.push_back({"instructions.pdf", pdf_bytes(kit_instructions(model, stretch_of(progress, 0.3, 0.6)))});
    files.push_back({"assembly.3mf", assembly_bytes(model.posed(posed), stretch_of(progress, 0.6, 0.9))});
    write_folder(folder, files, stretch_of(progress, 0.9, 1));
    std::error_code ignored;
    for (const Path& old : earlier_kit(folder))
        if (std::ranges::none_of(files, [&](const FolderEntry& file) {
                return std::filesystem::equivalent(old, folder / file.name, ignored);
            }))
            std::filesystem::remove(old, ignored);
}

} // namespace mw
