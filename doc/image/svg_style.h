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
    Style style_of(pugi::xml_node element) const;

private:
    struct Declared {
        /// Of two selectors that weigh the same, the later rule counts.
        size_t order;
        std::string value;
    };

    std::map<std::string, std::map<std::string, Declared>> rules_;
    size_t count_ = 0;
};

} // namespace mw::svg
