// The Mechanism mode: building machines, and measuring them.
#pragma once

#include "view/analysis/analysis.h"
#include "view/views/scene_view.h"

namespace mw {

class Gallery;
class Fitting;
class Programming;
class Textbook;
class Transforming;

class MechanismView : public SceneView {
public:
    MechanismView();
    ~MechanismView() override;

    Analysis& analysis() { return *analysis_; }
    Gallery& gallery() { return *gallery_; }
    Textbook& textbook() { return *textbook_; }
    Programming& programming() { return *programming_; }

    std::span<const SidebarPage> pages() const override;
    std::span<const TreeBranch> branches() const override;
    std::span<const TourStep> tour() const override;
    const char* manual_page() const override {
        if (dock() == Action::motion_program)
            return "programs.md";
        return dock() == Action::find_machines ? "synthesis.md" : "mechanisms.md";
    }
    ActionList selection_menu() const override;
    ActionList background_menu() const override;
    std::vector<ValueTable> value_tables(bool with_forces) override { return analysis_->tables(with_forces); }
    ViewState state() const override;
    void restore(const ViewState& state) override;
    void use_template(const Project& project) override;
    void show_dock(std::optional<Action> dock) override;
    bool has_blocks_beside() const override { return blocks_beside_; }
    Panel* make_dock(wxWindow* parent) override;

private:
    std::span<const ToolInfo> tools() const override { return mechanism_tools(); }
    void set_up(const Registrar& actions) override;
    void add_analysis_actions(const Registrar& actions);
    void show_docks(bool analysis, bool blocks);
    void export_steps();
    void set_up_gallery(const Registrar& actions);
    void set_up_fitting(const Registrar& actions);
    void set_up_transforming(const Registrar& actions);
    void set_up_textbook(const Registrar& actions);
    void draw_content(DrawList& list, Appearance appearance) override;
    void document_changed() override;
    void tool_changed() override;

    std::optional<Analysis> analysis_;
    bool blocks_beside_ = false;
    std::unique_ptr<Gallery> gallery_;
    std::unique_ptr<Textbook> textbook_;
    std::unique_ptr<Programming> programming_;
    /// The traced joints' paths over a whole cycle.
    std::optional<Derived<Scene, Traces>> curves_;
    std::unique_ptr<Fitting> fitting_;
    std::unique_ptr<Transforming> transforming_;

    wxDECLARE_DYNAMIC_CLASS(MechanismView);
};

} // namespace mw
