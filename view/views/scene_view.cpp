#include "view/views/scene_view.h"

#include "doc/document/mech_document.h"
#include "view/draw/palette.h"
#include "view/script/script_dock.h"
#include "view/views/registrar.h"

namespace mw {

Editor& ViewHost::editor() {
    return front().editor();
}

const Behaviours& ViewHost::view_behaviours() {
    return front().behaviours();
}

SceneView::~SceneView() {
    if (host_ != nullptr)
        host_->view_closing(*this);
}

void SceneView::attach(ViewHost& host, MechDocument& document) {
    host_ = &host;
    document_ = &document;
    editor_ = std::make_unique<Editor>(
        tools(), EditorHost{.mode = mode_,
                            .scene = [this]() -> const Scene& { return document_->project().scene(mode_); },
                            .commit = [this](const Scene& scene,
                                             const std::string& name) { document_->edit(mode_, scene, name); },
                            .changed = [this](Change change) { host_->view_changed(*this, change); },
                            .say = [this](const Message& message) { host_->say(message); },
                            .ask_for_picture = [this] { host_->run_soon(Action::add_image); },
                            .jobs = host.jobs(),
                            .leader = leader()});
    const Registrar actions(behaviours_, *editor_);
    add_common_actions(actions);
    add_arranging_actions(actions);
    add_dock_action(actions, Action::blocks);
    set_up(actions);
}

void SceneView::add_dock_action(const Registrar& actions, Action dock, const std::function<bool()>& enabled) {
    actions.add(
        dock, [this, dock](Editor&) { show_dock(dock_ == dock ? std::nullopt : std::optional(dock)); },
        [enabled](Editor&) { return !enabled || enabled(); }, [this, dock](Editor&) { return dock_ == dock; });
}

void SceneView::show_dock(std::optional<Action> dock) {
    dock_ = dock;
    editor_->changed();
}

Panel* SceneView::make_dock(wxWindow* parent) {
    return make_script_dock(parent, *host_);
}

void SceneView::replace_with(const Project& project) {
    editor_->toolbox.put_down();
    editor_->replace_scene(tr("Use Template"), project.scene(mode_));
}

DrawList SceneView::draw() {
    const Editor& editor = *editor_;
    DrawList list{editor.camera.pixel, palette::paper};
    if (editor.options.grid && editor.display() != Display::images)
        draw_grid(list, editor.camera, editor.scene().settings.length_unit);
    draw_content(list, {.display = editor.display(),
                        .names = editor.options.names,
                        .dimensions = editor.options.dimensions,
                        .time = editor.playback.player().time(),
                        .traces = &editor.playback.player().traces(),
                        .selected = {editor.selection.ids().begin(), editor.selection.ids().end()},
                        .lit = {editor.toolbox.lit().begin(), editor.toolbox.lit().end()},
                        .faulty = editor.playback.faulty()});
    editor.toolbox.draw(list, editor.shown());
    return list;
}

void SceneView::OnUpdate(wxView* /*sender*/, wxObject* hint) {
    if (!editor_)
        return;
    const auto* change = dynamic_cast<const SceneChange*>(hint);
    if (change != nullptr && change->mode == mode_ && change->from_history)
        host_->bring_to_front(*this);
    editor_->edits.scene_changed(); // a change to the other scene may be one to what this follows
    document_changed();
    editor_->changed();
}

void SceneView::OnChangeFilename() {
    if (editor_)
        editor_->changed();
}

SceneView& view_of(wxDocument& document, Mode mode) {
    for (wxView* view : document.GetViewsVector())
        if (auto& own = dynamic_cast<SceneView&>(*view); own.mode() == mode)
            return own;
    throw std::logic_error("a document lacks one of its views");
}

const Template& example_for(Mode mode) {
    return *std::ranges::find(templates(), mode, &Template::mode);
}

} // namespace mw
