// Reads and sets any one number of a scene in the same way, be it a property, a setting or a dimension.
#pragma once

#include "model/scene/scene.h"

namespace mw {

struct NumberInfo {
    /// As it applies to this owner: its label, quantity and limits, and whether it is whole.
    PropertyInfo info;
    /// It changes as the scene plays, as a driver's angle does.
    bool moves = false;
};

/// Nothing if the scene has no such number, or no longer has it.
std::optional<NumberInfo> describe(const Scene& scene, const NumberRef& number);
/// "Crank: Length", translated.
std::string title_of(const Scene& scene, const NumberRef& number);

// The scene must have the number.

double get_number(const Scene& scene, const NumberRef& number);
/// With all that follows from it but its bindings. Throws Error with the cause, and may then leave the scene half done.
void set_number(Scene& scene, const NumberRef& number, double value);

/// Runs `change`, which takes the number from one value to another. If that throws Unmet, this adds how far it can go.
void explain_limit(const Scene& scene, const NumberRef& number, double from, double to,
                   const std::function<void()>& change);

/// Throws Error, in the units that the user sees, unless the value is within the limits, and whole if it has to be.
void check_number(const PropertyInfo& info, double value, LengthUnit lengths);
/// As a property of this type holds it.
Value number_as_value(const PropertyInfo& info, double value);
double value_as_number(const Value& value);

} // namespace mw
