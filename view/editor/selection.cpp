#include "view/editor/selection.h"

namespace mw {

void Selection::set(std::vector<Id> ids) {
    if (ids != ids_)
        point.reset();
    ids_ = std::move(ids);
    if (!ids_.empty())
        keys.clear();
    prune();
    host_.changed(Change::everything);
}

void Selection::prune() {
    const Scene& scene = playback_.scene();
    std::erase_if(ids_, [&](Id id) { return scene.find(id) == nullptr; });
    const KeyPlaces present = playback_.clip() && !keys.empty() ? key_places(scene[playback_.clip()]) : KeyPlaces();
    std::erase_if(keys, [&](const KeyPlace& place) { return !present.contains(place); });
    if (sole() == nullptr || (sole()->is<PenPath>() && waypoint(scene) == nullptr))
        point.reset();
}

const Waypoint* Selection::waypoint(const Scene& scene) const {
    const PenPath* path = ids_.size() == 1 ? scene.get<PenPath>(ids_[0]) : nullptr;
    return path != nullptr && point && *point < path->points.size() ? &path->points[*point] : nullptr;
}

} // namespace mw
