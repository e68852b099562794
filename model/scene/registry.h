// The one list of the kinds of part. Each has its home in model/parts, whose headers the build gathers in all_kinds.h.
#pragma once

#include "model/parts/all_kinds.h"

#include <variant>

namespace mw {

/// Schemas, `info` and the sections of an inspector's page are in this order.
// clang-format off
using Part = std::variant<
    Joint,
    Link,
    Bone,
    Plate,
    Guide,
    Slider,
    Gear,
    GearMesh,
    Rack,
    Driver,
    Force,
    Picture,
    Spring,
    Torque,
    Clip,
    Follower,
    PenPath,
    Poses,
    Caliper,
    Note,
    NamedValue,
    Binding,
    Cam,
    Tappet,
    PinSlot,
    Pulley,
    Belt,
    Geneva,
    Ratchet,
    Pawl,
    Cylinder,
    TorsionSpring,
    Cutout,
    LayerGroup,
    LimbTarget,
    Cut,
    Viewfinder,
    Skin,
    SkinShape,
    Parameter>;
// clang-format on

} // namespace mw
