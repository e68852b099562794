#include "src/app/loading.h"

#include "doc/image/pixels.h"
#include "doc/system/part_file.h"

namespace mw {

Loaded load_to_show(const Path& path, Mode mode, const Progress& progress) {
    remove_abandoned_parts(path.parent_path());
    Loaded loaded = load_project(path, mode, stretch_of(progress, 0, 0.8));
    const std::span objects = std::as_const(loaded.project).scene(loaded.project.mode).objects();
    for (size_t i = 0; i < objects.size(); ++i) {
        reached(progress, 0.8 + 0.2 * static_cast<double>(i) / static_cast<double>(objects.size()));
        if (const auto* picture = objects[i].as<Picture>())
            pixels_of(picture->image);
    }
    return loaded;
}

void tell_warnings(ViewHost& host, const std::string& summary, const std::vector<std::string>& warnings) {
    const std::string lead = summary.empty() ? "" : summary + " ";
    if (warnings.size() > 1) {
        for (const std::string& warning : warnings)
            host.say({warning, true});
        host.say(
            {lead + tr("{0} things could not be carried over as they are. Click here for the list.", warnings.size()),
             true});
    } else if (!warnings.empty() || !summary.empty()) {
        host.say({lead + (warnings.empty() ? "" : warnings[0]), !warnings.empty()});
    }
}

} // namespace mw
