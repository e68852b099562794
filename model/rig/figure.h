// A scene's figure in motion. Each moment is worked out afresh from the scene's pose, so nothing can drift; only
// springy bones have a state.
//
// The order is: pose, script, sway, whole-figure transform, pins, springs.
#pragma once

#include "model/rig/rig.h"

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
};

class Figure {
public:
    explicit Figure(const Scene& scene);

    FigureOverrides overrides;

    const Rig& rig() const { return *rig_; }
    /// The scene's motion settings with the overrides in place.
    Motion motion() const;
    /// The sway and the whole-figure transform at the last evaluation.
    const Frame& frame() const { return frame_; }
    /// A bone's angle against its rest, before pins and springs.
    double bend_of(Id bone) const;

    /// Poses the bones in `pose`, which is otherwise the machine's.
    void articulate(Pose& pose);
    /// Applies the rest of the order. `elapsed` is the time since the last call; with none, springs keep their bend.
    void place(Pose& pose, double time, double elapsed);

    /// Makes a change of sway speed count from `time`.
    void retune_sway(double time);
    void continue_from(const Figure& other);

private:
    struct Spring {
        size_t bone = 0;
        double frequency = 1;
        double bend = 0;
        Vec2 tip;
        Vec2 velocity;
    };

    void swing(Spring& spring, Pose& pose, double elapsed) const;

    std::shared_ptr<const Rig> rig_;
    Motion motion_;
    std::optional<size_t> root_;
    Pose start_;
    std::vector<bool> is_joint_;
    std::vector<double> angles_;
    std::vector<Spring> springs_;
    Frame frame_;
    /// The sway has gone `sway_offset_ + sway_frequency_ * t` cycles, so that a new speed brings no jump.
    double sway_frequency_ = 0;
    double sway_offset_ = 0;
};

} // namespace mw
