// A force on a joint or part. It keeps its direction in the world, or turns with the part.
#pragma once

#include "model/parts/base/surroundings.h"

#include <string>

namespace mw {

struct Force {
    static constexpr Trait traits = Trait::of_mechanism | Trait::attached | Trait::load | Trait::accessory;
    static Definition<Force> definition();

    PlacedRef target;
    double magnitude = 0.01;
    double direction = 0;
    /// Where not empty, these replace the constant's components.
    std::string formula_x;
    std::string formula_y;
    bool enabled = true;
    /// It acts only while its part moves against it, or with `drives_stroke` only while that does not.
    bool on_working_stroke = false;
    bool drives_stroke = false;
    /// Its direction and components are in its part's frame.
    bool turns = false;
    /// It acts at the centre of the mass that the part and its joints have, or else at `point` in the part's frame.
    bool at_centre = true;
    Vec2 point;

    bool operator==(const Force&) const = default;
};

/// Whether a force on this can turn with it and act anywhere on it, as one on a joint cannot.
bool has_frame_for_force(const Surroundings& scene, Id target);
/// In the world.
Vec2 point_of_action(const Surroundings& scene, const Force& force);
/// The angle that its direction is measured from.
double base_angle(const Surroundings& scene, const Force& force);

} // namespace mw
