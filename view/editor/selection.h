// What the user has selected in a scene: objects, and keys of the open clip.
#pragma once

#include "model/edit/clips.h"
#include "view/editor/playback.h"

namespace mw {

class Selection {
public:
    Selection(const EditorHost& host, const Playback& playback) : host_(host), playback_(playback) {}

    const std::vector<Id>& ids() const { return ids_; }
    bool empty() const { return ids_.empty(); }
    bool contains(Id id) const { return std::ranges::find(ids_, id) != ids_.end(); }
    /// Null unless exactly one object is selected.
    const Object* sole() const { return ids_.size() == 1 ? playback_.scene().find(ids_[0]) : nullptr; }
    /// Objects take the place of keys. Ids that the scene lacks are passed over.
    void set(std::vector<Id> ids);
    /// Drops what the scene no longer has.
    void prune();

    /// Null unless the one selected object is a path, and one of its points is picked.
    const Waypoint* waypoint(const Scene& scene) const;

    KeyPlaces keys;
    /// Which of the selected path's points is picked.
    std::optional<size_t> point;
    /// What was last copied here, and the scene that it was part of.
    struct Copied {
        Scene parts;
        Scene home;
    } copied;

private:
    const EditorHost& host_;
    const Playback& playback_;
    std::vector<Id> ids_;
};

} // namespace mw
