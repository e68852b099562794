// A change of place that keeps every distance, and what it does to all that a part stores.
#pragma once

#include "model/scene/scene.h"

#include <unordered_set>

namespace mw {

/// It mirrors about the level line through `centre` if it `mirrors`, then turns about `centre`, then shifts.
struct Isometry {
    Vec2 centre;
    double turn = 0;
    Vec2 shift;
    bool mirrors = false;

    bool operator==(const Isometry&) const = default;
    static Isometry mirror(Vec2 on_line, double line_angle) { return {on_line, 2 * line_angle, {}, true}; }

    Vec2 vector(Vec2 v) const;
    Vec2 point(Vec2 p) const { return turn == 0 && !mirrors ? p + shift : centre + vector(p - centre) + shift; }
    double direction(double angle) const { return turn + (mirrors ? -angle : angle); }
    /// So many times as far. A mirror has no parts, and stays as it is.
    Isometry times(double factor) const { return mirrors ? *this : Isometry{centre, turn * factor, shift * factor}; }
};

/// The joints of `scene` have been put where `how` takes those of `before`. This makes the rest of the `carried`
/// objects go along: directions, senses, centres of mass, pictures and aims, with their formulas and blocks.
void carry_values(const Scene& before, Scene& scene, const std::unordered_set<Id>& carried, const Isometry& how);

/// Joints and all. A number that then differs from its formula is freed from it.
Scene image_of(const Scene& fragment, const Isometry& how);

} // namespace mw
