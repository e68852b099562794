// The sizes that follow from the kind of pin and the material.
#pragma once

#include "model/scene/kit_settings.h"

namespace mw {

/// Screws have the proportions of button heads (ISO 7380), thin nuts (ISO 4035) and wide washers (ISO 7093).
struct Hardware : KitSettings {
    explicit Hardware(const KitSettings& settings) : KitSettings(settings) {}

    /// The least metal beside a hole in what is drawn to fit, and in what has its own outline.
    double wall() const { return std::max(1.9, 0.5 * pin); }
    static constexpr double thinnest_wall = 0.9;

    double running_hole() const { return pin + clearance; }
    double boss_radius() const { return running_hole() / 2 + wall(); }
    /// From a keyed shaft's centre to its flat.
    double flat() const { return pin / 3; }
    /// Half the width of a block in its slot.
    double block_half() const { return pin / 2 + 0.8 * wall(); }

    /// Of a pin's head, nut and spacers. Those that retain a block reach over its slot.
    double ring_radius(bool retains = false) const {
        return retains ? block_half() + clearance / 2 + 1.4
                       : std::max({(1.5 * pin + 1) / std::sqrt(3.0), 0.95 * pin, running_hole() / 2 + 1.5});
    }
    double head_height() const { return fastener == Fastener::paper ? 0.6 : 0.55 * pin; }
    double nut_height() const { return 0.4 * pin + 0.6; }
    static constexpr double washer_height = 0.8;
    double barb_height() const { return 0.6 * pin; }

    /// It holds any pin's end, and a whole number of spacers.
    double gap() const {
        const double end = fastener == Fastener::screw  ? std::max(head_height(), nut_height()) + washer_height
                           : fastener == Fastener::snap ? barb_height()
                                                        : 0.6;
        return std::ceil(end / thickness - 1e-9) * thickness + clearance;
    }
    double pitch() const { return thickness + gap(); }
};

} // namespace mw
