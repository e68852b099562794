// What the names in a formula stand for.
#pragma once

#include "model/core/units.h"

#include <functional>
#include <optional>

namespace mw {

struct Meaning {
    Quantity quantity = Quantity::plain;
    /// In SI. Nothing for what changes as the scene plays, such as `Ram.vx`.
    std::optional<double> constant;
};

/// Gives nothing for a name that it does not know, or throws Error with a better reason.
using Glossary = std::function<std::optional<Meaning>(const std::string& name)>;

} // namespace mw
