#include "view/editor/selection.h"

namespace mw {

void Selection::set(std::vector<Id> ids) {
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
}

} // namespace mw
