// The list of all that a kit has, to make and to buy.
#pragma once

#include "model/analysis/value_table.h"
#include "model/workshop/kit.h"

namespace mw {

/// With semicolons between them, since a name may have a comma.
std::string all_listed(const std::vector<std::string>& names);
/// With the columns name, kind, layer, quantity and size.
std::string parts_csv(const Kit& kit);
ValueTable pieces_table(const Kit& kit);
/// Pins of one size are counted together.
ValueTable shopping_table(const Kit& kit);

} // namespace mw
