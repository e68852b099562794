// A guide: the endless line through two joints. It does not hold them apart.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

struct Guide {
    static constexpr Trait traits =
        Trait::of_mechanism | Trait::placed | Trait::slender | Trait::rail | Trait::owns_pivots;
    static Definition<Guide> definition();

    JointRef a;
    JointRef b;

    bool operator==(const Guide&) const = default;
};

} // namespace mw
