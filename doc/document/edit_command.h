// One named undo step: a change to one scene.
#pragma once

#include "model/scene/patch.h"

#include <wx/cmdproc.h>

namespace mw {

class MechDocument;

class EditCommand : public wxCommand {
public:
    EditCommand(MechDocument& document, Mode mode, const Scene& result, const wxString& name);

    bool Do() override;
    bool Undo() override { return Do(); }

private:
    MechDocument& document_;
    Mode mode_;
    /// Leads to the other side of the step, whichever side the document is on.
    Patch patch_;
    uint64_t other_revision_;
    bool done_before_ = false;
};

} // namespace mw
