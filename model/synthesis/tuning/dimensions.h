// The sizes and places that a fit can change, and that the user can lock.
#pragma once

#include "model/synthesis/tuning/anatomy.h"

#include <tuple>

namespace mw {

struct Dimension {
    enum class Kind {
        /// The place of the fixed joint `part`.
        pivot,
        /// The distance between the joints `a` and `b` of the body `part`.
        length,
        /// The pitch diameter of the gear `part`. Those that mesh with it keep their ratios.
        diameter,
    };

    Kind kind = Kind::pivot;
    Id part;
    Id a;
    Id b;

    bool operator==(const Dimension&) const = default;
    bool operator<(const Dimension& other) const {
        return std::tie(kind, part, a, b) < std::tie(other.kind, other.part, other.a, other.b);
    }

    static Dimension pivot(JointRef joint) { return {Kind::pivot, joint}; }
    static Dimension length(Id body, Id a, Id b) { return {Kind::length, body, std::min(a, b), std::max(a, b)}; }
    static Dimension diameter(Ref<Gear> gear) { return {Kind::diameter, gear}; }
};

struct Locks {
    std::set<Dimension> dimensions;
    /// A pin that is on the line of its link stays on it.
    bool keeps_links_straight = true;
};

/// Those that bear on the pen, with the pivots first. A plate has as many lengths as it takes to fix its shape.
std::vector<Dimension> dimensions_of(const Scene& scene, const Anatomy& anatomy);
/// Whether it stays whatever the user chooses, since a part that is locked in the scene or another mechanism needs it.
bool is_held(const Scene& scene, const Anatomy& anatomy, const Dimension& dimension);
/// Whether changing it would free a number from its formula.
bool follows_formula(const Scene& scene, const Dimension& dimension);
/// The locks that bear on this mechanism, with what `is_held`.
Locks locks_in_force(const Scene& scene, const Anatomy& anatomy, const Locks& chosen);

/// Of a length or a diameter.
double size_of(const Scene& scene, const Dimension& dimension);
/// Translated: "Pivot O", "Crank", "Coupler A–B".
std::string name_of(const Scene& scene, const Dimension& dimension);
/// The pins of a link that are on its line.
std::vector<JointRef> pins_in_line(const Scene& scene, const Link& link);

} // namespace mw
