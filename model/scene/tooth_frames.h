// Where the teeth of meshing gears must stand to fit each other.
#pragma once

#include "model/scene/scene.h"

#include <unordered_map>

namespace mw {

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
