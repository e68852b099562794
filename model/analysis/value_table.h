// A table of text, to show, copy or print.
#pragma once

#include <string>
#include <vector>

namespace mw {

/// Translated, and in the scene's units.
struct ValueTable {
    /// The first says what the rows are, and the others have their units.
    std::vector<std::string> headings;
    /// As many cells as headings. The first is a name; each other is a number, a word such as "cw", a
    /// pair of names, or empty.
    std::vector<std::vector<std::string>> rows;

    bool operator==(const ValueTable&) const = default;
};

} // namespace mw
