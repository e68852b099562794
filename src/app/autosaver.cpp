#include "src/app/autosaver.h"

#include "doc/format/workspace.h"
#include "src/app/file_actions.h"
#include "src/app/main_frame.h"

#include <wx/msgdlg.h>
#include <wx/utils.h>

namespace mw {

Autosaver::Autosaver(MainFrame& frame) : frame_(frame), recovery_(user_folder() / "recovery") {
    wxString seconds;
    wxGetEnv("MECHWRIGHT_AUTOSAVE_SECONDS", &seconds);
    wxTimer::Start(static_cast<int>(1000 * std::clamp(parse_number(to_utf8(seconds)).value_or(30), 0.1, 3600.0)));
}

void Autosaver::Notify() {
    if (recovery_.is_busy())
        return;
    if (const std::string failure = recovery_.wait(); !failure.empty())
        frame_.say({tr("Autosave failed: {0}", failure), true});
    std::vector<Recovery::Snapshot> unsaved;
    for (MechDocument* document : frame_.documents().all())
        if (document->IsModified())
            unsaved.push_back({document->serial(), state_number(*document), to_utf8(document->GetUserReadableName()),
                               &document->project()});
    copied_.resize(unsaved.size());
    std::ranges::transform(unsaved, copied_.begin(), &Recovery::Snapshot::document);
    std::erase_if(seen_, [&](const auto& entry) { return std::ranges::count(copied_, entry.first) == 0; });
    recovery_.save(unsaved);
}

uint64_t Autosaver::state_number(MechDocument& document) {
    document.note_workspace();
    const Project& project = document.project();
    Seen& seen = seen_[document.serial()];
    if (!seen.workspace || *seen.workspace != *project.workspace || seen.revision != document.revision() ||
        seen.mode != project.mode)
        seen = {seen.number + 1, document.revision(), project.mode, project.workspace};
    return seen.number;
}

void Autosaver::drop_stale() {
    const std::vector<MechDocument*> open = frame_.documents().all();
    const auto is_unsaved = [&](uint64_t serial) {
        return std::ranges::any_of(
            open, [&](const MechDocument* document) { return document->serial() == serial && document->IsModified(); });
    };
    if (std::ranges::all_of(copied_, is_unsaved))
        return;
    while (recovery_.is_busy())
        wxMilliSleep(5);
    Notify();
}

void Autosaver::offer_recovery() {
    const std::vector<Recovery::Orphan> orphans = recovery_.claim_orphans();
    std::vector<std::string> titles(orphans.size());
    std::ranges::transform(orphans, titles.begin(), &Recovery::Orphan::title);
    int answer = wxID_NO;
    if (!orphans.empty()) {
        wxMessageDialog question(
            &frame_, wx_tr("Mechwright ended unexpectedly with unsaved work: {0}. Bring it back?", listed(titles)),
            wx_tr("Recover"), wxYES_NO | wxCANCEL | wxICON_QUESTION);
        question.SetYesNoCancelLabels(wx_tr("Recover"), wx_tr("Discard"), wx_tr("Later"));
        answer = question.ShowModal();
    }
    size_t recovered = 0;
    for (size_t i = 0; i < orphans.size() && answer == wxID_YES; ++i) {
        showing_errors(frame_, wx_tr("Cannot open the file"), [&] {
            MechDocument& document = frame_.documents().create(load_project(orphans[i].file, Mode::mechanism).project);
            document.SetTitle(to_wx(titles[i]));
            document.Modify(true);
            ++recovered;
        });
    }
    // The old copies go only when the new ones are safe on the disk.
    recovery_.wait();
    Notify();
    recovery_.release_orphans(answer == wxID_NO || (recovered == orphans.size() && recovery_.wait().empty()));
}

} // namespace mw
