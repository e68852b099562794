#include "src/app/loading.h"

#include "doc/image/picture_checks.h"
#include "doc/system/part_file.h"
#include "model/core/limits.h"

namespace mw {

Loaded load_to_show(const Path& path, Mode mode, const Progress& progress) {
    remove_abandoned_parts(path.parent_path());
    Loaded loaded = load_project(path, mode, stretch_of(progress, 0, 0.8));
    const auto warn = [&](const std::vector<std::string>& sentences) {
        loaded.warnings.insert(loaded.warnings.end(), sentences.begin(), sentences.end());
    };
    for (const auto& [scene, from] : {std::pair(&loaded.project.mechanism, 0.8), {&loaded.project.l2d, 0.9}}) {
        warn(prepare_pictures(*scene, limits::decoded_bytes / 4, stretch_of(progress, from, from + 0.1)));
        if (!loaded.format)
            warn(picture_lacks(*scene));
    }
    return loaded;
}

void tell_warnings(ViewHost& host, const std::string& summary, const std::vector<std::string>& warnings) {
    const std::string lead = summary.empty() ? "" : summary + " ";
    if (warnings.size() > 1) {
        for (const std::string& warning : warnings)
            host.say({warning, true});
        if (!summary.empty())
            host.say({summary});
        host.say({.text = lead + tr("Click here for all the warnings. The first: {0}", warnings[0]),
                  .is_problem = true,
                  .is_logged = false});
    } else if (!warnings.empty() || !summary.empty()) {
        host.say({lead + (warnings.empty() ? "" : warnings[0]), !warnings.empty()});
    }
}

} // namespace mw
