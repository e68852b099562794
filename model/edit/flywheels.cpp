#include "model/edit/flywheels.h"

#include "model/analysis/flywheel.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/values.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// It lies behind all else, and shows round the edge of the driven part.
Ref<Pulley> add_flywheel(Scene& scene, Id driven, JointRef shaft) {
    double reach = wheel_of(scene.object(driven)).value_or(Wheel{}).radius;
    for (const JointRef joint : joints_of(scene.object(driven)))
        reach = std::max(reach, distance(scene.position(joint), scene.position(shaft)));
    Pulley wheel{.centre = shaft, .radius = reach + 2 * scene.settings.part_size, .fastened_to = driven};
    wheel.bulk.uniform = false;
    const int lowest = std::ranges::min_element(scene.objects(), {}, [](const Object& object) {
                           return object.has(Trait::placed) ? object.layer : std::numeric_limits<int>::max();
                       })->layer;
    const Ref<Pulley> added = scene.add(wheel, Names(scene).claim(tr("Flywheel")));
    scene.object(added).layer = lowest - 1;
    scene.object(added).colour = rgb(0xa9b6c8);
    return added;
}

} // namespace

Ref<Pulley> fit_flywheel(Scene& scene, Ref<Driver> driver, double inertia) {
    const JointRef shaft = shaft_of(scene, driver);
    if (!shaft)
        throw Error(tr("A flywheel needs a driver that turns a part about a pivot."));
    Ref<Pulley> flywheel = flywheel_on(scene, driver);
    if (!flywheel)
        flywheel = add_flywheel(scene, scene[driver].target, shaft);
    set_property(scene, flywheel, "inertia", inertia);
    return flywheel;
}

} // namespace mw
