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

    /// Moves the coordinates on at their speeds.
    void drift(MotionState& state) const;
    /// Notes the coordinates as the guess that is about to be projected.
    void predict(const Vector& q) { predicted_ = q; }
    const Vector& predicted() const { return predicted_; }
    /// A correction as large as the step itself may have found another assembly.
    bool landed_near_prediction(const System& system) const;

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
    Vector predicted_;
};

} // namespace mw
