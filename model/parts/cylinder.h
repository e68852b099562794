// A cylinder: a weightless link whose length a driver can change, between `closed` and `closed + stroke`.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

struct Cylinder {
    static constexpr Trait traits = Trait::of_mechanism | Trait::placed | Trait::slender | Trait::extends;
    static Definition<Cylinder> definition();

    /// At the end of its barrel, and of its rod.
    JointRef a;
    JointRef b;
    /// From joint to joint, with the rod all in.
    double closed = 0.06;
    double stroke = 0.04;
    /// Of the barrel, as drawn; 0 follows the scene's part size.
    double width = 0;

    bool operator==(const Cylinder&) const = default;
    double open() const { return closed + stroke; }
    double radius(double part_size) const { return width > 0 ? width / 2 : 0.7 * part_size; }
};

} // namespace mw
