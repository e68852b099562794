// The L2D mode: rigging, posing and animating a cut-out character.
#pragma once

#include "view/automaton/mechanizing.h"
#include "view/timeline/onion_skins.h"
#include "view/views/scene_view.h"

namespace mw {

class FigureView : public SceneView {
public:
    FigureView() : SceneView(Mode::l2d) {}

    std::span<const SidebarPage> pages() const override;
    std::span<const TreeBranch> branches() const override;
    std::span<const TourStep> tour() const override;
    const char* manual_page() const override { return "characters.md"; }
    ActionList selection_menu() const override;
    ActionList background_menu() const override;
    ViewState state() const override;
    void restore(const ViewState& state) override;
    void use_template(const Project& project) override;
    /// A clip is open for as long as the timeline is: the one that was open last, or the first.
    void show_dock(std::optional<Action> dock) override;
    Panel* make_dock(wxWindow* parent) override;

private:
    std::span<const ToolInfo> tools() const override { return figure_tools(); }
    std::function<const Scene&()> leader() const override;
    void set_up(const Registrar& actions) override;
    void draw_content(DrawList& list, Appearance appearance) override;
    void draw_state(DrawList& list) override;
    void document_changed() override;
    /// A tool that makes parts is for Set up.
    void tool_changed() override;
    /// A figure with no clip gets one.
    void animate();
    void leave_clip();
    void new_parameter(Parameter::Form form);
    void keep_clip_open();
    void set_up_mechanizing(const Registrar& actions);
    void use_automaton();

    mw::Ref<Clip> last_clip_;
    std::optional<OnionSkins> onion_skins_;
    std::optional<Mechanizing> mechanizing_;

    wxDECLARE_DYNAMIC_CLASS(FigureView);
};

} // namespace mw
