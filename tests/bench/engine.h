// The jobs that the solver benchmark gives to each engine.
#pragma once

#include "tests/support/scenes.h"

namespace mw::bench {

inline constexpr double frame_time = 1 / frames_a_second;
/// Of the legs' crank and of the train's first gear.
inline constexpr double drive_speed = 2;

/// What the iterative engines spend on a frame.
inline constexpr int peer_substeps = 4;
inline constexpr int peer_iterations = 12;
/// Game engines are tuned for parts of about a metre, so their legs are this much larger.
inline constexpr double peer_scale = 100;

/// Gears in a row, large and small by turns, each of 1 kg.
inline double gear_radius(int index) {
    return index % 2 == 0 ? 0.5 : 0.75;
}
inline Vec2 gear_centre(int index) {
    return {index * (gear_radius(0) + gear_radius(1)), 0};
}

/// Uniform rods of 1 kg, hung from the origin and let go in a straight line 10 degrees off the vertical.
inline constexpr double chain_link = 0.5;
inline constexpr double chain_heading = radians(-80);
inline constexpr Vec2 gravity{0, -9.81};

/// A mechanism set up in one engine.
struct Job {
    /// Returns false if the engine gives up.
    std::function<bool()> advance_frame;
    /// Legs: the place of a foot, at the size of `JansenLeg`.
    std::function<Vec2(int)> foot;
    /// Train: how far the last gear has turned. Chain: how much longer it is than its links.
    std::function<double()> reading;
};

/// A maker is null for a job that the engine has no parts for.
struct Engine {
    const char* name;
    Job (*legs)(int count) = nullptr;
    Job (*train)(int count) = nullptr;
    Job (*chain)(int count) = nullptr;
};

Engine mechwright_engine();
/// No engine, but the yardstick: code that can work out these legs and nothing else.
Engine by_hand_engine();
Engine box2d_engine();
Engine chipmunk_engine();
Engine slvs_engine();

} // namespace mw::bench
