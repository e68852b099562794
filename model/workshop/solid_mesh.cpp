#include "model/workshop/solid_mesh.h"

#include "model/geometry/triangulation.h"

namespace mw {
namespace {

/// A loop of a slab at one of its faces. A face may have added corners on it, which the other face lacks.
struct Rim {
    std::vector<size_t> corners;
    /// Corners from this on were added.
    size_t first_added = 0;
};

void add_wall(SolidMesh& mesh, const Rim& low, const Rim& high) {
    const auto at = [](const Rim& rim, size_t place) { return rim.corners[place % rim.corners.size()]; };
    for (size_t i = 0, j = 0; i < low.corners.size() || j < high.corners.size();) {
        // Along one edge of the loop, whose end is the first corner on either rim that was not added.
        const Vec2 start = mesh.corners[at(low, i)].at;
        const auto next_reach = [&](const Rim& rim, size_t place) {
            return distance(start, mesh.corners[at(rim, place + 1)].at);
        };
        for (bool low_done = false, high_done = false; !low_done || !high_done;) {
            if (!low_done && (high_done || next_reach(low, i) <= next_reach(high, j))) {
                mesh.triangles.push_back({at(low, i), at(low, i + 1), at(high, j)});
                low_done = at(low, ++i) < low.first_added;
            } else {
                mesh.triangles.push_back({at(low, i), at(high, j + 1), at(high, j)});
                high_done = at(high, ++j) < high.first_added;
            }
        }
    }
}

} // namespace

SolidMesh mesh_of(std::span<const Slab> slabs) {
    SolidMesh mesh;
    std::vector<Rim> open;
    Triangulation face;
    // Between two slabs, the face is what only the larger covers.
    for (size_t level = 0; level <= slabs.size(); ++level) {
        const Region none;
        const Region& under = level > 0 ? slabs[level - 1].area : none;
        const Region& over = level < slabs.size() ? slabs[level].area : none;
        std::vector<Boundary> loops = under.loops();
        loops.insert(loops.end(), over.loops().begin(), over.loops().end());
        if (level == 0 || slabs.size() > 1)
            face = triangulate(loops);
        const size_t first = mesh.corners.size();
        for (const Vec2 point : face.points)
            mesh.corners.push_back({point, level < slabs.size() ? slabs[level].low : slabs.back().high});
        const bool faces_up = under.area() > over.area();
        for (const auto& [a, b, c] : face.triangles)
            mesh.triangles.push_back({first + a, first + (faces_up ? b : c), first + (faces_up ? c : b)});

        std::vector<Rim> rims;
        for (std::vector<size_t> corners : face.loops) {
            for (size_t& corner : corners)
                corner += first;
            rims.push_back({std::move(corners), first + under.corners().size() + over.corners().size()});
        }
        for (size_t i = 0; i < open.size(); ++i)
            add_wall(mesh, open[i], rims[i]);
        open.assign(rims.begin() + std::ssize(open), rims.end());
    }
    return mesh;
}

} // namespace mw
