#include "src/app/loading.h"

#include <wx/app.h>
#include <wx/progdlg.h>

#include <chrono>

namespace mw {

Loaded load_showing_progress(const Path& path, Mode mode) {
    constexpr int steps = 1000;
    const auto patience = std::chrono::steady_clock::now() + std::chrono::milliseconds(250);
    std::optional<wxProgressDialog> dialog;
    return load_project(path, mode, [&](double share) {
        if (!dialog && std::chrono::steady_clock::now() > patience)
            dialog.emplace(wx_tr("Import"), to_wx(path_text(path.filename())), steps, wxTheApp->GetTopWindow(),
                           wxPD_APP_MODAL | wxPD_AUTO_HIDE | wxPD_CAN_ABORT);
        return !dialog || dialog->Update(static_cast<int>(share * (steps - 1)));
    });
}

void tell_warnings(ViewHost& host, const std::string& summary, const std::vector<std::string>& warnings) {
    const std::string lead = summary.empty() ? "" : summary + " ";
    if (warnings.size() > 1) {
        for (const std::string& warning : warnings)
            host.say({warning, true});
        host.say(
            {lead + tr("{0} things could not be carried over as they are. Click here for the list.", warnings.size()),
             true});
    } else if (!warnings.empty() || !summary.empty()) {
        host.say({lead + (warnings.empty() ? "" : warnings[0]), !warnings.empty()});
    }
}

} // namespace mw
