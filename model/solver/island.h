// A group of parts that move together: their assembly, their motion in time, and what is done to them by hand.
//
// ClosedMotion moves what has a closed form. The rest is stepped by DrivenMotion where the drives alone fix the pose,
// and otherwise by FreeMotion. A step that cannot be solved is not taken but halved, and a drive that can take no step
// at all has reached its limit.
#pragma once

#include "model/solver/approach.h"
#include "model/solver/closed_motion.h"
#include "model/solver/driven_motion.h"
#include "model/solver/free_motion.h"
#include "model/solver/part_state.h"
#include "model/solver/touches.h"

namespace mw {

class Island {
public:
    /// The general solver gives the same motion by itself, only more slowly.
    enum class Solvers { closed_form_first, general_only };

    /// Settles the parts onto their constraints. If that cannot be done it says so, and they stay where they are.
    Island(Blueprint blueprint, Notices& notices, Solvers solvers = Solvers::closed_form_first);

    const Layout& layout() const { return *layout_; }
    bool assembled() const { return assembled_; }
    /// Some motion is left to the forces.
    bool is_free() const { return is_free_; }
    /// Springs or dampers move joints that have no mass.
    bool has_weightless_motion() const { return is_free_ && free_.has_weightless_motion(); }
    bool is_stuck() const { return jammed_ || !assembled_; }
    /// How much of the last step was taken in closed form.
    enum class Closure { none, part, whole };
    Closure closure() const;
    const System& system() const { return state_.system; }
    /// As of the last step, so before the first it need not agree with the drivers.
    Vector velocities() const { return closed_.velocities(state_); }
    /// In agreement with the drivers at `t`, which must be the time that it has got to. It takes a factorisation.
    Vector velocities_at(double t) const;
    Instant instant(const Vector& velocities, double t) const { return state_.instant(velocities, t); }
    /// The same goes for this, if a load depends on speed. Friction that holds a part still has the value that does so.
    LoadValues loads_at(double t) const;
    const std::vector<Winding>& windings() const { return state_.windings; }
    const std::vector<Drive>& drives() const { return state_.drives; }
    const AppliedForces& applied() const { return state_.applied; }
    /// With the drivers let go.
    int degrees_of_freedom() const { return state_.degrees_of_freedom(); }

    /// Returns false if the motion ran away, after which the state is of no use.
    [[nodiscard]] bool advance(double from, double duration, Notices& notices);
    /// Steps tried times coordinates: a measure of effort that is the same on every run.
    size_t work() const { return work_; }
    /// In radians a second: how fast its drives go, and its wheels as of the last step.
    double driven_tempo() const;
    /// How fast its free motion has lately turned or swung.
    double free_tempo() const { return free_.tempo(); }

    /// Takes hold, and returns where the handle is now.
    Vec2 grab(const Handle& handle);
    /// Where the hand pulls to while time advances.
    void aim(Vec2 target);
    /// Pulls at once, with no time passing and the drivers giving way.
    void pull_now();
    void let_go();

    /// Moves a driver by hand, as far as it can go. Returns the travel that was left over.
    double turn_driver(Id driver, double travel);

    void set_speed(Id driver, double speed);
    void set_force(Id force, Vec2 value);

    /// Takes over the speeds, turn counts and driver directions of the objects that `other` has too.
    void continue_from(const Island& other);
    /// Adds the speeds and driver directions to `parts`.
    void note(PartStates& parts) const;
    /// Takes those over, with the turn counts. It must be in the pose that they were noted in.
    void resume(const PartStates& parts);

private:
    /// Counted within one call of `advance`.
    struct Tally {
        int short_failures = 0;
        int leaps = 0;
        /// The most that any bar turned in each step of free motion, added up.
        double turned = 0;
    };

    /// A copy of the system, linearised and with the drivers' rates at `t`. It sets `v` to agree with them.
    System moving_system(double t, Vector& v) const;

    void assemble(Notices& notices);
    void classify();
    /// Replaces the system by one in the same pose that has no matrix yet, and may have fewer unknowns.
    void renew_system(Reduction reduction);
    void launch(std::span<const StartVelocity> given);
    /// The pose was changed from outside, so nothing learnt from earlier steps holds.
    void restart();
    /// What was learnt about the motion still holds, but not what was learnt about the matrix.
    void change_solver();
    /// A copy at rest and with no forces, in which `driver` has this speed and the others stand still or give way.
    Island cranked(Id driver, double speed, bool others_hold) const;

    /// Lets the closed form take charge, if it can in this pose.
    void hand_back();
    /// Puts the general solver in charge of everything.
    void hand_over();
    /// Returns the time that is left to the general solver.
    double take_closed_steps(double from, double duration, Notices& notices);

    Integrator& integrator();
    void linearise(double t);
    /// Returns false if there was no end to them.
    bool take_steps(double from, double duration, Tally& tally, Notices& notices);
    /// These try to cover some of the time that is `left` after `t`. They return how much, or nothing if there is no
    /// use in trying again.
    std::optional<double> step_on(double t, double left, Tally& tally, Notices& notices);
    std::optional<double> leap_on(double t, double left, Tally& tally, Notices& notices);
    /// Of the step that has begun.
    StepOutcome try_step(Notices& notices);
    bool has_drifted_off() const;

    /// After a seat has changed.
    void change_freedom(double t);
    /// These two return false if something changed within a step that was not brief.
    bool review_touches(double t, bool is_prompt, Notices& notices);
    bool finish_step(Notices& notices);
    /// Returns whether seats or friction may have been what stopped the last step.
    bool loosen(double t, Notices& notices);

    std::shared_ptr<const Layout> layout_;
    MotionState state_;
    ClosedMotion closed_;
    DrivenMotion driven_;
    FreeMotion free_;
    Touches touches_;
    Pace pace_;
    Approach approach_;
    TimeStep step_;

    Solvers solvers_;
    bool assembled_ = false;
    bool is_free_ = false;
    /// Its drivers can go neither way, so it stands still.
    bool jammed_ = false;
    size_t work_ = 0;
};

} // namespace mw
