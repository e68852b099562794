// The numbers that are measured between joints, and are no property of any part. numbers.h reads and sets them.
#pragma once

#include "model/edit/numbers.h"

namespace mw {

/// The keys of their NumberRefs.
namespace dimension_key {
/// Between two joints of a body, or from another pivot to the pivot that owns it.
inline constexpr const char* distance = "distance";
/// At the second of three joints of a body, counter-clockwise from the first to the third.
inline constexpr const char* corner = "corner";
/// From the x axis to the line from one joint to another: of a body, of a fixed guide, or to the pivot that owns it.
inline constexpr const char* direction = "direction";
/// How far a fixed guide, going from the second joint to the third, passes to the left of the first, a pivot.
inline constexpr const char* offset = "offset";
/// Of a mesh, between its two centres. It scales the module of the train.
inline constexpr const char* centres = "centre-distance";
} // namespace dimension_key

inline bool is_dimension(const NumberRef& number) {
    return !number.joints.empty();
}

/// Nothing if its joints do not fit its key and its owner.
std::optional<NumberInfo> describe_dimension(const Scene& scene, const NumberRef& number);

// The scene must have the dimension.

/// Translated, with the names of its joints: "Distance A–C".
std::string dimension_label(const Scene& scene, const NumberRef& number);
double get_dimension(const Scene& scene, const NumberRef& number);
void set_dimension(Scene& scene, const NumberRef& number, double value);

} // namespace mw
