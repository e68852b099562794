// A scene's figure in motion. Each moment is worked out afresh from the scene's pose, so nothing can drift; only
// springy bones have a state.
//
// The order is: pose, clips, script, parameters, sway, whole-figure transform, pins, followers and targets, springs,
// travel, facing. Until that last step a figure that faces left is worked out in a mirrored world.
#pragma once

#include "model/rig/mixer.h"
#include "model/rig/reaching.h"
#include "model/solver/part_state.h"

#include <map>

namespace mw {

/// What a script has taken over from the scene.
struct FigureOverrides {
    std::optional<double> angle;
    std::optional<double> scale;
    /// In place of the scene's. What a clip moves the figure by comes on top.
    std::optional<Vec2> shift;
    std::optional<double> sway_amplitude;
    std::optional<double> sway_frequency;
    /// Against each bone's rest.
    std::map<Id, double> bones;
    Mixer clips;
    std::map<Id, Vec2> parameters;
    /// How far the figure has been moved with its pins, and how far clips that are over have taken it along x.
    Vec2 carried;
    double walked = 0;
    bool faces_left = false;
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

    /// The clip's travel starts afresh with each round, as it does in the timeline.
    bool returns = false;

    /// Starts a clip, which takes back from the script the angles and the scale that it keys. The figure goes on from
    /// where it is.
    void play(Ref<Clip> clip, double time, double fade = 0, bool on_top = false);
    void stop(Id clip, double time, double fade);
    void face(bool left, double time);
    /// As "move to" counts it: with all its travel, and without what a clip's keys add.
    Vec2 position(double time) const;
    void move_to(Vec2 place, double time);
    /// Works out `keyed`, as `articulate` does.
    void read_clip(double time);
    /// The clip's and the unkeyed values at the last evaluation.
    const ChannelValues& keyed() const { return keyed_; }
    /// Those of the scene's own pose, if it has a clip.
    const ChannelValues& own_values() const { return *own_; }
    /// The same as `keyed`, with the parameters' values, and all that they add.
    const ChannelValues& performed() const { return performed_; }
    Vec2 parameter_of(Ref<Parameter> parameter) const;
    /// Where the pointer is in the world, for the parameters that follow it.
    std::optional<Vec2> pointer;
    /// The joints and bones whose followers are switched on and have no source.
    const std::vector<Id>& lost_followers() const { return lost_; }

    const Rig& rig() const { return *rig_; }
    /// The scene's motion settings with the clip and the overrides in place.
    Motion motion() const;
    /// How far its clip had taken it along x at the last evaluation.
    double travel() const { return travel_; }
    /// The x that it is to be mirrored about, if it faces left.
    std::optional<double> mirror_line() const;
    /// Gives the scene as it is shown the bones' strains and the targets' places of the last evaluation.
    void dress(Scene& shown, const Pose& pose) const;
    /// The sway, the whole-figure transform and the travel at the last evaluation.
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

    struct Limb {
        Reacher reacher;
        /// As it is at this moment.
        LimbTarget target;
        /// Of the bones that hang from it.
        std::vector<double> directions;
    };

    double value_of(Channel channel) const;
    double sense() const { return overrides.faces_left ? -1 : 1; }
    Physique physique() const { return {frame_.scale, strains_}; }
    /// Leaves the figure where its clip has taken it, for another to go on from.
    void keep_travel(double time);
    void perform(Pose& pose, double elapsed, const Pose& leading);
    /// From -1 to 1 each way, as seen from the head.
    Vec2 pointer_share() const;
    void read_strains();
    void aim_limbs(const Pose& pose, const Frame& ground);
    /// Where a follower's joint should be, before the travel and the facing.
    Vec2 place_for(const Follower& follower, Vec2 source) const;
    void keep_level(Pose& pose) const;
    void follow_with_body(Pose& pose, const Pose& leading) const;
    void reach_targets(Pose& pose, const Pose& leading, bool again);
    void swing(Pose& pose, double elapsed);
    double bend_after(const SpringyBone& spring, const Pose& pose, double elapsed) const;
    void resume_springs(const PartStates& parts);

    std::shared_ptr<const Scene> scene_;
    std::shared_ptr<const ChannelValues> own_;
    ChannelValues keyed_;
    ChannelValues performed_;
    std::vector<Ref<Parameter>> parameters_;
    /// Where it has got to after the pointer, which it follows with a little lag.
    std::optional<Vec2> gaze_;
    double slip_ = 0;
    std::vector<Limb> limbs_;
    /// Empty while no bone is strained and there is no target.
    std::vector<Strain> strains_;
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
    double travel_ = 0;
    bool faced_left_ = false;
    /// The sway has gone `sway_offset_ + sway_frequency_ * t` cycles, so that a new speed brings no jump.
    double sway_frequency_ = 0;
    double sway_offset_ = 0;
};

} // namespace mw
