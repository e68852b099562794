// What the command line's commands do. They throw Error for anything that the user can put right.
#pragma once

#include "model/analysis/table.h"
#include "model/automaton/mechanize.h"
#include "view/export/export.h"

namespace mw::cli {

/// A file, `-` for standard input or `template:NAME`, and the scene to use.
struct Source {
    std::string file;
    /// Empty for the one that was open when the file was saved.
    std::string mode;
    /// The names of the clips to play in place of the script. Only a sheet takes several.
    std::vector<std::string> clips;
    bool has_all_clips = false;
    /// Each is NAME=VALUE, for a named value.
    std::vector<std::string> settings;
};

void list_templates();
void info(const Source& source);
/// To standard output if `output` is empty.
void simulate(const Source& source, const TableOptions& options, const std::string& output);

/// A file, a pipe, or `-` for standard output.
struct Destination {
    std::string name;
    /// Stands for the name's extension. If it is empty too, a pipe gets a usual format.
    std::string format;
};

void convert(const Source& source, const Destination& output);
/// The kind of export follows from the extension, the duration, `parts` and the options' own kind if that is a sheet.
void render(const Source& source, const Destination& output, ExportOptions options, bool animated, bool parts);

void mechanize(const Source& source, const Destination& output, const AutomatonWishes& wishes);

struct KitRequest {
    /// Each changes the document's settings, in this order.
    std::vector<std::function<void(KitSettings&)>> changes;
    double time = 0;
};

void build(const Source& source, const std::string& folder, const KitRequest& request);

} // namespace mw::cli
