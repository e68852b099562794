// Splits the lines of a table that has been typed, or pasted from a spreadsheet.
#pragma once

#include <string>
#include <vector>

namespace mw {

/// A comma parts the cells only if nothing else does, since it may be a decimal comma.
std::vector<std::string> cells_in(std::string line);
/// Whether none of them starts as a number does.
bool is_heading(const std::vector<std::string>& cells);

} // namespace mw
