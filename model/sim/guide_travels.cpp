#include "model/sim/guide_travels.h"

#include "model/scene/queries.h"
#include "model/sim/cycle.h"

namespace mw {

bool slides_on_guide(const Scene& scene, const Object& object) {
    return object.has(Trait::slides) && !scene.object(rail_of(object)).has(Trait::body);
}

GuideTravels guide_travels(const Setup& setup, const Progress& progress) {
    GuideTravels travels;
    for (const Object& object : setup.scene.objects())
        if (slides_on_guide(setup.scene, object))
            travels[object.id] = {infinity, -infinity};
    if (travels.empty())
        return travels;
    const auto note = [&](const Scene& posed) {
        for (auto& [part, range] : travels)
            range = {std::min(range.low, travel_of(posed, part)), std::max(range.high, travel_of(posed, part))};
    };
    note(setup.scene);
    visit_cycle(setup, note, progress);
    const double longest = 4 * extent_of(setup.scene);
    std::erase_if(travels, [&](const auto& entry) { return !(entry.second.high - entry.second.low <= longest); });
    return travels;
}

} // namespace mw
