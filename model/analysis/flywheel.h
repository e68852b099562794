// The flywheel that keeps a shaft's speed within a stated ripple, by Wittenbauer's method.
//
// With a steady torque on the shaft, the surplus of work W(θ) goes into the flywheel's inertia J and the machine's own
// I(θ), so ½ (J + I) ω² = W + const. The speed just reaches ω₁ and ω₂ = ω (1 ± δ/2) if
//
//     J δ ω² = max(W - ½ I ω₁²) - min(W - ½ I ω₂²)
//
// That is exact for loads that depend on position alone. With a constant I, it is the textbooks' ΔW = (J + I) δ ω².
#pragma once

#include "model/analysis/sweep.h"

namespace mw {

/// A cycle of a shaft that turns steadily.
struct ShaftCycle {
    struct Stage {
        /// The work so far of the mean torque, less that of the torque that keeps the speed steady.
        double surplus = 0;
        /// Of all but the flywheel.
        double kinetic = 0;
    };

    Ref<Driver> driver;
    double speed = 0;
    double mean_torque = 0;
    std::vector<Stage> stages;

    /// Whether a steady torque would let its speed vary at all.
    bool is_uneven() const;
    /// The mean of the inertia that the shaft has without a flywheel.
    double own_inertia() const;
    /// The greatest swing of the surplus.
    double energy_swing() const;
    /// `ripple` is the coefficient of fluctuation δ. It is 0 if the machine's own inertia is enough.
    double flywheel_for(double ripple) const;
};

/// Nothing unless the scene's only driver turns a part round a pivot, and the motion has a cycle. A motor is taken at
/// the speed that it ends the sweep with.
std::optional<ShaftCycle> shaft_cycle(const Scene& scene, const Sweep& sweep, const Progress& progress = {});

/// Of a driver's speed.
struct SpeedRipple {
    /// Halfway between the least and the greatest.
    double mean = 0;
    /// Their difference over that.
    double ripple = 0;
};

/// Over the last two turns of the sweep, or its one cycle. Nothing unless its driver turns on all the while.
std::optional<SpeedRipple> speed_ripple(const Scene& scene, const Sweep& sweep);

/// The pivot that a driver turns its part about, if there is one.
JointRef shaft_of(const Scene& scene, Ref<Driver> driver);
/// A plain pulley with an inertia of its own that is fastened to a driver's part on its pivot, and works nothing.
Ref<Pulley> flywheel_on(const Scene& scene, Ref<Driver> driver);

/// Reads "0.05", "1/20" or "5%". Throws Error with the reason.
double parse_ripple(std::string_view typed);

} // namespace mw
