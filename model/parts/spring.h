// A weightless spring and damper side by side: tension = stiffness * (length - rest length) + damping * its rate.
#pragma once

#include "model/parts/base/references.h"

namespace mw {

struct Spring {
    static constexpr Trait traits = Trait::of_mechanism | Trait::placed | Trait::slender | Trait::elastic;
    static Definition<Spring> definition();

    JointRef a;
    JointRef b;
    double rest_length = 0.05;
    double stiffness = 2;
    double damping = 0;

    bool operator==(const Spring&) const = default;
};

} // namespace mw
