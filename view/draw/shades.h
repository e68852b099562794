// Tells neighbouring links, plates and gears apart by their shade.
#pragma once

#include "model/scene/scene.h"

namespace mw {

/// Bodies of one colour that share a joint or a mesh get different shades of it. That depends only on how the scene
/// hangs together, so a shade stays as it plays, and as parts are added.
class Shades {
public:
    /// The scene must outlive it.
    explicit Shades(const Scene& scene);

    /// An object with a colour of its own has just that.
    Colour of(const Object& object) const;

private:
    const Scene& scene_;
    /// For each object, in the scene's order.
    std::vector<uint8_t> shades_;
};

} // namespace mw
