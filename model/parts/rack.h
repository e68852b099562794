// A rack: a toothed bar centred on a joint. Its pitch line is the guide, which stays tangent to the gear's pitch
// circle.
#pragma once

#include "model/parts/gear.h"

namespace mw {

struct Rack {
    static constexpr Trait traits =
        Trait::of_mechanism | Trait::placed | Trait::slides | Trait::pushable | Trait::accessory;
    static Definition<Rack> definition();

    JointRef joint;
    RailRef guide;
    Ref<Gear> gear;
    int teeth = 20;
    /// The gear cannot roll past the last tooth.
    bool has_ends = true;

    bool operator==(const Rack&) const = default;
};

double rack_length(const Surroundings& scene, const Rack& rack);
/// In modules and centred on the origin, with its pitch line on the x axis and its teeth up.
std::vector<Vec2> rack_outline(int teeth, double thinning);
/// Where that outline fits its gear's teeth, which stand in the frame `gear_teeth`.
Frame rack_teeth(const Surroundings& scene, const Rack& rack, const Frame& gear_teeth);

} // namespace mw
