#include "model/edit/gear_trains.h"

#include "model/edit/reshaping.h"

namespace mw {

Gears all_gears(const Scene& scene) {
    Gears gears;
    for (const Object& object : scene.objects())
        if (object.is<Gear>())
            gears.emplace_back(object.id);
    return gears;
}

Vec2 centre_of(const Scene& scene, GearRef gear) {
    return scene.position(scene[gear].centre);
}

bool same_module(const Gear& a, const Gear& b) {
    return std::abs(a.module() - b.module()) <= 1e-9 * a.module();
}

Gears partners_of(const Scene& scene, GearRef gear) {
    Gears partners;
    for (const Object& object : scene.objects())
        if (const auto* mesh = object.as<GearMesh>(); mesh != nullptr && (mesh->a == gear || mesh->b == gear))
            partners.push_back(mesh->a == gear ? mesh->b : mesh->a);
    return partners;
}

void resize(Gear& gear, int teeth, double module) {
    const double radius = teeth * module / 2;
    gear.bulk.inertia *= std::pow(radius / gear.radius, 2);
    gear.radius = radius;
    gear.teeth = teeth;
}

std::vector<PlanetarySet> planetary_sets(const Scene& scene) {
    std::vector<PlanetarySet> sets;
    const Gears gears = all_gears(scene);
    for (const GearRef ring : gears) {
        for (const GearRef sun : scene[ring].internal ? gears : Gears()) {
            if (scene[sun].internal || scene[sun].centre != scene[ring].centre)
                continue;
            Gears planets = partners_of(scene, sun);
            std::erase_if(planets,
                          [&](GearRef planet) { return std::ranges::count(partners_of(scene, ring), planet) == 0; });
            sets.push_back({sun, ring, std::move(planets)});
        }
    }
    return sets;
}

Vec2 orbit_place(const Scene& scene, const PlanetarySet& set, GearRef planet) {
    const Vec2 centre = centre_of(scene, set.sun);
    const double step = 2 * pi / (scene[set.sun].teeth + scene[set.ring].teeth);
    const double first = angle_of(centre_of(scene, set.planets.empty() ? planet : set.planets[0]) - centre);
    const double wanted = angle_of(centre_of(scene, planet) - centre);
    return centre +
           polar(scene[set.sun].radius + scene[planet].radius, first + step * std::round((wanted - first) / step));
}

void space_planets(Scene& scene, const PlanetarySet& set) {
    JointMoves moves;
    for (const GearRef planet : set.planets)
        moves[scene[planet].centre] = orbit_place(scene, set, planet);
    reshape(scene, moves);
}

} // namespace mw
