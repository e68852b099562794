// Which gears mesh with which, and the planetary sets that they form.
#pragma once

#include "model/scene/scene.h"

namespace mw {

using GearRef = Ref<Gear>;
using Gears = std::vector<GearRef>;

Gears all_gears(const Scene& scene);
/// The gears that mesh with this one.
Gears partners_of(const Scene& scene, GearRef gear);
Vec2 centre_of(const Scene& scene, GearRef gear);
bool same_module(const Gear& a, const Gear& b);
/// Its inertia grows as a disc's of the same mass would.
void resize(Gear& gear, int teeth, double module);

struct PlanetarySet {
    GearRef sun;
    GearRef ring;
    Gears planets;
};

/// Every pair of a ring and a gear on its centre, with the gears that mesh with both.
std::vector<PlanetarySet> planetary_sets(const Scene& scene);
/// The nearest place at which a planet's teeth fit both sun and ring: a multiple of 2π / (Zs + Zr) from another planet.
Vec2 orbit_place(const Scene& scene, const PlanetarySet& set, GearRef planet);
void space_planets(Scene& scene, const PlanetarySet& set);

} // namespace mw
