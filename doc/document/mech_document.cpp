#include "doc/document/mech_document.h"

#include "doc/document/edit_command.h"
#include "model/core/error.h"
#include "model/scene/validate.h"

#include <wx/filedlg.h>
#include <wx/msgdlg.h>

namespace mw {

wxIMPLEMENT_DYNAMIC_CLASS(MechDocument, wxDocument);

void MechDocument::start_with(Project project) {
    project_ = std::move(project);
    UpdateAllViews();
}

void MechDocument::edit(Mode mode, const Scene& scene, const std::string& name) {
    if (scene == project_.scene(mode))
        return;
    validate(scene);
    GetCommandProcessor()->Submit(new EditCommand(*this, mode, scene, to_wx(name)));
}

void MechDocument::Modify(bool modified) {
    saved_revision_ = modified ? std::nullopt : std::optional(revision_);
}

void MechDocument::open(const Path& path, Loaded loaded) {
    const bool is_ours = loaded.format == Format::mechdoc;
    SetTitle(to_wx(path_text(path.filename())));
    SetFilename(to_wx(path_text(path)));
    SetDocumentSaved(is_ours);
    start_with(std::move(loaded.project));
}

bool MechDocument::OnSaveDocument(const wxString& file) {
    const Path path = to_path(file);
    try {
        save_project(project_, path, Format::mechdoc);
    } catch (const Error& error) {
        wxMessageBox(to_wx(error.what()), wx_tr("Not saved"), wxOK | wxICON_ERROR, GetDocumentWindow());
        return false;
    }
    Modify(false);
    SetDocumentSaved();
    SetTitle(to_wx(path_text(path.filename())));
    SetFilename(file, true);
    GetDocumentManager()->AddFileToHistory(file);
    return true;
}

bool MechDocument::SaveAs() {
    const Path known = to_path(GetFilename());
    const wxString folder =
        known.has_parent_path() ? to_wx(path_text(known.parent_path())) : GetDocumentManager()->GetLastDirectory();
    wxFileDialog dialog(GetDocumentWindow(), wx_tr("Save As"), folder,
                        to_wx(path_text(to_path(GetUserReadableName()).stem()) + ".mechdoc"),
                        wx_tr("Mechwright documents") + " (*.mechdoc)|*.mechdoc", wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (dialog.ShowModal() != wxID_OK)
        return false;
    Path path = to_path(dialog.GetPath());
    if (format_for(path) != Format::mechdoc) {
        path += ".mechdoc"; // which the dialog has not asked about
        if (std::error_code ignored;
            std::filesystem::exists(path, ignored) &&
            wxMessageBox(wx_tr("“{0}” exists already. Replace it?", path_text(path.filename())), wx_tr("Save As"),
                         wxYES_NO | wxNO_DEFAULT | wxICON_WARNING, GetDocumentWindow()) != wxYES)
            return false;
    }
    return OnSaveDocument(to_wx(path_text(path)));
}

bool MechDocument::OnSaveModified() {
    if (!IsModified())
        return true;
    wxMessageDialog question(GetDocumentWindow(), wx_tr("Save the changes to “{0}”?", to_utf8(GetUserReadableName())),
                             "Mechwright", wxYES_NO | wxCANCEL | wxICON_QUESTION);
    question.SetYesNoCancelLabels(wx_tr("&Save"), wx_tr("&Don't save"), wx_tr("Cancel"));
    const int answer = question.ShowModal();
    // Declining leaves it marked modified, since closing may yet be called off by another document.
    return answer == wxID_NO || (answer == wxID_YES && Save());
}

} // namespace mw
