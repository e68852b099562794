// What the names in a scene's formulas refer to.
#pragma once

#include "model/parts/base/quantities.h"
#include "model/scene/scene.h"

namespace mw {

/// A named value (`crank`), a number that a part stores (`Gear 1.teeth`; a bar's name alone is its length), or a
/// quantity that is measured on it (`Ram.vx`).
struct Referent {
    Id object;
    /// Of the property or the quantity.
    std::string key;
    Meaning meaning;
    /// The name is the object's alone.
    bool is_bare = false;
};

/// Case and blanks count only where they tell two objects apart. Throws Error for a part that has no such quantity.
std::optional<Referent> find_referent(const Scene& scene, const std::string& name);

/// The positions and speeds of an object, which formulas can read. What slides has those of its joint too.
std::vector<Measured> readable_quantities(const Scene& scene, const Object& object);
/// The referents in a formula that change as the scene plays. It passes over names that mean nothing.
std::vector<Referent> inputs_in(const Scene& scene, const std::string& formula);
/// Those of a load that is switched on, and are not empty.
std::vector<std::string> acting_formulas(const Object& object);

} // namespace mw
