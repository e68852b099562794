// What the parts that rub share: a coefficient of friction, and what is measured of it.
#pragma once

#include "model/core/stored.h"
#include "model/parts/base/quantities.h"

namespace mw {

/// The analysis knows a part that rubs by this key.
inline constexpr const char* friction_key = "friction";

template <class Kind>
Property<Kind> friction_property(const char* label = translatable("Coefficient of friction")) {
    return stored<&Kind::friction>(friction_key, label)
        .measures(Quantity::plain, {0, 100}, {0, 1})
        .only_in(Mode::mechanism)
        .new_unless(0.0);
}

/// `effort` is a force, or for a pin a torque.
inline void add_friction_quantities(QuantityList& list, Quantity effort) {
    list.add({"rubbing", effort == Quantity::torque ? tr("Friction torque") : tr("Friction force"), effort,
              Topic::forces, &Reading::friction});
    list.add({"lost", tr("Power lost to friction"), Quantity::power, Topic::energy, &Reading::lost_power});
}

} // namespace mw
