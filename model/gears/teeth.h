// The outlines of 20° involute teeth, and where the teeth of meshing gears must stand to fit each other.
#pragma once

#include "model/scene/scene.h"

#include <unordered_map>

namespace mw {

inline constexpr double pressure_angle = radians(20);
/// In modules.
inline constexpr double addendum = 1;
inline constexpr double dedendum = 1.25;
/// A ring's teeth are shortened, since at full height their tips would dig into the flanks of most pinions.
inline constexpr double ring_addendum = 0.75;
/// From a ring's pitch circle to its outside, and from a rack's pitch line to its back.
inline constexpr double rim = 3.5;

struct ToothForm {
    int teeth = 20;
    bool internal = false;
    /// How much thinner than half a pitch each tooth is, in modules.
    double thinning = 0;
    int points_a_flank = 6;
};

/// Counter-clockwise and in modules. A tooth is centred on the x axis; on a ring, a gap is. Below 17 teeth the flanks
/// are undercut along the path of a mating rack's tips.
std::vector<Vec2> gear_outline(const ToothForm& form);
/// In modules and centred on the origin, with its pitch line on the x axis and its teeth up.
std::vector<Vec2> rack_outline(int teeth, double thinning);
double tip_radius(const ToothForm& form);

/// How many times in a turn a gear looks the same. It is drawn with this many holes, if that is more than one.
int symmetry_of(const Gear& gear);

/// The frames in which the outlines of a scene's gears and racks mesh, scaled by their modules.
///
/// Teeth play no part in the motion, so their phase is worked out from the pose, gear by gear along each train.
class ToothFrames {
public:
    explicit ToothFrames(const Scene& scene);

    Frame of(Id part) const { return frames_.at(part); }
    /// How far the teeth of a mesh are from fitting, in pitches from -0.5 to 0.5. Only a loop of meshes can be off.
    double misfit(const GearMesh& mesh) const;

private:
    /// The teeth that have passed `direction`, counted from the centre of one.
    double passed(Ref<Gear> gear, double direction) const;
    void place_rack(Id id, const Rack& rack);

    const Scene& scene_;
    std::unordered_map<Id, Frame> frames_;
};

} // namespace mw
