// A plate: three or more joints held rigid. Its shape is whatever their positions make it.
#pragma once

#include "model/parts/base/outline.h"
#include "model/parts/base/surroundings.h"

namespace mw {

/// Its frame runs from the first joint to the second.
struct Plate {
    static constexpr Trait traits =
        Trait::of_mechanism | Trait::placed | Trait::body | Trait::turnable | Trait::pushable;
    static Definition<Plate> definition();

    std::vector<JointRef> joints;
    Bulk bulk;

    bool operator==(const Plate&) const = default;
};

/// A rounded edge around all its joints.
Outline plate_outline(const Plate& plate, const Surroundings& scene, const OutlineStyle& style = {});

} // namespace mw
