// The undo steps of a pose that waits to be keyed, which the document knows nothing of.
//
// Each state holds the document's scene too, so that these steps and the document's are undone in the order in which
// they were made. Where two neighbours have the same scene, the step between them is this history's to take.
#pragma once

#include "model/rig/keying.h"

#include <memory>

namespace mw {

class PoseHistory {
public:
    /// An edit is about to take the document from `before` to `after`, and leave these values unkeyed.
    void record(const Scene& before, const Scene& after, const ChannelValues& unkeyed, const std::string& name);
    /// The document has changed to `scene`. Returns the unkeyed values that go with that.
    ChannelValues follow(const Scene& scene, const ChannelValues& unkeyed);
    void clear() { states_.clear(); }

    /// The names of the steps on either side, if they are not the document's.
    std::optional<std::string> undo_name() const { return at_ > 0 ? name_before(at_) : std::nullopt; }
    std::optional<std::string> redo_name() const { return name_before(at_ + 1); }
    /// These need such a step, and return the values on its other side.
    const ChannelValues& undo() { return states_.at(--at_).unkeyed; }
    const ChannelValues& redo() { return states_.at(++at_).unkeyed; }

private:
    struct State {
        std::shared_ptr<const Scene> scene;
        ChannelValues unkeyed;
        /// Of the step that led here.
        std::string name;
    };

    std::optional<std::string> name_before(size_t state) const;

    /// Empty until something is left unkeyed.
    std::vector<State> states_;
    size_t at_ = 0;
};

} // namespace mw
