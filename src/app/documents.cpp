#include "src/app/documents.h"

#include "doc/format/workspace.h"
#include "model/core/error.h"
#include "src/app/loading.h"
#include "view/views/figure_view.h"
#include "view/views/mechanism_view.h"

#include <wx/app.h>
#include <wx/cmdproc.h>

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
    use_workspace(document);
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

bool Documents::bring_back(const Path& path) {
    std::error_code ignored;
    for (MechDocument* document : all()) {
        if (!document->GetDocumentSaved() ||
            !std::filesystem::equivalent(path, to_path(document->GetFilename()), ignored))
            continue;
        host_->bring_to_front(view_of(*document, document->project().mode));
        return true;
    }
    return false;
}

void Documents::open(const Path& path, Mode mode, const std::function<void()>& then) {
    if (bring_back(path)) {
        then();
        return;
    }
    jobs_->start(
        tr("Reading “{0}”", path_text(path.filename())), wx_tr("Cannot open the file"),
        [=](const Progress& progress) { return load_to_show(path, mode, progress); },
        [=, this](Loaded loaded) {
            if (!bring_back(path))
                show_loaded(path, std::move(loaded));
            then();
        });
}

void Documents::show_loaded(const Path& path, Loaded loaded) {
    std::error_code ignored;
    const std::vector<MechDocument*> others = all();
    const std::vector<std::string> warnings = loaded.warnings;
    const Path absolute = std::filesystem::absolute(path, ignored);
    if (!loaded.project.workspace)
        loaded.project.workspace = std::make_shared<const Workspace>(first_workspace(loaded.project));
    make([&](MechDocument& document) { document.open(absolute, std::move(loaded)); });
    AddFileToHistory(to_wx(path_text(absolute)));
    SetLastDirectory(to_wx(path_text(absolute.parent_path())));
    make_way(others);
    tell_warnings(*host_, {}, warnings);
}

std::vector<MechDocument*> Documents::all() {
    std::vector<MechDocument*> documents;
    for (wxDocument* document : GetDocumentsVector())
        documents.push_back(dynamic_cast<MechDocument*>(document));
    return documents;
}

wxDocument* Documents::CreateDocument(const wxString& path, long flags) {
    if ((flags & wxDOC_NEW) != 0)
        return &create({});
    open(to_path(path), host_->editor().mode(), [] {});
    return nullptr;
}

wxString Documents::MakeNewDocumentName() {
    return "untitled";
}

} // namespace mw
