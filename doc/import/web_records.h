// The values of the web workbench's records, in our axes. Nothing here looks at another record.
#pragma once

#include "doc/format/tree.h"
#include "model/parts/driver.h"
#include "model/parts/picture.h"

namespace mw::web {

/// Unlike -value, never gives a negative zero.
inline double mirrored(double value) {
    return 0 - value;
}

/// Throws Error if it is missing.
const Node& required(const Node& node, std::string_view key);

/// Empty if it is missing.
std::string formula_of(const Node& node, std::string_view key, bool negated);
/// Of a motor of either type.
Driver driver_of(const Node& node, Id driven);
/// Of a sprite, but for its target.
Picture picture_of(const Node& node, Image image);

} // namespace mw::web
