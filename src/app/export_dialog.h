// Asks for the options of an export.
#pragma once

#include "view/editor/actions.h"
#include "view/export/export.h"

class wxWindow;

namespace mw {

/// All that the dialog can change.
struct ExportRequest {
    ExportOptions options;
    Ref<Clip> clip;
};

/// Returns false if the user cancels.
bool ask_for_export(wxWindow& parent, Workbench& workbench, const wxString& title, const Scene& scene,
                    ExportRequest& request);

} // namespace mw
