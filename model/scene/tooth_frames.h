// Where the teeth of meshing gears must stand to fit each other.
#pragma once

#include "model/scene/scene.h"

#include <unordered_map>

namespace mw {

/// The frames in which the outlines of a scene's gears mesh, scaled by their modules.
///
/// Teeth play no part in the motion, so their phase is worked out from the pose, gear by gear along each train.
class ToothFrames {
public:
    explicit ToothFrames(const Scene& scene);

    Frame of(Ref<Gear> gear) const { return frames_.at(gear); }
    /// How far the teeth of a mesh are from fitting, in pitches from -0.5 to 0.5. Only a loop of meshes can be off.
    double misfit(const GearMesh& mesh) const;

private:
    double passed(Ref<Gear> gear, double direction) const;

    const Scene& scene_;
    std::unordered_map<Id, Frame> frames_;
};

/// Why a mesh will not work as cut; empty if it will.
std::string mesh_trouble(const Scene& scene, const GearMesh& mesh, const ToothFrames& teeth);

} // namespace mw
