#include "view/editor/pose_history.h"

#include "model/core/text.h"

namespace mw {

void PoseHistory::record(const Scene& before, const Scene& after, const ChannelValues& unkeyed,
                         const std::string& name) {
    if (states_.empty()) {
        if (unkeyed.empty())
            return;
        states_ = {{std::make_shared<const Scene>(before)}};
        at_ = 0;
    }
    const State now = states_[at_];
    const bool keeps_scene = *now.scene == after;
    if (keeps_scene && now.unkeyed == unkeyed)
        return;
    states_.resize(++at_);
    states_.push_back({keeps_scene ? now.scene : std::make_shared<const Scene>(after), unkeyed, name});
}

ChannelValues PoseHistory::follow(const Scene& scene, const ChannelValues& unkeyed) {
    if (states_.empty() || *states_[at_].scene == scene)
        return unkeyed;
    if (at_ > 0 && *states_[at_ - 1].scene == scene)
        return undo();
    if (at_ + 1 < states_.size() && *states_[at_ + 1].scene == scene)
        return redo();
    if (at_ == 0) { // undone to before the first pose, which Redo can still come back to
        states_.insert(states_.begin(), {std::make_shared<const Scene>(scene)});
    } else {
        clear();
        record(scene, scene, unkeyed, tr("Pose"));
    }
    return unkeyed;
}

std::optional<std::string> PoseHistory::name_before(size_t state) const {
    return state < states_.size() && states_[state].scene == states_[state - 1].scene
               ? std::optional(states_[state].name)
               : std::nullopt;
}

} // namespace mw
