// The window. It lays out the panels, keeps them in step with the view in front, and runs that view's clock.
#pragma once

#include "src/app/documents.h"
#include "view/panels/status_bar.h"
#include "view/window/canvas.h"

#include <wx/timer.h>

#include <chrono>

namespace mw {

class MainFrame : public wxDocParentFrame, public Workbench, public ViewHost {
public:
    explicit MainFrame(Documents& documents);

    Editor& editor() override { return view_ != nullptr ? view_->editor() : idle_editor_; }
    /// Null only while one document closes and before the next comes to the front.
    MechDocument* document() const { return view_ != nullptr ? &view_->document() : nullptr; }
    Documents& documents() const { return documents_; }
    Canvas& canvas() const { return *canvas_; }

    void switch_to(Mode mode);
    void bring_to_front(SceneView& view) override;
    void view_changed(SceneView& view, Editor::Change change) override;
    void view_closing(SceneView& view) override;
    void say(const Message& message) override;
    void run_soon(Action action) override {
        CallAfter([this, action] { run(action); });
    }

private:
    using Clock = std::chrono::steady_clock;

    void lay_out();
    void add_window_actions();
    void refresh_soon();
    void refresh();
    void on_timer();
    void on_key(wxKeyEvent& event);
    void show_context_menu(Vec2 at);

    Documents& documents_;
    SceneView* view_ = nullptr;
    Scene no_scene_;
    Editor idle_editor_;

    Canvas* canvas_ = nullptr;
    StatusBar* status_ = nullptr;
    std::vector<Panel*> panels_;
    bool refresh_pending_ = false;
    /// The last message stays until the next change that brings none of its own.
    bool has_fresh_message_ = false;
    const void* last_step_ = nullptr;

    wxTimer timer_;
    std::optional<Clock::time_point> last_frame_;
    Clock::time_point next_frame_;
    Clock::time_point next_tick_;
};

} // namespace mw
