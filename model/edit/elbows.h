// Which way a mechanism is assembled, as the sides that its two-part groups bend to.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// The joints that could lie in two places with the drivers where they are, and which of the two each is in.
class Elbows {
public:
    explicit Elbows(const Scene& scene);

    /// Whether all bend the same way in another pose, or with other dimensions.
    bool hold_in(const Scene& scene) const;

private:
    /// It hangs from `first`, and from `second` or else on a rail.
    struct Elbow {
        JointRef joint;
        JointRef first;
        JointRef second;
        Id rail;
        double bend = 0;

        double bend_in(const Scene& scene) const;
    };

    std::vector<Elbow> elbows_;
};

} // namespace mw
