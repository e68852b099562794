// The clock of a scene that is being edited, and what its motion has to tell.
#pragma once

#include "model/sim/guide_travels.h"
#include "model/sim/player.h"
#include "view/editor/host.h"

#include <unordered_set>

namespace mw {

struct ViewState;

class Playback {
public:
    explicit Playback(const EditorHost& host);

    /// The document's scene, or what a slider in mid-drag would make of it.
    const Scene& scene() const { return scene_; }
    /// The scene in the pose on screen. The reference holds until the next change here.
    const Scene& posed() const;
    Setup setup() const { return {scene_, leader_, clip_}; }
    /// Plays in place of the script.
    Ref<Clip> clip() const { return clip_; }
    const Player& player() const { return player_; }
    bool playing() const { return player_.playing; }
    int degrees_of_freedom() const;

    /// Whether it runs this very scene, behind the mechanism as that is now.
    bool runs(const Scene& scene) const;
    /// Runs another scene, going on from now if its geometry allows, or if `running_pose` is that scene as it stands
    /// now.
    void load(const Scene& scene, const Scene* running_pose = nullptr);
    /// Back to time 0, with this clip.
    void restart(Ref<Clip> clip);
    /// Goes from the start to the moment at which a document was left. Returns false if that does not fit the scene.
    bool resume(const ViewState& state);
    /// Shows these values over the clip's.
    void hold(const ChannelValues& values);

    void set_playing(bool playing);
    void set_speed(double speed);
    void elapse(double real_seconds);
    /// Goes to the frame nearest to `t`, or with `exactly` to `t` itself. A job does that, and the clock waits for it.
    void seek(double t, bool exactly = false);
    /// The time that it is at, or on its way to.
    double destination() const { return seeking_.running() ? destination_ : player_.time(); }
    /// It has run from the scene's pose with no edit or hand on it, so its times are those of a fresh run.
    bool is_undisturbed() const { return is_undisturbed_; }
    /// The running machine, for a hand to take hold of. Null while it is paused.
    Machine* running_machine();
    /// A gesture begins on the pose on screen, which no seek may then take away.
    void touch();
    void let_go() { player_.simulation().machine().let_go(); }

    Traces& traces() { return player_.traces(); }
    void clear_traces();
    /// Paths over a whole cycle stand in for the traces once a paused mechanism is reshaped.
    bool shows_cycle = false;

    /// A job works them out for each new scene. Until it has, they are those of the last one.
    const GuideTravels& travels();

    void stop_script() { player_.simulation().stop_script(); }
    /// Returns whether the running script took the key.
    bool press_key(std::string_view key) { return playing() && player_.simulation().press_key(key); }
    /// In the world, for the parameters that follow the pointer while the scene plays.
    void point_at(std::optional<Vec2> place) { player_.simulation().point_at(playing() ? place : std::nullopt); }
    void forget_display() { player_.simulation().forget_display(); }

    const std::unordered_set<Id>& faulty() const { return faulty_; }
    bool has_faults() const { return std::ranges::any_of(told_, &Notice::is_fault); }
    /// Says again what is wrong with the design, for when the scene comes to the front.
    void tell_faults();

private:
    std::shared_ptr<const Scene> leader_for(const Scene& scene) const;
    bool is_at_end() const;
    void begin_afresh();
    void collect_notices();

    const EditorHost& host_;
    Scene scene_;
    /// Shared with the player for as long as it does not change.
    std::shared_ptr<const Scene> leader_;
    Ref<Clip> clip_;
    Player player_;
    Job seeking_;
    Job surveying_;
    GuideTravels travels_;
    bool has_surveyed_ = false;
    double destination_ = 0;
    bool is_undisturbed_ = true;
    mutable std::optional<Scene> posed_;
    mutable std::optional<int> degrees_of_freedom_;
    std::unordered_set<Id> faulty_;
    /// Those already told since the last change, so that a rocking driver does not flood the log.
    Notices told_;
};

} // namespace mw
