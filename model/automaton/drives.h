// The ways in which one shaft can swing a body, each through a rod to a pin on that, its horn.
//
// All cams are on the crank's shaft and all their levers on one pivot, so nothing has to pass over either.
#pragma once

#include "model/automaton/performance.h"
#include "model/synthesis/search/dice.h"

namespace mw {

inline constexpr double least_transmission = radians(32);
inline constexpr double greatest_pressure = radians(33);

/// The places and sizes of the machinery within its box.
struct Works {
    Works(const Box& room, int way);

    Box box;
    /// 1 if the crank turns counter-clockwise, or else -1.
    int sense;
    /// 1 for a box that is 110 mm high.
    double scale;
    Vec2 shaft;
    Vec2 pivot;
    /// From the pivot to a roller.
    double arm;
    double roller;
    double module;
    static constexpr int crank_teeth = 42;

    double radius_of(int teeth) const { return module * teeth / 2; }
};

/// What a drive has to suit.
struct Site {
    const Works& works;
    /// The paths of pins that its rod had better not pass over, each with what that costs.
    std::vector<std::pair<EachBeat<Vec2>, double>> pins;
    /// Of the driven body, in its frame. A horn keeps away from them.
    std::vector<Vec2> holes;
};

struct CamDrive {
    /// In the body's frame.
    Vec2 horn;
    /// The lever's frame has its roller on the x axis, and its rod here.
    Vec2 lever_end;
    Swing lever;
    /// In the cam's frame, which turns once from 0.
    std::vector<Vec2> outline;
};

/// Nothing if none keeps the limits of the angles.
std::optional<CamDrive> cam_drive(const Swing& body, const Site& site, Dice& dice);

/// A lever on a joint of the figure, which swings less than the body that it works.
struct Relay {
    Vec2 horn;
    /// Its rod is at this distance on its x axis.
    double arm = 0;
    Swing lever;
};

std::optional<Relay> relay_for(const Swing& body, const EachBeat<Vec2>& pivot, const Site& site, Dice& dice);

/// A gear in a row that starts at the crank.
struct CrankGear {
    Vec2 centre;
    /// In a loop, counter-clockwise.
    int turns = 1;

    int teeth() const { return Works::crank_teeth / std::abs(turns); }
};

struct CrankDrive {
    Vec2 horn;
    CrankGear gear;
    /// From the gear's centre, at the start.
    Vec2 pin;
    /// What it makes of the body's angles.
    EachBeat<double> angle{};
};

/// The crank and rod that come nearest to the body's swing.
std::optional<CrankDrive> crank_drive(const Swing& body, const CrankGear& gear, const Site& site, Dice& dice);

/// A four-bar whose coupler takes the end of a limb of two bones along its path.
struct LinkageDrive {
    CrankGear gear;
    /// From the gear's centre, at the start.
    Vec2 pin;
    Vec2 pivot;
    /// Where the rocker meets the coupler, at the start.
    Vec2 wrist;
    /// What it makes of the paths of the limb's middle and end.
    EachBeat<Vec2> knee;
    EachBeat<Vec2> end;
};

std::optional<LinkageDrive> linkage_drive(const EachBeat<Vec2>& hip, const EachBeat<Vec2>& knee,
                                          const EachBeat<Vec2>& end, const CrankGear& gear, const Site& site,
                                          Dice& dice);

} // namespace mw
