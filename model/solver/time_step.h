// The step in hand: the stages that driven and free motion share, and the state to go back to if it fails.
#pragma once

#include "model/solver/motion_state.h"

namespace mw {

class TimeStep {
public:
    /// Notes the state, and moves the drives' targets to where they will be after `duration`.
    void begin(MotionState& state, double from, double duration, Notices& notices);

    double from() const { return from_; }
    double duration() const { return duration_; }
    /// The largest of any drive, in strides.
    double travel() const { return travel_; }
    /// The drives go through it at the speeds that they had.
    bool is_steady() const { return is_steady_; }
    const Vector& q_before() const { return q_before_; }
    const Vector& v_before() const { return v_before_; }

    /// Whether a drive strays far from steady travel within it, and so might pass a limit unseen.
    bool cuts_a_corner(const MotionState& state) const;
    /// Moves the drives' targets to where they are once `share` of the step has passed. Their rates are those that take
    /// them there in `span` seconds.
    void aim_drives(MotionState& state, double share, double span) const;

    /// A pose on the way, for judging the step by. It has none at first.
    struct Waypoint {
        double share = 0;
        Vector q;
    };
    const Waypoint& waypoint() const { return waypoint_; }
    void pass(double share, const Vector& q) {
        waypoint_.share = share;
        waypoint_.q = q;
    }

    /// Tells the drives how far they have gone.
    void count_travel(MotionState& state) const;
    /// The same, and accepts the pose.
    void keep(MotionState& state) const;
    void undo(MotionState& state) const;

private:
    double from_ = 0;
    double duration_ = 0;
    double travel_ = 0;
    bool is_steady_ = false;
    Vector q_before_;
    Vector v_before_;
    Vector targets_before_;
    Vector targets_after_;
    Waypoint waypoint_;
};

} // namespace mw
