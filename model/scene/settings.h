// What holds for a scene as a whole.
#pragma once

#include "model/scene/kit_settings.h"

namespace mw {

/// How the whole figure is placed and rocked about its root, on top of its pose.
struct Motion {
    double angle = 0;
    double scale = 1;
    Vec2 shift;
    double sway_amplitude = 0;
    double sway_frequency = 0.5;

    bool operator==(const Motion&) const = default;
};

struct Settings {
    Vec2 gravity;
    /// Free motion decays as exp(-damping * t).
    double damping = 0;
    /// The fewest steps that free motion takes in a frame.
    int substeps = 4;
    LengthUnit length_unit = LengthUnit::millimetre;
    /// Of new gears: pitch diameter per tooth.
    double module = 0.002;
    /// The width of a bar, from which pins, pivots and sliders take their drawn size.
    double part_size = 0.006;
    Motion motion;
    /// How strongly the mechanism that a figure follows shows in its pictures.
    double machine_opacity = 0;
    /// Where that mechanism is in the figure's world, and how large.
    Vec2 machine_shift;
    double machine_scale = 1;
    /// What File > Print writes over the drawing.
    std::string print_title;
    std::string print_note;
    KitSettings kit;

    bool operator==(const Settings&) const = default;
    Frame machine_frame() const { return {machine_shift, 0, machine_scale}; }
};

const Properties<Settings>& settings_properties();

} // namespace mw
