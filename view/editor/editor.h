// One scene as the user works on it: its clock, camera, selection and tool. It knows nothing of wx.
//
// Edits go out through the host as whole scenes, and come back through `scene_changed`. An edit that changes geometry
// while paused adopts the pose on screen as the start pose; any other leaves the start pose alone and plays on.
// While a clip is open, the start pose is left alone too: what an edit does to keyable values waits to be keyed.
#pragma once

#include "model/analysis/analyst.h"
#include "model/edit/clips.h"
#include "model/sim/player.h"
#include "view/editor/actions.h"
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

struct Timeline {
    /// While it is, the scene's clips can be opened.
    bool shown = false;
    bool auto_key = false;
    bool onion_skin = false;
    KeyPlaces selected;
    std::vector<Track> copied;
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
        /// For a figure's editor: the document's other scene.
        std::function<const Scene&()> mechanism;
    };

    Editor(Mode mode, Host host);

    Camera camera;
    ViewOptions options;
    PlotChoice plots;
    Timeline timeline;

    Mode mode() const { return mode_; }
    /// The document's scene, or what a slider in mid-drag would make of it.
    const Scene& scene() const { return compiled_; }
    /// As it is on screen, a tool's preview included.
    const Scene& shown() const { return preview_ ? *preview_ : player_.shown(); }
    /// The scene in the pose on screen.
    Scene posed() const;
    /// The scene whose values the inspector shows: with a clip open, as that has it now.
    const Scene& inspected() const { return clip_ ? inspected_ = posed() : compiled_; }
    Setup setup() const { return {compiled_, mechanism_, clip_}; }
    /// Null unless this is a figure's editor.
    const Scene* mechanism() const { return host_.mechanism ? &host_.mechanism() : nullptr; }
    const Player& player() const { return player_; }
    int degrees_of_freedom() const;
    bool has_faults() const { return std::ranges::any_of(told_, &Notice::is_fault); }
    /// Says again what is wrong with the design, for when the scene comes to the front.
    void tell_faults();
    DrawList draw() const;

    bool can_measure() const { return mode_ == Mode::mechanism && is_measurable(compiled_); }
    /// Of the scene, or of what a reshaping drag is making of it. It is worked out when asked for.
    const Study& study() const;
    Chart chart() const { return make_chart(study(), plots, selection_); }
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

    /// Opens the clip that was open last, or the first; or closes the one that is open.
    void show_timeline(bool shown);
    Ref<Clip> clip() const { return clip_; }
    void open_clip(Ref<Clip> clip);
    /// On a whole frame.
    double clip_time() const;
    bool has_unkeyed() const { return !unkeyed_.empty(); }
    void drop_unkeyed();
    /// Keys the pose on screen.
    void key();
    bool edit_clip(const std::string& name, const std::function<void(Clip&)>& change) {
        return edit(name, [&, clip = clip_](Scene& scene) { change(scene[clip]); });
    }

    std::span<const ToolInfo> tools() const { return mode_ == Mode::l2d ? figure_tools() : mechanism_tools(); }
    const ToolInfo& tool() const { return *tool_info_; }
    void set_tool(const ToolInfo& tool);
    std::string hint() const;
    /// The next click on the canvas picks an object instead of using the tool.
    void ask_for_object(std::function<bool(const Object&)> filter, std::function<void(Id)> then);
    /// The next click picks a part of the mechanism for this joint or bone to follow.
    void ask_for_source(Id target);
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
    const Frame& figure_frame() const { return player_.moment().figure().frame(); }
    Vec2 to_scene(Vec2 screen) const { return figure_frame().to_local(camera.to_world(screen)); }
    Scene unframed(Scene shown) const;
    /// Makes the player run `scene`, going on from now if its geometry allows.
    void load(const Scene& scene, const Scene* running_pose = nullptr);
    void collect_notices();
    const Traces& traces() const;
    /// What the scene follows, shared with the player for as long as it does not change.
    std::shared_ptr<const Scene> leader_for(const Scene& scene) const;
    /// With a clip open: the document's scene after an edit to the pose on screen, and all that would then be unkeyed.
    SplitEdit split(const Scene& before, Scene after, bool only_poses) const;
    /// Hands a scene to the host, with what is unkeyed keyed if that is automatic.
    void commit(Scene scene, const std::string& name);
    void draw_onion_skins(DrawList& list) const;
    Id source_at(Vec2 screen);

    Mode mode_;
    Host host_;
    Scene compiled_;
    std::shared_ptr<const Scene> mechanism_;
    Ref<Clip> clip_;
    Player player_;
    mutable std::optional<int> degrees_of_freedom_;
    std::vector<Id> selection_;
    std::unordered_set<Id> faulty_;
    /// Those already told since the last change, so that a rocking driver does not flood the log.
    Notices told_;

    /// While an edit is being tried: the pose on screen when it began.
    std::optional<Scene> edit_base_;
    Ref<Clip> last_clip_;
    /// Now, and when the edit in hand began.
    ChannelValues unkeyed_;
    ChannelValues unkeyed_before_;
    mutable Scene inspected_;
    /// The figure at the times of keys, worked out when drawn.
    mutable std::map<double, Scene> skins_;
    /// Whole-cycle paths stand in for the traces once a paused mechanism is reshaped. They are worked out when drawn.
    bool shows_curves_ = false;
    mutable std::optional<Traces> curves_;
    mutable Study study_;
    mutable Analyst analyst_;
    /// The player has run from the scene's pose with no edit or hand on it, so its times are the study's.
    bool is_undisturbed_ = true;

    const ToolInfo* tool_info_ = tools().data();
    std::unique_ptr<Tool> tool_;
    std::optional<Scene> tool_scene_;
    std::optional<Scene> seen_;
    std::optional<Scene> preview_;
    bool preview_keeps_shape_ = false;
    std::string refusal_;
    std::function<bool(const Object&)> asked_filter_;
    std::function<void(Id)> asked_then_;
    /// What is asked for is a part of the mechanism.
    bool asks_for_source_ = false;
};

} // namespace mw
