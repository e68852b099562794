#include "doc/document/edit_command.h"

#include "doc/document/mech_document.h"
#include "doc/image/picture_checks.h"

#include <utility>

namespace mw {

EditCommand::EditCommand(MechDocument& document, Mode mode, const Scene& result, const wxString& name)
    : wxCommand(true, name), document_(document), mode_(mode), patch_(document.project().scene(mode), result),
      other_revision_(++document.last_revision_) {}

bool EditCommand::Do() {
    Scene& scene = document_.project_.scene(mode_);
    const Scene before = scene;
    patch_.apply(scene);
    patch_ = Patch(scene, before);
    std::swap(document_.revision_, other_revision_);
    apply_pixel_limit(scene);

    SceneChange change;
    change.mode = mode_;
    change.from_history = std::exchange(done_before_, true);
    document_.UpdateAllViews(nullptr, &change);
    return true;
}

} // namespace mw
