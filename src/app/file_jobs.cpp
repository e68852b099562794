#include "src/app/file_jobs.h"

#include <wx/app.h>
#include <wx/msgdlg.h>

namespace mw {

void FileJobs::when_free(const wxString& failure, std::function<void()> action) {
    waiting_.emplace_back(failure, std::move(action));
    Notify();
}

void FileJobs::Notify() {
    while (!waiting_.empty() && wxWindow::GetCapture() == nullptr) {
        const auto [failure, action] = std::move(waiting_.front());
        waiting_.pop_front();
        showing_errors(host_, failure, action);
    }
    if (!waiting_.empty())
        StartOnce(100);
}

void showing_errors(ViewHost& host, const wxString& title, const std::function<void()>& action) {
    try {
        action();
    } catch (const Cancelled& cancelled) {
        host.say({cancelled.what()});
    } catch (const Error& error) {
        host.say({error.what(), true});
        wxMessageBox(to_wx(error.what()), title, wxOK | wxICON_ERROR, wxTheApp->GetTopWindow());
    }
}

} // namespace mw
