// Motion that is partly left to the forces. It fits its steps to the motion's tempo, and takes them explicitly unless
// that would need far shorter ones than the motion does.
#pragma once

#include "model/solver/implicit_step.h"
#include "model/solver/integrator.h"
#include "model/solver/rattle.h"
#include "model/solver/tempo.h"

namespace mw {

class FreeMotion final : public Integrator {
public:
    /// About how many times a step factorises.
    static constexpr size_t stages = Rattle::stages;

    /// It takes at least `substeps` stages in 1/60 s.
    explicit FreeMotion(int substeps);

    System::Metric metric() const override { return System::Metric::mass; }
    double longest_step(const MotionState& state, Pace& pace) override;
    StepOutcome try_step(MotionState& state, TimeStep& step, Pace& pace, Notices& notices) override;
    void restart() override;
    bool can_be_led() const override { return method_ == Method::fourth_order; }

    /// Finds out what holds for as long as the same drives are engaged.
    void classify(const MotionState& state, int freedom);
    /// Finds out how stiff it is in this pose, at which the system must be linearised.
    void measure_springs(MotionState& state);
    /// A load or a driver's speed was changed at a stroke.
    void note_jolt() { implicit_.forget(); }

    /// How long its steps are against those of the usual accuracy.
    double care() const { return care_; }
    bool has_weightless_motion() const { return has_weightless_motion_; }
    double tempo() const { return tempo_.rate(); }

private:
    enum class Method { fourth_order, single_stage, implicit };

    /// The radians of the motion's phase that a step covers.
    double phase_of(Method method) const;
    /// A length that is too small to be worth a shorter step.
    double slack(const System& system) const;
    bool skips_a_load(MotionState& state, const TimeStep& step, Notices& notices);
    void rest_on_stops(MotionState& state, const TimeStep& step, Notices& notices);
    bool move(MotionState& state, TimeStep& step, const Pace& pace, Notices& notices);
    bool is_too_long(const MotionState& state, const TimeStep& step, const Tempo::Reading& reading) const;
    bool meet_stops(MotionState& state);
    bool slow_thrashing(MotionState& state, Notices& notices);
    void learn(const MotionState& state, const TimeStep& step, const Tempo::Reading& reading, Notices& notices);

    double care_;
    bool has_weightless_motion_ = false;
    /// For how many usual steps a peak of the tempo counts.
    double memory_ = 1;
    double quickest_response_ = 0;
    Method method_ = Method::fourth_order;
    double wanted_step_ = 0;
    Tempo tempo_;
    /// Usual steps that lately showed a vibration too quick to follow.
    double shrill_steps_ = 0;
    /// Those still to be taken without regard to it.
    int damping_steps_ = 0;
    /// Steps that could not follow a load, less those that could.
    int rippled_steps_ = 0;
    /// Those still to be taken in a single stage, for the sake of a load that jumps with its speed.
    int steep_steps_ = 0;
    Rattle rattle_;
    ImplicitStep implicit_;
};

} // namespace mw
