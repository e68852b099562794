// Mechanisms that move under forces, and where each should arrive, for tests and benchmarks to share.
#pragma once

#include "tests/support/scenes.h"

namespace mw::test {

inline constexpr Vec2 earth{0, -9.81};

/// IFToMM's double four-bar: five rods of 1 m and 1 kg, upright, with the tips "tip 0" to "tip 2" going at 1 m/s.
Scene double_four_bar();

/// Andrews' squeezer, with the figures of Hairer and Wanner's "Solving Ordinary Differential Equations II".
Scene andrews_squeezer();
/// The angle of its "crank" after 0.03 s, from the Test Set for IVP Solvers.
inline constexpr double andrews_angle = 15.81077119629904;

/// A uniform "rod" on a pivot, let go at `angle`.
Scene rod_pendulum(double length, double angle);

/// A slider-crank whose rod is as long as its "crank", 1 m, which is flat twice a turn. All its mass is 1 kg on the
/// crank pin and 1 kg on the slider, and the crank starts at 1 rad with `speed`.
Scene isosceles_slider_crank(double speed);

/// `side` by `side` joints 10 mm apart, linked to their neighbours and hung from one corner.
Scene hinged_net(int side);

/// Springy bones in a row, which the figure's sway swings about.
Scene springy_chain(int bones);

/// Follows one angle under `acceleration(angle, speed)` by the classical Runge-Kutta method, with nothing of the
/// solver's, and returns the angle after `duration`.
double follow_angle(const std::function<double(double, double)>& acceleration, double angle, double speed,
                    double duration);

} // namespace mw::test
