// A kit with the surfaces of its solids, to be shown or written in any pose.
#pragma once

#include "model/core/progress.h"
#include "model/workshop/solid_mesh.h"

namespace mw {

struct PosedSolid : Solid {
    std::shared_ptr<const SolidMesh> mesh;
    /// From the start to the pose.
    Frame movement;
};

class KitModel {
public:
    explicit KitModel(Kit kit, const Progress& progress = {});

    const Kit& kit() const { return kit_; }
    /// `scene` is the kit's at any moment.
    std::vector<PosedSolid> posed(const Scene& scene) const;

private:
    Kit kit_;
    /// One for each solid. Belts and springs have none until they are posed.
    std::vector<std::shared_ptr<const SolidMesh>> meshes_;
};

/// Throws Error with the name.
SolidMesh named_mesh(const std::string& name, std::span<const Slab> slabs);

} // namespace mw
