// What the two wxViews of a document have in common. Each edits one scene, and they take turns in the window.
#pragma once

#include "doc/format/templates.h"
#include "doc/system/strings.h"
#include "model/analysis/value_table.h"
#include "view/editor/actions.h"
#include "view/editor/editor.h"
#include "view/forms/page.h"
#include "view/forms/tree_entries.h"

#include <wx/docview.h>

namespace mw {

class DimensionEntry;
class MechDocument;
class Panel;
class Preview;
class Registrar;
class SceneView;
struct TourStep;
struct ViewState;
struct ExportOptions;
struct PrintOptions;
struct Still;

/// What a view needs of the window.
class ViewHost : public Workbench {
public:
    virtual SceneView& front() = 0;
    Editor& editor() final;
    const Behaviours& view_behaviours() final;

    virtual void bring_to_front(SceneView& view) = 0;
    virtual void view_changed(SceneView& view, Change change) = 0;
    virtual void view_closing(SceneView& view) = 0;
    virtual JobRunner& jobs() = 0;
    virtual void say(const Message& message) = 0;
    /// Runs an action once the event in hand is over.
    virtual void run_soon(Action action) = 0;
    /// For what is selected, at the pointer.
    virtual void show_context_menu() = 0;
    /// Shows a project as a new document, and plays it.
    virtual void open_project(Project project) = 0;
    /// Templates then open as new documents, so that following the tour takes none of the user's work away.
    virtual bool is_touring() const { return false; }
    /// Asks for a line of text, offering `usual`. Nothing if the user declines.
    virtual std::optional<std::string> ask(const std::string& /*question*/, const std::string& /*usual*/) {
        return std::nullopt;
    }
    /// Asks for a name, and has a job call `write` with it.
    virtual void export_file(const std::string& extension, std::function<void(const Path&)> write) = 0;
};

/// Its title is untranslated.
struct SidebarPage {
    const char* title;
    Page (*make)(Workbench&);
};

class SceneView : public wxView {
public:
    ~SceneView() override;

    /// Must be called once the document has its contents.
    void attach(ViewHost& host, MechDocument& document);
    Mode mode() const { return mode_; }
    Editor& editor() { return *editor_; }
    DimensionEntry& entry() { return *entry_; }
    /// Of a machine that the open dock offers.
    Preview& preview() { return *preview_; }
    MechDocument& document() const { return *document_; }
    const Behaviours& behaviours() const { return behaviours_; }
    /// Whether it has been on the canvas, and so has a camera of its own.
    bool has_been_shown = false;

    /// How it stands now, for the document's workspace.
    virtual ViewState state() const;
    /// For a view that has just been attached.
    virtual void restore(const ViewState& state);

    /// What the canvas shows.
    DrawList draw();
    /// The same for a file: without the grid and the marks of editing, and framed to hold all of it.
    Still still(const ExportOptions& options);
    /// The same for paper, with what the options ask for.
    void draw_for_paper(DrawList& list, const PrintOptions& options);
    /// Of the pose on screen. A figure has none.
    virtual std::vector<ValueTable> value_tables(bool /*with_forces*/) { return {}; }
    virtual std::span<const SidebarPage> pages() const = 0;
    virtual std::span<const TreeBranch> branches() const = 0;
    virtual std::span<const TourStep> tour() const = 0;
    /// The file in the manual that is about it.
    virtual const char* manual_page() const = 0;
    /// For a right click on the selection, before what any object has, and for one on nothing.
    virtual ActionList selection_menu() const = 0;
    virtual ActionList background_menu() const = 0;
    virtual void use_template(const Project& project) = 0;

    /// The panels that take turns under the canvas go by the actions that show them.
    std::optional<Action> dock() const { return dock_; }
    virtual void show_dock(std::optional<Action> dock);
    /// Whether the blocks are open beside it, so that it needs the whole width of the window.
    virtual bool has_blocks_beside() const { return false; }
    /// The open one. It must be destroyed before the view is.
    virtual Panel* make_dock(wxWindow* parent);

    /// The canvas draws the draw list, with OpenGL.
    void OnDraw(wxDC* /*dc*/) override {}
    void OnUpdate(wxView* sender, wxObject* hint) override;
    void OnChangeFilename() override;

protected:
    explicit SceneView(Mode mode);

    virtual std::span<const ToolInfo> tools() const = 0;
    /// The scene that its own may follow, if it is a figure's.
    virtual std::function<const Scene&()> leader() const { return nullptr; }
    /// Makes what needs the editor, and adds its own actions to those of every view.
    virtual void set_up(const Registrar& actions) = 0;
    /// Over the grid and under the tool's handles. `appearance` has what the editor knows.
    virtual void draw_content(DrawList& list, Appearance appearance) = 0;
    /// Over all else on the canvas: what tells the user how it is being edited.
    virtual void draw_state(DrawList& /*list*/) {}
    /// After either scene of the document has changed.
    virtual void document_changed() {}
    /// After another tool has been taken.
    virtual void tool_changed() {}

    ViewHost& host() const { return *host_; }
    void add_dock_action(const Registrar& actions, Action dock, const std::function<bool()>& enabled = {});
    /// Puts the template's scene in the place of this one.
    void replace_with(const Project& project);

private:
    Appearance plain_appearance() const;
    void editor_changed(Change change);

    Mode mode_;
    ViewHost* host_ = nullptr;
    MechDocument* document_ = nullptr;
    std::unique_ptr<Editor> editor_;
    std::unique_ptr<DimensionEntry> entry_;
    std::unique_ptr<Preview> preview_;
    Behaviours behaviours_;
    std::optional<Action> dock_;
    const ToolInfo* tool_ = nullptr;
};

SceneView& view_of(wxDocument& document, Mode mode);
/// Puts the document's views as its workspace has them, and lets it ask them for a new one whenever it is saved.
void use_workspace(MechDocument& document);
/// The template that stands for a mode where none is asked for.
const Template& example_for(Mode mode);

} // namespace mw
