// Sets several dimensions at once, where none of them could be met while the others are as they were.
#pragma once

#include "model/edit/numbers.h"

namespace mw {

struct TypedDimension {
    NumberRef number;
    std::string text;
    /// What the text gives.
    double value = 0;
};

/// Takes all of them a little way at a time. Throws Unmet if they do not fit together either.
void type_together(Scene& scene, std::span<const TypedDimension> all);

} // namespace mw
