#include "model/sim/saved_traces.h"

#include "model/core/stored.h"

#include <sstream>

namespace mw {
namespace {

constexpr size_t most_saved_points = 10'000;

double trace_grain(const Scene& scene) {
    return scene.settings.part_size / 200;
}

} // namespace

const Properties<SavedTrace>& saved_trace_properties() {
    static const Properties<SavedTrace> properties{
        stored<&SavedTrace::joint>("joint"),
        stored<&SavedTrace::steps>("steps"),
    };
    return properties;
}

std::vector<SavedTrace> saved_traces(const Traces& traces, const Scene& scene) {
    std::vector<SavedTrace> saved;
    for (const auto& [joint, path] : traces.paths()) {
        const size_t kept = std::min(path.size(), most_saved_points / traces.paths().size());
        if (kept < 2)
            continue;
        std::string steps;
        Vec2 last;
        for (size_t i = path.size() - kept; i < path.size(); ++i) {
            const Vec2 point{std::round(path[i].x / trace_grain(scene)), std::round(path[i].y / trace_grain(scene))};
            steps += std::to_string(std::llround(point.x - last.x)) + ' ' +
                     std::to_string(std::llround(point.y - last.y)) + ' ';
            last = point;
        }
        steps.pop_back();
        saved.push_back({joint, std::move(steps)});
    }
    return saved;
}

Traces restored_traces(std::span<const SavedTrace> saved, const Scene& scene) {
    Traces traces;
    size_t count = 0;
    for (const SavedTrace& trace : saved) {
        std::istringstream words(trace.steps);
        words.imbue(std::locale::classic());
        Traces::Path path;
        Vec2 point;
        for (int64_t x = 0, y = 0; count < most_saved_points && words >> x >> y; ++count) {
            point += {static_cast<double>(x), static_cast<double>(y)};
            path.push_back(point * trace_grain(scene));
        }
        traces.put(trace.joint, std::move(path));
    }
    return traces;
}

} // namespace mw
