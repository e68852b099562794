#include "src/cli/synthesize.h"

#include "doc/file/project_file.h"
#include "doc/import/paths/path_files.h"
#include "doc/system/files.h"
#include "model/synthesis/path_goal.h"

#include <iostream>

namespace mw::cli {
namespace {

PenPath with_wishes(PenPath path, const PathRequest& request, double unit) {
    path.least_transmission = radians(request.least_transmission_degrees);
    path.limits_links = request.longest_link > 0;
    path.longest_link = request.longest_link * unit;
    return path;
}

/// The machine with its path, as the gallery would leave them.
Scene scene_with(const Candidate& machine, PenPath path) {
    Scene scene = machine.scene;
    path.pen = machine.pen;
    for (const Object& object : scene.objects())
        path.machine.push_back(object.id);
    scene.add(std::move(path), "Path");
    return scene;
}

void print_figures(const Findings& findings, double unit) {
    const Candidate& best = findings.candidates.front();
    const auto print = [](const char* key, double value) {
        const int decimals = value > 0 ? 5 - static_cast<int>(std::floor(std::log10(value))) : 0;
        std::cout << key << ": " << rounded_text(value, std::clamp(decimals, 0, 30)) << '\n';
    };
    std::cout << "family: " << name_of(best.family).key << '\n';
    print("error", best.misfit.rms / unit);
    print("mean error", best.misfit.mean / unit);
    print("largest error", best.misfit.largest / unit);
    print("sum of squares", best.misfit.sum_of_squares / (unit * unit));
    print("least transmission angle", best.least_transmission / radians(1));
    print("longest link", best.longest_link / unit);
    const bool is_clockwise = best.scene.find_named("Motor")->as<Driver>()->speed < 0;
    std::cout << "parts: " << best.parts << "\ndirection: " << (is_clockwise ? "clockwise" : "counter-clockwise")
              << "\nlinkages tried: " << findings.linkages_tried << '\n';
}

} // namespace

void synthesize(const PathRequest& request, const std::string& output) {
    const Path path = path_from_utf8(output);
    const std::optional<Format> format = format_named(extension_of(path));
    if (!format)
        throw Error(tr("The name “{0}” must end in one of {1}.", path_text(path.filename()), "mechdoc, xml, json"));
    const Path input = path_from_utf8(request.file == "-" ? "/dev/stdin" : request.file);
    const double unit = display_unit(Quantity::length, request.unit).si;
    const ImportedPath imported = load_path(input, request.unit);
    for (const std::string& warning : imported.warnings)
        std::cerr << warning << '\n';
    PenPath wanted = with_wishes(imported.path, request, unit);
    Goal goal = goal_of(wanted);
    wanted.closed = goal.closed = goal.closed && !request.open;
    const KeptFile kept(input);
    KeptFile::check(path);
    KeptFile::check("/dev/stdout");

    const Findings findings = mw::synthesize(goal, request.search);
    const Candidate& best = findings.candidates.front();
    Project project{.mechanism = scene_with(best, std::move(wanted))};
    project.mechanism.settings.length_unit = request.unit;
    save_project(project, path, *format);
    print_figures(findings, unit);
    if (!fits_well(goal, best.misfit))
        std::cerr << tr("Nothing fits well. This is the best that was found.") << '\n';
}

} // namespace mw::cli
