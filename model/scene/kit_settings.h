// What a kit is to be made of. Sizes are in millimetres, and stay as they are when the scene is resized.
#pragma once

#include "model/core/property.h"

namespace mw {

enum class Fastener { screw, dowel, paper, snap };
enum class KitDrive { hand_crank, motor, none };

struct KitSettings {
    double thickness = 3;
    /// The width of what the laser burns away.
    double kerf = 0.15;
    Fastener fastener = Fastener::screw;
    /// A diameter.
    double pin = 3;
    /// The play of a running hole, a mesh or a slot, and the least room between parts that pass each other.
    double clearance = 0.2;
    /// Bars that are drawn narrower are made this wide.
    double bar_width = 7;
    Vec2 sheet{600, 400};
    KitDrive drive = KitDrive::hand_crank;
    /// In place of A4.
    bool on_letter = false;

    bool operator==(const KitSettings&) const = default;
};

const Properties<KitSettings>& kit_properties();

struct KitPreset {
    const char* key;
    /// Untranslated.
    const char* label;
    KitSettings settings;
};

std::span<const KitPreset> kit_presets();

} // namespace mw
