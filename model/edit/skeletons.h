// Ready skeletons, and fitting one to a drawing.
#pragma once

#include "model/edit/body_names.h"

namespace mw {

enum class SkeletonKind { person_from_front, person_from_side, four_legs, bird };

/// A place where a layer is painted, and the area that it stands for.
struct Dab {
    Vec2 at;
    double area = 0;
};

struct PaintedLayer {
    BodyName name;
    std::vector<Dab> dabs;
};

/// Lays a skeleton over all the layers, and each bone along those that are named after it. Its feet get targets.
/// With no layers it stands at the origin. Returns its bones.
std::vector<Id> lay_skeleton(Scene& scene, SkeletonKind kind, std::span<const PaintedLayer> layers);

} // namespace mw
