#include "model/workshop/kit_model.h"

#include "model/workshop/strands.h"

namespace mw {

SolidMesh named_mesh(const std::string& name, std::span<const Slab> slabs) {
    try {
        return mesh_of(slabs);
    } catch (const Error& error) {
        throw Error(tr("{0} cannot be made solid: {1}.", name, error.what()));
    }
}

KitModel::KitModel(Kit kit, const Progress& progress) : kit_(std::move(kit)) {
    for (const Solid& solid : kit_.solids) {
        reached(progress, static_cast<double>(meshes_.size()) / static_cast<double>(kit_.solids.size()));
        meshes_.push_back(solid.slabs ? std::make_shared<const SolidMesh>(named_mesh(solid.name, *solid.slabs))
                                      : nullptr);
    }
}

std::vector<PosedSolid> KitModel::posed(const Scene& scene) const {
    std::vector<PosedSolid> all;
    for (size_t i = 0; i < meshes_.size(); ++i) {
        PosedSolid solid{kit_.solids[i], meshes_[i]};
        if (solid.mesh) {
            solid.movement = kit_frame(scene, solid.mover) * kit_frame(kit_.start, solid.mover).inverse();
        } else {
            const double low = solid.layer * kit_.pitch;
            solid.slabs = std::make_shared<const std::vector<Slab>>(
                1, Slab{strand_area(scene, solid.part, kit_.settings), low, low + kit_.settings.thickness});
            if (solid.slabs->front().area.empty())
                continue;
            solid.mesh = std::make_shared<const SolidMesh>(named_mesh(solid.name, *solid.slabs));
        }
        all.push_back(std::move(solid));
    }
    return all;
}

} // namespace mw
