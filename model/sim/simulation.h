// A scene in motion: it owns everything that changes with time, and never changes the scene it came from.
#pragma once

#include "model/core/frame_rate.h"
#include "model/core/progress.h"
#include "model/rig/skinning.h"
#include "model/script/runner.h"
#include "model/sim/setup.h"

namespace mw {

struct RunState;

class Simulation {
public:
    /// Drivers that go by position are brought to their first.
    explicit Simulation(const Setup& setup);
    /// Goes on from where `earlier` is now. Both scenes must have the same geometry, or the new one must be in the pose
    /// to go on from, as `keep_pose` says.
    Simulation(const Setup& setup, const Simulation& earlier, bool keep_pose);
    /// Goes on from what `states` gave for the same setup. Throws Error if they do not fit it.
    Simulation(const Setup& setup, std::span<const RunState> states);
    // Out of line, as those of a Scene are.
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Its own, and that of the mechanism which it follows. `setup` is in the pose that it had at the start.
    std::vector<RunState> states(const Setup& setup) const;

    int64_t frame() const { return frame_; }
    double time() const { return static_cast<double>(frame_) / frames_a_second + beyond_frame_; }

    /// The script starts with the first step or sample, so that a scene at rest shows as it is saved.
    const Runner& runner() const { return runner_; }
    /// Returns whether the script has blocks for that key.
    bool press_key(std::string_view key);
    /// For the parameters that follow the pointer. With nothing they go back to their own values.
    void point_at(std::optional<Vec2> place) { figure_.pointer = place; }
    /// The user has the last word on what is shown.
    void forget_display() { runner_.display.reset(); }
    void stop_script() { runner_.stop(stage()); }

    /// One frame on.
    void step();
    /// Whether it is a figure in a clip whose look depends on nothing but the time, so that it can `jump_to` any frame.
    bool can_jump() const;
    void jump_to(int64_t frame);
    /// Steps to the last frame at or before `t`. Throws Cancelled if `progress` says so.
    void run_to(double t, const Progress& progress = {});
    /// Does the same, and calls `use` with the state at `t` itself. Between frames that is
    /// a partial step on a copy, since interpolated positions would shorten links.
    void sample(double t, const std::function<void(const Simulation&)>& use);
    /// Goes on by a part of a frame. It is then fit only for showing and for creeping further, so this is for a copy.
    void creep(double duration);

    const Pose& pose() const { return pose_; }
    /// The scene as it looks now.
    const Scene& shown() const { return shown_; }
    /// The mechanism that the figure follows, as it looks now; null if there is none.
    const Scene* leader() const { return leader_.empty() ? nullptr : &leader_[0].shown(); }
    const Pose& leading() const;
    /// There must be a leader.
    const Simulation& leading_run() const { return leader_.at(0); }
    /// Shows these values over the clip's.
    void hold(ChannelValues values);
    /// Moves the joints and gears of `scene`, which this was compiled from, to where they are now, and turns the other
    /// channels that the setup's clip has turned. It leaves out the sway, the whole-figure transform, pins, followers
    /// and springs.
    void adopt_into(Scene& scene) const;

    Machine& machine() { return machine_; }
    const Machine& machine() const { return machine_; }
    const Figure& figure() const { return figure_; }
    int degrees_of_freedom() const {
        return machine_.degrees_of_freedom() + static_cast<int>(figure_.rig().bones().size());
    }
    Notices take_notices();

private:
    /// Holds on to the last copy that `sample` made, since assigning to that needs no new memory. It is not copied.
    struct Spare {
        std::unique_ptr<Simulation> copy;

        Spare() = default;
        Spare(const Spare& /*other*/) {}
        Spare(Spare&&) = default;
        Spare& operator=(const Spare& /*other*/) { return *this; } // NOLINT(bugprone-unhandled-self-assignment)
        Spare& operator=(Spare&&) = default;
        ~Spare() = default;
    };

    /// In the scene's own pose, whatever its drivers ask for.
    struct AsPosed {};
    Simulation(const Setup& setup, AsPosed /*tag*/);
    /// Returns whether anything had to move.
    bool position_drivers();

    Runner::Stage stage() { return {machine_, figure_}; }
    void start();
    void advance(double duration);
    /// `end` is the time after it, as the caller has rounded that.
    void creep(double duration, double end);
    void refresh(double elapsed);
    void show();
    void lead_to(double t);

    std::shared_ptr<const Scene> scene_;
    bool has_belts_ = std::ranges::any_of(scene_->objects(), &Object::is<Belt>);
    /// Null if it has no skin.
    std::shared_ptr<const Skinner> skinner_ =
        first_of<Skin>(*scene_) ? std::make_shared<const Skinner>(*scene_) : nullptr;
    Machine machine_;
    Figure figure_;
    Runner runner_;
    int64_t frame_ = 0;
    double beyond_frame_ = 0;
    /// The pose as the machine leaves it, with the bones posed, and in the end.
    Pose machine_pose_;
    Pose articulated_;
    Pose pose_;
    Scene shown_;
    Frame shown_frame_;
    /// Keys or the facing have changed more of it than its pose.
    bool is_shown_changed_ = false;
    bool plays_own_clip_ = false;
    std::shared_ptr<const Scene> mechanism_;
    /// None or one. A vector, since that can hold the class that it is in.
    std::vector<Simulation> leader_;
    Notices notices_;
    Spare spare_;
};

} // namespace mw
