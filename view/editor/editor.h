// One scene as the user works on it: its clock, camera, selection and tool. It knows nothing of wx.
//
// Edits go out through the host as whole scenes, and come back through `scene_changed`. An edit that changes geometry
// while paused adopts the pose on screen as the start pose; any other leaves the start pose alone and plays on.
#pragma once

#include "model/analysis/analyst.h"
#include "model/sim/player.h"
#include "view/plot/chart.h"
#include "view/tools/tool.h"

namespace mw {

struct Message {
    std::string text;
    bool is_problem = false;
};

struct ViewOptions {
    Display display = Display::all;
    bool grid = true;
    bool snap = false;
    bool names = false;
    bool dimensions = false;
    bool velocity_arrows = false;
    bool force_arrows = false;
};

/// Changes a scene, or throws Error. It may be run more than once, on different poses.
using Edit = std::function<void(Scene&)>;

class Editor {
public:
    enum class Change { picture, everything };

    struct Host {
        std::function<const Scene&()> scene;
        std::function<void(const Scene&, const std::string& name)> commit;
        std::function<void(Change)> changed;
        std::function<void(const Message&)> say;
        std::function<void(Action)> run;
    };

    Editor(Mode mode, Host host);

    Camera camera;
    ViewOptions options;
    PlotChoice plots;

    Mode mode() const { return mode_; }
    /// The document's scene, or what a slider in mid-drag would make of it.
    const Scene& scene() const { return compiled_; }
    /// As it is on screen, a tool's preview included.
    const Scene& shown() const { return preview_ ? *preview_ : player_.shown(); }
    /// The scene in the pose on screen.
    Scene posed() const;
    const Player& player() const { return player_; }
    int degrees_of_freedom() const;
    bool has_faults() const { return std::ranges::any_of(told_, &Notice::is_fault); }
    /// Says again what is wrong with the design, for when the scene comes to the front.
    void tell_faults();
    DrawList draw() const;

    bool can_measure() const { return mode_ == Mode::mechanism && is_measurable(compiled_); }
    /// Of the scene, or of what a reshaping drag is making of it. It is worked out when asked for.
    const Study& study() const;
    Chart chart() const {
        const Study& now = study();
        return make_chart(now, plots.columns(now.scene(), selection_), plots.uses_driver(now));
    }
    /// Of the pose on screen.
    Measurement measure() const;
    /// Pauses at a time of the study.
    void show_time(double t);

    void scene_changed();
    void changed(Change change = Change::everything) const { host_.changed(change); }
    void say(const std::string& text, bool is_problem = false) const { host_.say({text, is_problem}); }

    const std::vector<Id>& selection() const { return selection_; }
    void select(std::vector<Id> ids);
    /// Null unless exactly one object is selected.
    const Object* sole_selection() const { return selection_.size() == 1 ? compiled_.find(selection_[0]) : nullptr; }

    /// One undo step. If it is refused, the user is told and this returns false.
    bool edit(const std::string& name, const Edit& change);
    /// Shows an edit without making it. Each call replaces the last; one that throws Error leaves the last in place.
    void try_edit(const Edit& change);
    void finish_edit(const std::string& name);
    /// Puts another scene in this one's place, as one undo step.
    void replace_scene(const std::string& name, Scene scene);

    void set_playing(bool playing);
    void set_speed(double speed);
    void elapse(double real_seconds);
    void seek(double t);
    void reset();
    void clear_traces();
    /// Plays from the start, which is when scripts begin.
    void run_script();
    void stop_script();
    /// Returns whether the running script took the key.
    bool press_key(std::string_view key) { return player_.playing && player_.simulation().press_key(key); }
    void set_display(Display display);
    /// As the toolbar has it, unless a script has chosen.
    Display display() const { return player_.simulation().runner().display.value_or(options.display); }
    /// Shows all that the motion covers.
    void fit();

    Action tool() const { return tool_action_; }
    void set_tool(Action tool);
    std::string hint() const;
    /// The next click on the canvas picks an object instead of using the tool.
    void ask_for_object(std::function<bool(const Object&)> filter, std::function<void(Id)> then);
    bool hint_is_refusal() const { return !refusal_.empty(); }
    /// These take places on the screen.
    void press(Pointer pointer);
    void move(Pointer pointer);
    void release(Pointer pointer);
    void leave();
    Id object_at(Vec2 screen, const std::function<bool(const Object&)>& filter = {});
    /// Ends a gesture of several clicks. Returns false if there is none.
    bool finish_gesture();
    /// Drops a gesture or a tried edit. Returns false if there is none.
    bool cancel_gesture();
    /// Cancels the gesture, or else the selection and the tool.
    void escape();

private:
    void handle(const std::function<Outcome(const ToolContext&)>& event, bool is_final);
    void apply(Outcome outcome);
    ToolContext context();
    /// Tools work on a figure as it is before its sway and whole-figure transform, which is this frame.
    const Frame& figure_frame() const { return player_.simulation().figure().frame(); }
    Vec2 to_scene(Vec2 screen) const { return figure_frame().to_local(camera.to_world(screen)); }
    Scene unframed(Scene shown) const;
    /// Makes the player run `scene`, going on from now if its geometry allows.
    void load(const Scene& scene, const Scene* running_pose = nullptr);
    void collect_notices();
    const Traces& traces() const;

    Mode mode_;
    Host host_;
    Scene compiled_;
    Player player_;
    mutable std::optional<int> degrees_of_freedom_;
    std::vector<Id> selection_;
    std::unordered_set<Id> faulty_;
    /// Those already told since the last change, so that a rocking driver does not flood the log.
    Notices told_;

    /// While an edit is being tried: the pose on screen when it began.
    std::optional<Scene> edit_base_;
    /// Whole-cycle paths stand in for the traces once a paused mechanism is reshaped. They are worked out when drawn.
    bool shows_curves_ = false;
    mutable std::optional<Traces> curves_;
    mutable Study study_;
    mutable Analyst analyst_;
    /// The player has run from the scene's pose with no edit or hand on it, so its times are the study's.
    bool is_undisturbed_ = true;

    Action tool_action_ = Action::tool_select;
    std::unique_ptr<Tool> tool_;
    std::optional<Scene> tool_scene_;
    std::optional<Scene> seen_;
    std::optional<Scene> preview_;
    bool preview_keeps_shape_ = false;
    std::string refusal_;
    std::function<bool(const Object&)> asked_filter_;
    std::function<void(Id)> asked_then_;
};

} // namespace mw
