// The kinds of object in a scene, as plain data in SI units. part_kinds.cpp describes their properties.
//
// Links and gears store their own size. The shape of a plate, and the place of a pin on its part, are whatever the
// joints' positions make them.
#pragma once

#include "model/core/id.h"
#include "model/core/plane.h"
#include "model/scene/clip.h"
#include "model/scene/image.h"

#include <string>
#include <variant>
#include <vector>

namespace mw {

struct Joint;
struct Link;
struct Plate;
struct Guide;
struct Slider;
struct Gear;
struct Rack;
struct Spring;

using JointRef = Ref<Joint>;
/// Something straight that a slider or rack can run along.
using RailRef = Ref<Link, Guide>;
/// Something rigid that turns.
using BodyRef = Ref<Link, Plate, Gear>;
/// Anything with a place of its own.
using PlacedRef = Ref<Joint, Link, Plate, Guide, Slider, Gear, Rack, Spring>;

/// The mass of a link, plate or gear, apart from any on its joints.
struct Bulk {
    double mass = 0.01;
    /// As a rod, a sheet or a disc. If not, the members below say how it is spread.
    bool uniform = true;
    /// In the part's frame. A gear's is always on its axle.
    Vec2 centre;
    /// About the centre.
    double inertia = 0;

    bool operator==(const Bulk&) const = default;
};

struct Joint {
    Vec2 position;
    bool fixed = false;
    /// A point mass, such as a bob or a slider's block.
    double mass = 0;
    bool traced = false;
    /// Of a figure: it stays where it is while the body moves, as a foot does.
    bool pinned = false;
    /// The centre of the whole figure.
    bool root = false;
    /// At time 0, as far as the constraints allow.
    Vec2 velocity;

    bool operator==(const Joint&) const = default;
};

struct Link {
    JointRef a;
    JointRef b;
    /// Further joints that the link carries.
    std::vector<JointRef> pins;
    double length = 0.1;
    /// As drawn; 0 takes the scene's part size.
    double width = 0;
    Bulk bulk;

    /// A bone holds its angle to the bone that carries its first joint. The rest of the members are a bone's.
    bool bone = false;
    double rest_angle = 0;
    bool has_limits = false;
    /// Against the rest angle.
    double low_limit = -pi / 2;
    double high_limit = pi / 2;
    bool springy = false;
    /// Its natural frequency.
    double stiffness = 1.5;

    bool operator==(const Link&) const = default;
};

using Bone = Link;

/// Three or more joints held rigid. Its frame runs from the first to the second.
struct Plate {
    std::vector<JointRef> joints;
    Bulk bulk;

    bool operator==(const Plate&) const = default;
};

/// The endless line through two joints. It does not hold them apart.
struct Guide {
    JointRef a;
    JointRef b;

    bool operator==(const Guide&) const = default;
};

struct Slider {
    JointRef joint;
    RailRef guide;
    /// Drawn as a tube around the guide instead of a block.
    bool sleeve = false;
    bool has_stops = false;
    /// Measured along the guide from its first joint.
    double low_stop = 0;
    double high_stop = 0.1;
    /// As drawn; 0 follows the scene's part size.
    double length = 0;
    double width = 0;

    bool operator==(const Slider&) const = default;
};

struct Gear {
    JointRef centre;
    std::vector<JointRef> pins;
    /// The pitch radius, which alone sets ratios.
    double radius = 0.02;
    int teeth = 20;
    double angle = 0;
    bool internal = false;
    bool held = false;
    BodyRef fastened_to;
    Bulk bulk{0.02};

    bool operator==(const Gear&) const = default;
    double module() const { return 2 * radius / teeth; }
};

/// Two gears rolling on each other. Their centres keep their distance, unless they share one joint.
struct GearMesh {
    Ref<Gear> a;
    Ref<Gear> b;
    /// One runs inside the other, so both turn the same way.
    bool inside = false;

    bool operator==(const GearMesh&) const = default;
};

/// A toothed bar centred on a joint. Its pitch line is the guide, which stays tangent to the gear's pitch circle.
struct Rack {
    JointRef joint;
    RailRef guide;
    Ref<Gear> gear;
    int teeth = 20;
    /// The gear cannot roll past the last tooth.
    bool has_ends = true;

    bool operator==(const Rack&) const = default;
};

enum class Profile { constant, sine, ramp, square, formula };
enum class AtLimit { reverse, stop };

/// Turns a link, plate or gear (rad/s), or moves a slider or rack along its guide (m/s).
struct Driver {
    Ref<Link, Plate, Gear, Slider, Rack> target;
    /// Nothing means the ground.
    BodyRef relative_to;
    Profile profile = Profile::constant;
    double speed = pi / 2;
    double amplitude = 0;
    double frequency = 0.5;
    double phase = 0;
    double acceleration = 0;
    std::string formula;
    AtLimit at_limit = AtLimit::reverse;
    bool enabled = true;

    bool operator==(const Driver&) const = default;
};

/// On a part, it acts at the centre of the mass that the part and its joints have.
struct Force {
    PlacedRef target;
    double magnitude = 0.01;
    double direction = 0;
    /// Where not empty, these replace the constant's components.
    std::string formula_x;
    std::string formula_y;
    bool enabled = true;

    bool operator==(const Force&) const = default;
};

/// On a link, plate or gear, counter-clockwise.
struct Torque {
    BodyRef target;
    double magnitude = 0.001;
    /// Where not empty, it replaces the constant.
    std::string formula;
    bool enabled = true;

    bool operator==(const Torque&) const = default;
};

/// A weightless spring and damper side by side: tension = stiffness * (length - rest length) + damping * its rate.
struct Spring {
    JointRef a;
    JointRef b;
    double rest_length = 0.05;
    double stiffness = 2;
    double damping = 0;

    bool operator==(const Spring&) const = default;
};

/// An image placed in the frame of a part, or in the world if it has no target.
struct Picture {
    PlacedRef target;
    Image image;
    /// Of the image's centre.
    Vec2 offset;
    double width = 0.1;
    double angle = 0;
    double opacity = 1;
    /// Mirrored left to right.
    bool flipped = false;
    /// If not, it follows the part's origin only and keeps the world's axes.
    bool turns = true;
    /// If it came from a layered file: that file's name, the layer's path among the groups, and the place of the
    /// image's
    /// centre in pixels from the drawing's top left, with y down. They let a newer drawing take its place.
    std::string source_file;
    std::string source;
    Vec2 source_centre;

    bool operator==(const Picture&) const = default;
};

/// Makes a figure's joint reach for a joint of the mechanism scene, or a bone turn with one of its parts.
struct Follower {
    Ref<Joint, Link> target;
    /// An id of the mechanism scene, and so no reference within this one. It may have been deleted.
    int source = 0;
    /// A joint reaches for offset + scale * the source's position.
    double scale = 1;
    Vec2 offset;
    /// What hangs from the joint keeps its direction, as a foot does.
    bool level = true;
    /// A bone's angle against its rest is angle + ratio * the source's angle.
    double ratio = 1;
    double angle = 0;
    bool enabled = true;

    bool operator==(const Follower&) const = default;
    Id source_id() const { return {static_cast<uint32_t>(source)}; }
    Vec2 place_for(Vec2 position) const { return offset + position * scale; }
};

using Part = std::variant<Joint, Link, Plate, Guide, Slider, Gear, GearMesh, Rack, Driver, Force, Picture, Spring,
                          Torque, Clip, Follower>;

} // namespace mw
