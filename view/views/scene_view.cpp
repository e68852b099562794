#include "view/views/scene_view.h"

#include "doc/document/mech_document.h"
#include "view/draw/ghosts.h"
#include "view/draw/palette.h"
#include "view/editor/copying.h"
#include "view/editor/dimension_entry.h"
#include "view/editor/editor_state.h"
#include "view/export/export_frame.h"
#include "view/export/still.h"
#include "view/print/print_options.h"
#include "view/script/script_dock.h"
#include "view/synthesis/preview.h"
#include "view/views/registrar.h"

namespace mw {
namespace {

constexpr std::pair<Action, ViewState::Dock> saved_docks[] = {{Action::analysis, ViewState::Dock::analysis},
                                                              {Action::timeline, ViewState::Dock::timeline},
                                                              {Action::blocks, ViewState::Dock::blocks},
                                                              {Action::motion_program, ViewState::Dock::program}};

} // namespace

Editor& ViewHost::editor() {
    return front().editor();
}

const Behaviours& ViewHost::view_behaviours() {
    return front().behaviours();
}

SceneView::SceneView(Mode mode) : mode_(mode) {}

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
                            .changed = [this](Change change) { editor_changed(change); },
                            .say = [this](const Message& message) { host_->say(message); },
                            .ask_for_picture = [this] { host_->run_soon(Action::add_image); },
                            .ask_for_text = [this] { host_->run_soon(Action::edit_note); },
                            .jobs = host.jobs(),
                            .leader = leader()});
    entry_ = std::make_unique<DimensionEntry>(*editor_);
    preview_ = std::make_unique<Preview>(*editor_);
    const Registrar actions(behaviours_, *editor_);
    add_common_actions(actions);
    add_arranging_actions(actions);
    add_dock_action(actions, Action::blocks);
    set_up(actions);
    tool_ = &editor_->toolbox.current();
}

void SceneView::editor_changed(Change change) {
    if (tool_ != nullptr && tool_ != &editor_->toolbox.current()) {
        tool_ = &editor_->toolbox.current();
        tool_changed();
    }
    host_->view_changed(*this, change);
}

ViewState SceneView::state() const {
    ViewState state = state_of(*editor_);
    if (!has_been_shown)
        state.pixel = 0;
    for (const auto& [action, saved] : saved_docks)
        if (dock_ == action)
            state.dock = saved;
    return state;
}

void SceneView::restore(const ViewState& state) {
    for (const auto& [action, saved] : saved_docks)
        if (state.dock == saved && behaviours_.contains(action))
            show_dock(action);
    document_changed(); // which closes a dock that has nothing to show
    restore_state(*editor_, state);
    has_been_shown = state.pixel > 0;
}

void SceneView::add_dock_action(const Registrar& actions, Action dock, const std::function<bool()>& enabled) {
    actions.add(
        dock, [this, dock](Editor&) { show_dock(dock_ == dock ? std::nullopt : std::optional(dock)); },
        [enabled](Editor&) { return !enabled || enabled(); }, [this, dock](Editor&) { return dock_ == dock; });
}

void SceneView::show_dock(std::optional<Action> dock) {
    dock_ = dock;
    preview_->end();
    editor_->changed();
}

Panel* SceneView::make_dock(wxWindow* parent) {
    return make_script_dock(parent, *host_);
}

void SceneView::replace_with(const Project& project) {
    editor_->toolbox.put_down();
    apply_template(*editor_, project.scene(mode_));
}

Appearance SceneView::plain_appearance() const {
    const Editor& editor = *editor_;
    return {.display = editor.display(),
            .names = editor.options.names,
            .dimensions = editor.options.dimensions,
            .time = editor.playback.player().time(),
            .inputs = inputs_of(editor.playback.player().moment()),
            .traces = &editor.playback.player().shown_traces(),
            .travels = &editor_->playback.travels()};
}

Still SceneView::still(const ExportOptions& options) {
    Appearance appearance = plain_appearance();
    appearance.display = options.display;
    if (const Viewfinder* frame = frame_for(editor_->scene(), options)) {
        const Camera camera = camera_through(*frame, sized_for(editor_->scene(), options));
        DrawList list = list_for(camera, options);
        draw_content(list, appearance);
        return {std::move(list), camera};
    }
    Box box = shown_bounds(editor_->shown(), options.display, appearance.time);
    if (const Scene* leader = editor_->playback.player().moment().leader();
        leader != nullptr && leader_opacity(editor_->shown(), options.display) > 0)
        box.add(editor_->scene().settings.machine_frame().around(shown_bounds(*leader, Display::all, appearance.time)));
    return framed_still(box, options, [&](DrawList& list) { draw_content(list, appearance); });
}

void SceneView::draw_for_paper(DrawList& list, const PrintOptions& options) {
    Appearance appearance = plain_appearance();
    appearance.names = options.names;
    appearance.dimensions = options.dimensions;
    appearance.hides_traces = !options.traces;
    draw_content(list, std::move(appearance));
}

DrawList SceneView::draw() {
    const Editor& editor = *editor_;
    DrawList list{editor.camera.pixel, palette::paper};
    if (editor.options.grid && editor.display() != Display::images)
        draw_grid(list, editor.camera, editor.scene().settings.length_unit);
    Appearance appearance = plain_appearance();
    appearance.selected = {editor.selection.ids().begin(), editor.selection.ids().end()};
    appearance.lit = {editor.toolbox.lit().begin(), editor.toolbox.lit().end()};
    appearance.faulty = editor.playback.faulty();
    appearance.shows_aids = true;
    appearance.tints_by_bone = editor.options.tints_by_bone;
    if (preview_->card() != nullptr) {
        entry_->forget_tags();
        DrawList scene{list.pixel};
        draw_content(scene, std::move(appearance));
        preview_->draw_over(list, std::move(scene));
        return list;
    }
    entry_->prepare(appearance);
    draw_content(list, std::move(appearance));
    editor.toolbox.draw(list, editor.shown());
    draw_state(list);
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

void use_workspace(MechDocument& document) {
    if (const std::shared_ptr<const Workspace> workspace = document.project().workspace)
        for (const Mode mode : {Mode::mechanism, Mode::l2d})
            view_of(document, mode).restore(workspace->view(mode));
    document.look_at_views = [&document] {
        return std::make_shared<const Workspace>(
            Workspace{view_of(document, Mode::mechanism).state(), view_of(document, Mode::l2d).state()});
    };
}

const Template& example_for(Mode mode) {
    return *std::ranges::find(templates(), mode, &Template::mode);
}

} // namespace mw
