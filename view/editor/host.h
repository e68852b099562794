// What the parts of an editor need of the document and the window around them.
#pragma once

#include "model/core/jobs.h"
#include "model/scene/scene.h"

namespace mw {

struct Message {
    std::string text;
    bool is_problem = false;
    /// One that only points to the log stays out of it.
    bool is_logged = true;
};

enum class Change { picture, everything };

struct EditorHost {
    Mode mode;
    /// As the document has it.
    std::function<const Scene&()> scene;
    /// One undo step. The new scene comes back through `Edits::scene_changed`.
    std::function<void(const Scene&, const std::string& name)> commit;
    std::function<void(Change)> changed;
    std::function<void(const Message&)> say;
    /// Asks the user for a picture for what is selected.
    std::function<void()> ask_for_picture;
    /// Has the user type the text of the toolbox's `note_to_write`.
    std::function<void()> ask_for_text;
    JobRunner& jobs;
    /// The mechanism that this scene's figure may follow. It is set exactly for the editor of a figure.
    std::function<const Scene&()> leader;
};

} // namespace mw
