// The window. It lays out the panels, keeps them in step with the view in front, and runs that view's clock.
#pragma once

#include "src/app/autosaver.h"
#include "src/app/documents.h"
#include "src/app/preferences.h"
#include "view/panels/panels.h"
#include "view/panels/status_bar.h"
#include "view/views/mechanism_view.h"
#include "view/widgets/focus.h"
#include "view/window/canvas.h"
#include "view/window/tour_card.h"

#include <wx/timer.h>

#include <chrono>

namespace mw {

class Splitter;

class MainFrame : public wxDocParentFrame, public ViewHost {
public:
    MainFrame(Documents& documents, Preferences preferences, bool offers_tours);

    SceneView& front() override { return view_ != nullptr ? *view_ : idle_view_; }
    /// Null only while one document closes and before the next comes to the front.
    MechDocument* document() const { return view_ != nullptr ? &view_->document() : nullptr; }
    Documents& documents() const { return documents_; }
    FileJobs& file_jobs() { return file_jobs_; }
    Canvas& canvas() const { return *canvas_; }

    const Tour& tour() const { return tour_; }
    const TourCard& tour_card() const { return *tour_card_; }

    void switch_to(Mode mode);
    /// Gives it the size that it had last, as far as the screen allows.
    void fit_screen();
    /// Never smaller than the panels can be: GTK first shows a window at next to no size.
    bool Layout() override;
    void bring_to_front(SceneView& view) override;
    void view_changed(SceneView& view, Change change) override;
    void view_closing(SceneView& view) override;
    JobRunner& jobs() override { return jobs_; }
    void say(const Message& message) override;
    void show_context_menu() override;
    void open_project(Project project) override;
    bool is_touring() const override { return tour_.is_running(); }
    std::optional<std::string> ask(const std::string& question, const std::string& usual) override;
    void export_file(const std::string& extension, std::function<void(const Path&)> write) override;
    void run_soon(Action action) override {
        CallAfter([this, action] { run(action); });
    }

private:
    using Clock = std::chrono::steady_clock;

    /// All of the system's settings that the panels are made for: its colours, its font and the screen's density.
    using Look = std::tuple<Theme, wxString, double>;

    /// Makes the menus and panels.
    void lay_out();
    /// The document tabs, the canvas, the tour's card and the time bar.
    wxWindow* make_stage(wxWindow* parent);
    /// For another language or look.
    void lay_out_again();
    Look system_look() const;
    void follow_system();
    void update_sidebars();
    void focus_next_area(bool backwards);
    void remember_layout();
    /// Brings the dock in line with the view in front.
    void update_dock();
    void close_dock();
    /// Brings what the step points at into sight.
    void on_tour_step();
    /// Returns whether the key was one of the tour's.
    bool steer_tour(const wxKeyEvent& event);
    void add_window_actions();
    void add_sidebar_actions();
    void rename_selection();
    void refresh_soon();
    void refresh();
    void on_jobs();
    void on_close(wxCloseEvent& event);
    void on_timer();
    void on_key(wxKeyEvent& event);

    JobRunner jobs_{[this] { CallAfter([this] { on_jobs(); }); }};
    FileJobs file_jobs_{*this};
    Documents& documents_;
    Preferences preferences_;
    bool offers_tours_;
    SceneView* view_ = nullptr;
    /// These stand in while there is no view.
    MechDocument idle_document_;
    MechanismView idle_view_;

    Canvas* canvas_ = nullptr;
    StatusBar* status_ = nullptr;
    wxMenu* recent_ = nullptr;
    Tour tour_{*this, [this] { on_tour_step(); }};
    TourCard* tour_card_ = nullptr;
    Splitter* left_ = nullptr;
    Splitter* right_ = nullptr;
    Splitter* lower_ = nullptr;
    /// Holds a dock under the sidebars too.
    Splitter* wide_ = nullptr;
    /// What F6 goes through.
    std::vector<wxWindow*> areas_;
    Look look_;
    InputWatcher input_watcher_;
    Panel* dock_ = nullptr;
    /// The view that made the dock, and which of its docks that is.
    std::pair<SceneView*, std::optional<Action>> docked_;
    wxWindow* dock_area_ = nullptr;
    wxWindow* wide_area_ = nullptr;
    std::vector<Panel*> panels_;
    bool is_closing_ = false;
    bool refresh_pending_ = false;
    /// The view was fitted with a refresh pending, and is to be fitted once more.
    bool fits_again_ = false;
    bool has_offered_recovery_ = false;
    bool menu_is_open_ = false;
    /// The last message stays until the next change that brings none of its own.
    bool has_fresh_message_ = false;
    const void* last_step_ = nullptr;

    Autosaver autosaver_{*this};
    wxTimer timer_;
    std::optional<Clock::time_point> last_frame_;
    Clock::time_point next_frame_;
    Clock::time_point next_tick_;
};

} // namespace mw
