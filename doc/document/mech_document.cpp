#include "doc/document/mech_document.h"

#include "doc/document/edit_command.h"
#include "doc/system/files.h"
#include "model/core/error.h"
#include "model/edit/validate.h"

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
    fingerprint_ = loaded.fingerprint;
    format_ = loaded.format;
    start_with(std::move(loaded.project));
}

Path MechDocument::source_to_keep(std::optional<Format> written) const {
    const Path source = to_path(GetFilename());
    return source.is_absolute() && (!written || written != format_) ? source : Path();
}

bool MechDocument::OnSaveDocument(const wxString& file) {
    const Path path = to_path(file);
    note_workspace();
    try {
        const std::string bytes = project_bytes(project_, Format::mechdoc);
        const KeptFile kept(format_ ? Path() : source_to_keep()); // our other formats lose nothing by it
        write_file(path, bytes);
        format_ = Format::mechdoc;
        fingerprint_ = std::hash<std::string>()(bytes);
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

bool MechDocument::Save() {
    if (!GetDocumentSaved())
        return SaveAs();
    bool has_changed = false;
    try {
        has_changed = std::hash<std::string>()(read_file(to_path(GetFilename()))) != fingerprint_;
    } catch (const Error&) { // it is gone, or saving will say what is wrong
    }
    if (!has_changed)
        return OnSaveDocument(GetFilename());
    wxMessageDialog question(
        GetDocumentWindow(),
        wx_tr("“{0}” has changed on the disk since it was opened. Replace it?", to_utf8(GetUserReadableName())),
        "Mechwright", wxYES_NO | wxCANCEL | wxNO_DEFAULT | wxICON_WARNING);
    question.SetYesNoCancelLabels(wx_tr("Replace"), wx_tr("Save As…"), wx_tr("Cancel"));
    const int answer = question.ShowModal();
    return answer == wxID_YES ? OnSaveDocument(GetFilename()) : answer == wxID_NO && SaveAs();
}

bool MechDocument::SaveAs() {
    const auto path = ask_where_to_save(*this, wx_tr("Save As"), wx_tr("Mechwright documents"), "mechdoc");
    return path && OnSaveDocument(to_wx(path_text(*path)));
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

std::optional<Path> ask_where_to_save(wxDocument& document, const wxString& title, const wxString& description,
                                      const std::string& extension) {
    const Path known = to_path(document.GetFilename());
    const wxString folder = known.has_parent_path() ? to_wx(path_text(known.parent_path()))
                                                    : document.GetDocumentManager()->GetLastDirectory();
    const wxString pattern = to_wx("*." + extension);
    wxFileDialog dialog(document.GetDocumentWindow(), title, folder,
                        to_wx(path_text(to_path(document.GetUserReadableName()).stem()) + "." + extension),
                        description + " (" + pattern + ")|" + pattern, wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (dialog.ShowModal() != wxID_OK)
        return std::nullopt;
    Path path = to_path(dialog.GetPath());
    if (extension_of(path) == extension)
        return path;
    path += "." + extension; // which the dialog has not asked about
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored) &&
        wxMessageBox(wx_tr("“{0}” exists already. Replace it?", path_text(path.filename())), title,
                     wxYES_NO | wxNO_DEFAULT | wxICON_WARNING, document.GetDocumentWindow()) != wxYES)
        return std::nullopt;
    return path;
}

} // namespace mw
