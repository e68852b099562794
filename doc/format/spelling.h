// Finds the known name that a misspelt one stands for.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace mw {

struct NearestName {
    /// Empty if none is near.
    std::string_view name;
    /// It is a slip of the keys away, and no other name is as near.
    bool is_sure = false;
};

/// Case, hyphens and underscores count for nothing.
NearestName nearest_name(std::string_view word, std::span<const std::string_view> known);

/// A sentence that offers the nearest name, or else lists them all.
std::string advice_on(std::string_view word, std::span<const std::string_view> known);
/// The same as a clause, to end an error's phrase with.
std::string hint_on(std::string_view word, std::span<const std::string_view> known);

} // namespace mw
