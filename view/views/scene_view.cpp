#include "view/views/scene_view.h"

#include "doc/document/mech_document.h"

namespace mw {

wxIMPLEMENT_DYNAMIC_CLASS(MechanismView, wxView);
wxIMPLEMENT_DYNAMIC_CLASS(FigureView, wxView);

SceneView::~SceneView() {
    if (host_ != nullptr)
        host_->view_closing(*this);
}

MechDocument& SceneView::document() const {
    return dynamic_cast<MechDocument&>(*GetDocument());
}

void SceneView::attach(ViewHost& host) {
    host_ = &host;
    editor_ = std::make_unique<Editor>(
        mode_, EditorHost{[this]() -> const Scene& { return document().project().scene(mode_); },
                          [this](const Scene& scene, const std::string& name) { document().edit(mode_, scene, name); },
                          [this](Change change) { host_->view_changed(*this, change); },
                          [this](const Message& message) { host_->say(message); },
                          [this] { host_->run_soon(Action::add_image); }, host.jobs(),
                          mode_ == Mode::l2d
                              ? std::function([this]() -> const Scene& { return document().project().mechanism; })
                              : nullptr});
}

void SceneView::OnUpdate(wxView* /*sender*/, wxObject* hint) {
    const auto* change = dynamic_cast<const SceneChange*>(hint);
    if (!editor_)
        return;
    if (change != nullptr && change->mode != mode_) {
        if (mode_ == Mode::l2d)
            editor_->edits.scene_changed(); // what it follows may have changed
        return;
    }
    if (change != nullptr && change->from_history)
        host_->bring_to_front(*this);
    editor_->edits.scene_changed();
    editor_->changed();
}

void SceneView::OnChangeFilename() {
    if (editor_)
        editor_->changed();
}

SceneView& view_of(wxDocument& document, Mode mode) {
    for (wxView* view : document.GetViewsVector())
        if ((dynamic_cast<FigureView*>(view) != nullptr) == (mode == Mode::l2d))
            return dynamic_cast<SceneView&>(*view);
    throw std::logic_error("a document lacks one of its views");
}

} // namespace mw
