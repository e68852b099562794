// A scene's figure in motion. Each moment is worked out afresh from the scene's pose, so nothing can drift; only
// springy bones have a state.
//
// The order is: pose, clip, script, sway, whole-figure transform, pins and followers, springs.
#pragma once

#include "model/rig/keying.h"
#include "model/rig/rig.h"
#include "model/solver/part_state.h"

#include <map>

namespace mw {

/// What a script has taken over from the scene.
struct FigureOverrides {
    std::optional<double> angle;
    std::optional<double> scale;
    std::optional<Vec2> shift;
    std::optional<double> sway_amplitude;
    std::optional<double> sway_frequency;
    /// Against each bone's rest.
    std::map<Id, double> bones;
    /// The clip that is playing, and when it began.
    Ref<Clip> clip;
    double clip_start = 0;
};

/// Whether a joint or bone can follow that object of the mechanism scene.
bool can_follow(const Object& target, const Object& source);

class Figure {
public:
    /// Followers find their sources in `mechanism`, which may be null.
    Figure(std::shared_ptr<const Scene> shared, const Scene* mechanism);

    FigureOverrides overrides;
    /// Channels that the user has turned and not keyed yet. They go over the clip's.
    ChannelValues unkeyed;

    /// Starts a clip, which takes back from the script the channels that it keys.
    void play(Ref<Clip> clip, double time);
    /// Works out `keyed`, as `articulate` does.
    void read_clip(double time);
    /// The clip's and the unkeyed values at the last evaluation.
    const ChannelValues& keyed() const { return keyed_; }
    /// The joints and bones whose followers are switched on and have no source.
    const std::vector<Id>& lost_followers() const { return lost_; }

    const Rig& rig() const { return *rig_; }
    /// The scene's motion settings with the clip and the overrides in place.
    Motion motion() const;
    /// The sway and the whole-figure transform at the last evaluation.
    const Frame& frame() const { return frame_; }
    /// A bone's angle against its rest, before pins and springs.
    double bend_of(Id bone) const;

    /// Poses the bones in `pose`, which is otherwise the machine's.
    void articulate(Pose& pose, double time);
    /// Applies the rest of the order. `elapsed` is the time since the last call; with none, springs keep their bend.
    /// `leading` is the mechanism's pose.
    void place(Pose& pose, double time, double elapsed, const Pose& leading);

    /// Makes a change of sway speed count from `time`.
    void retune_sway(double time);
    void continue_from(const Figure& other);
    /// Adds the swing of the springy bones to `parts`.
    void note(PartStates& parts) const;
    double sway_offset() const { return sway_offset_; }
    /// Takes both over. The overrides must be in place.
    void resume(const PartStates& parts, double sway_offset);

private:
    struct SpringyBone {
        size_t bone = 0;
        double frequency = 1;
        double bend = 0;
        Vec2 tip;
        Vec2 velocity;
    };

    struct Lead {
        Follower follower;
        /// Places among the objects of each scene.
        size_t target = 0;
        size_t source = 0;
    };

    void keep_level(Pose& pose) const;
    void follow_with_body(Pose& pose, const Pose& leading) const;
    void reach_targets(Pose& pose, const Pose& leading) const;
    void swing(Pose& pose, double elapsed);
    double bend_after(const SpringyBone& spring, const Pose& pose, double elapsed) const;
    void resume_springs(const PartStates& parts);

    std::shared_ptr<const Scene> scene_;
    ChannelValues keyed_;
    std::vector<Lead> leads_;
    std::vector<Id> lost_;

    std::shared_ptr<const Rig> rig_;
    Motion motion_;
    std::optional<size_t> root_;
    Pose start_;
    std::vector<bool> is_joint_;
    std::vector<double> angles_;
    std::vector<SpringyBone> springy_;
    Frame frame_;
    /// The sway has gone `sway_offset_ + sway_frequency_ * t` cycles, so that a new speed brings no jump.
    double sway_frequency_ = 0;
    double sway_offset_ = 0;
};

} // namespace mw
