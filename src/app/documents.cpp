#include "src/app/documents.h"

#include "model/core/error.h"
#include "src/app/loading.h"
#include "view/views/figure_view.h"
#include "view/views/mechanism_view.h"

#include <wx/app.h>
#include <wx/cmdproc.h>
#include <wx/msgdlg.h>

namespace mw {

Documents::Documents() {
    // The manager owns its templates. The second exists only to make the second view.
    new wxDocTemplate(this, "Mechwright", "*.mechdoc", "", "mechdoc", "Mechwright", "Mechanism",
                      wxCLASSINFO(MechDocument), wxCLASSINFO(MechanismView));
    figure_template_ = new wxDocTemplate(this, "Mechwright", "*.mechdoc", "", "mechdoc", "Mechwright", "L2D",
                                         wxCLASSINFO(MechDocument), wxCLASSINFO(FigureView), wxTEMPLATE_INVISIBLE);
}

MechDocument& Documents::make(const std::function<void(MechDocument&)>& fill) {
    auto& document = dynamic_cast<MechDocument&>(*wxDocManager::CreateDocument({}, wxDOC_NEW));
    figure_template_->CreateView(&document);
    fill(document);
    for (const Mode mode : {Mode::mechanism, Mode::l2d})
        view_of(document, mode).attach(*host_, document);
    host_->bring_to_front(view_of(document, document.project().mode));
    return document;
}

MechDocument& Documents::create(Project project) {
    return make([&](MechDocument& document) {
        document.SetTitle(++untitled_count_ == 1 ? wx_tr("Untitled") : wx_tr("Untitled {0}", untitled_count_));
        document.start_with(std::move(project));
    });
}

void Documents::open_untitled(Project project) {
    const std::vector<MechDocument*> others = all();
    create(std::move(project));
    make_way(others);
}

/// The document that the window began with makes way, unless the user has touched it.
void Documents::make_way(const std::vector<MechDocument*>& others) {
    if (others.size() == 1 && !to_path(others[0]->GetFilename()).is_absolute() && !others[0]->IsModified() &&
        others[0]->GetCommandProcessor()->GetCommands().empty())
        CloseDocument(others[0]);
}

MechDocument* Documents::open(const Path& path, Mode mode) {
    std::error_code ignored;
    const std::vector<MechDocument*> others = all();
    for (MechDocument* document : others) {
        if (!document->GetDocumentSaved() ||
            !std::filesystem::equivalent(path, to_path(document->GetFilename()), ignored))
            continue;
        host_->bring_to_front(view_of(*document, document->project().mode));
        return document;
    }
    Loaded loaded;
    try {
        loaded = load_showing_progress(path, mode);
    } catch (const Cancelled&) {
        return nullptr;
    } catch (const Error& error) {
        host_->say({error.what(), true});
        wxMessageBox(to_wx(error.what()), wx_tr("Cannot open the file"), wxOK | wxICON_ERROR, wxTheApp->GetTopWindow());
        return nullptr;
    }
    const std::vector<std::string> warnings = loaded.warnings;
    const Path absolute = std::filesystem::absolute(path, ignored);
    MechDocument& opened = make([&](MechDocument& document) { document.open(absolute, std::move(loaded)); });
    AddFileToHistory(to_wx(path_text(absolute)));
    SetLastDirectory(to_wx(path_text(absolute.parent_path())));
    make_way(others);
    tell_warnings(*host_, {}, warnings);
    return &opened;
}

std::vector<MechDocument*> Documents::all() {
    std::vector<MechDocument*> documents;
    for (wxDocument* document : GetDocumentsVector())
        documents.push_back(dynamic_cast<MechDocument*>(document));
    return documents;
}

wxDocument* Documents::CreateDocument(const wxString& path, long flags) {
    const auto* current = dynamic_cast<MechDocument*>(GetCurrentDocument());
    if ((flags & wxDOC_NEW) != 0)
        return &create({});
    MechDocument* opened = open(to_path(path), current != nullptr ? current->project().mode : Mode::mechanism);
    if (opened != nullptr && !is_layered_file(to_path(path)))
        view_of(*opened, opened->project().mode).editor().set_playing(true);
    return opened;
}

wxString Documents::MakeNewDocumentName() {
    return "untitled";
}

} // namespace mw
