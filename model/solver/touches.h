// Decides between steps which seats are seated and which frictions stick. Nothing of that changes within a step, so a
// step in which it should have is halved until it is brief.
#pragma once

#include "model/solver/holds.h"
#include "model/solver/time_step.h"

namespace mw {

class Touches {
public:
    enum class Verdict {
        as_before,
        /// A seat has changed, and with it the freedom of the parts. They need another review.
        reseated,
        /// Something changed at an unknown time within the step.
        too_late,
        self_locking
    };

    Touches() = default;
    explicit Touches(std::vector<Seat> seats) : seats_(std::move(seats)) {}

    bool concern(const MotionState& state) const { return !seats_.empty() || !state.applied.frictions.empty(); }
    /// The state must be linearised at `t`. Unless `is_prompt`, the last review was too long ago to change anything.
    Verdict review(MotionState& state, bool is_free, double t, bool is_prompt, Notices& notices);
    /// Lifts the seats that a corner, which `step` has just passed, throws off. Returns whether there were any.
    bool throw_off(MotionState& state, const TimeStep& step, Notices& notices) const;
    /// No step can be taken. Lets go of all for the next few, and returns whether anything was held.
    bool loosen(MotionState& state);
    void count_step() { loose_steps_ = std::max(loose_steps_ - 1, 0); }

private:
    /// The seat that would have to pull hardest, or one that is pressed against again; null if there is none.
    const Seat* seat_to_change(const System& system, const Holds& holds) const;

    std::vector<Seat> seats_;
    int loose_steps_ = 0;
};

/// Whether a step is short enough for what happened in it to count as happening at its end.
bool is_brief(const TimeStep& step, const System& system);

} // namespace mw
