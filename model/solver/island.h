// A group of parts that move together, and their state in time.
//
// Where the drivers alone fix the pose, a step predicts along the path so far and projects. Otherwise it is RATTLE:
// half a kick, a drift, SHAKE, and half a kick. Either way a step that cannot be solved is not taken but halved, and a
// driver that can take no step at all has reached its limit.
#pragma once

#include "model/solver/blueprint.h"
#include "model/solver/handle.h"
#include "model/solver/path_guess.h"
#include "model/solver/projection.h"

namespace mw {

class Island {
public:
    /// Settles the parts onto their constraints. If that cannot be done it says so, and they stay where they are.
    Island(Blueprint blueprint, Notices& notices);

    const Layout& layout() const { return *layout_; }
    bool assembled() const { return assembled_; }
    /// Some motion is left to the forces.
    bool is_free() const { return is_free_; }
    bool is_stuck() const { return jammed_ || !assembled_; }
    const System& system() const { return system_; }
    /// As of the last step, so before the first it need not agree with the drivers.
    const Vector& velocities() const { return v_; }
    const std::vector<Drive>& drives() const { return drives_; }
    const AppliedForces& applied() const { return applied_; }
    /// With the drivers let go.
    int degrees_of_freedom() const;

    /// Returns false if the motion ran away, after which the state is of no use.
    [[nodiscard]] bool advance(double from, double duration, Notices& notices);
    /// Steps tried times coordinates: a measure of effort that is the same on every run.
    size_t work() const { return work_; }
    double spring_step() const { return spring_step_; }
    const std::vector<Winding>& windings() const { return windings_; }

    /// Takes hold, and returns where the handle is now.
    Vec2 grab(const Handle& handle);
    /// Where the hand pulls to while time advances.
    void aim(Vec2 target) { aim_ = target; }
    /// Pulls at once, with no time passing and the drivers giving way.
    void pull_now();
    void let_go();

    /// Moves a driver by hand, as far as it can go. Returns the travel that was left over.
    double turn_driver(Id driver, double travel);

    void set_speed(Id driver, double speed);
    void set_force(Id force, Vec2 value);

    /// Takes over the speeds, turn counts and driver directions of the objects that `other` has too.
    void continue_from(const Island& other);

private:
    System::Metric metric() const { return is_free_ ? System::Metric::mass : System::Metric::uniform; }
    void assemble(Notices& notices);
    void classify();
    void launch(std::span<const StartVelocity> given);
    void engage_drivers(bool engaged);
    /// The pose was changed from outside, so nothing learnt from earlier steps holds.
    void restart();
    void accept();

    void pace_springs();
    double longest_step();
    /// Moves the drivers' targets for a step and returns the largest travel, in strides.
    double aim_drivers(double from, double duration, Notices& notices);
    void finish_drivers(double t);
    void undo_step();
    void kick(double t, double duration, Notices& notices);
    bool try_step(double from, double duration, Notices& notices);
    bool try_leap(double from, double duration, Notices& notices);
    void meet_limit(Notices& notices);
    void steer(double duration);

    std::shared_ptr<const Layout> layout_;
    System system_;
    std::vector<Winding> windings_;
    std::vector<Drive> drives_;
    AppliedForces applied_;
    int substeps_ = 0;
    /// The longest step that the springs and dampers allow.
    double spring_step_ = infinity;

    bool assembled_ = false;
    bool is_free_ = false;
    /// Its drivers can go neither way, so it stands still.
    bool jammed_ = false;

    Vector v_;
    PathGuess guess_;
    /// The drivers go through the step in hand at the speeds that they had.
    bool steady_ = false;
    /// Whether the factorisation is that of the present pose, or of one very near it.
    bool fresh_ = false;
    SingularityWatch watch_;
    double next_step_ = 0;
    double steps_to_singular_ = infinity;
    double last_step_ = 0;
    double recent_turn_rate_ = 0;
    size_t work_ = 0;

    /// The state before the step in hand.
    Vector q_before_;
    Vector v_before_;
    Vector targets_before_;
    Vector scratch_;
    Vector halfway_;

    std::optional<Handle> hand_;
    Vec2 aim_;
};

} // namespace mw
