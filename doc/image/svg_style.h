// The values of an SVG element's attributes, and the style that it gets from them and from the file's CSS.
#pragma once

#include "model/core/plane.h"

#include <pugixml.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mw::svg {

/// Without its namespace's prefix.
std::string_view local_name(std::string_view name);
std::vector<double> numbers_in(std::string_view text);
/// In CSS pixels. A percentage is of `whole`, and with none it is no length.
std::optional<double> length_in(std::string_view text, std::optional<double> whole = {});
std::optional<Box> view_box_of(pugi::xml_node element);

/// Values by the names of their properties.
using Style = std::map<std::string, std::string, std::less<>>;

class StyleSheet {
public:
    /// Takes the rules whose selectors are a name, a class, both, an id or `*`. Returns whether that was all of them.
    bool add(std::string_view css);
    /// Its own attributes too, since properties may be given as those.
    Style style_of(pugi::xml_node element);
    /// The work that `style_of` has done so far, as bytes of rules. It counts those that others overrule too.
    size_t bytes_applied() const { return bytes_applied_; }

private:
    void apply(const std::string& prefix, const std::vector<std::string>& names, Style& style);

    /// In the file's order.
    std::vector<Style> rules_;
    /// Places in `rules_`.
    std::map<std::string, std::vector<size_t>> by_selector_;
    size_t bytes_applied_ = 0;
};

} // namespace mw::svg
