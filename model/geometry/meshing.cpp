#include "model/geometry/meshing.h"

#include "model/geometry/triangulation.h"

namespace mw {

EvenMesh even_mesh(const Region& area, double spacing) {
    std::vector<Boundary> loops;
    for (const Boundary& loop : area.loops()) {
        Boundary& finer = loops.emplace_back();
        for (size_t i = 0; i < loop.size(); ++i) {
            const Vec2 next = loop[(i + 1) % loop.size()];
            const int pieces = static_cast<int>(std::ceil(distance(loop[i], next) / spacing));
            for (int piece = 0; piece < pieces; ++piece)
                finer.push_back(lerp(loop[i], next, 1.0 * piece / pieces));
        }
    }
    std::vector<Vec2> inner;
    const Box box = area.bounds();
    const double rise = spacing * std::sqrt(0.75);
    for (int row = 0; row * rise < box.size().y; ++row)
        for (int column = 0; column * spacing < box.size().x; ++column)
            if (const Vec2 point = box.low + Vec2{(column + 0.5 * (row % 2)) * spacing, row * rise};
                area.contains(point) && area.depth_at(point) > 0.5 * spacing)
                inner.push_back(point);
    const Triangulation filled = triangulate(loops, inner);
    EvenMesh mesh{filled.points};
    for (const auto& [a, b, c] : filled.triangles)
        mesh.triangles.push_back({static_cast<int>(a), static_cast<int>(b), static_cast<int>(c)});
    return mesh;
}

} // namespace mw
