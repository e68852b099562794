// A binding: it keeps one number of the scene at what a formula gives. The number stays stored where it belongs, so
// nothing but an edit has to know of it.
#pragma once

#include "model/parts/base/references.h"

#include <string>

namespace mw {

/// One number of a scene: a property, a setting, or a dimension such as a plate's side.
struct NumberRef {
    /// Nothing for a setting.
    Id owner;
    std::string key;
    /// Those that a dimension is between. A property has none.
    std::vector<JointRef> joints;

    bool operator==(const NumberRef&) const = default;
};

struct Binding {
    static constexpr Trait traits = Trait::of_mechanism | Trait::of_figure | Trait::accessory | Trait::unlisted;
    static Definition<Binding> definition();

    NumberRef number;
    std::string formula;

    bool operator==(const Binding&) const = default;
};

} // namespace mw
