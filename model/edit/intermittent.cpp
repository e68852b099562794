#include "model/edit/intermittent.h"

#include "model/core/error.h"
#include "model/edit/reshaping.h"
#include "model/edit/validate.h"
#include "model/edit/values.h"
#include "model/geometry/geneva_shape.h"
#include "model/geometry/saw_teeth.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// One with a driver comes first.
Id crank_about(const Scene& scene, JointRef axle, JointRef not_carried) {
    Id found;
    for (const Object& object : scene.objects()) {
        if (!object.has(Trait::turnable))
            continue;
        const std::vector<JointRef> joints = joints_of(object);
        if (joints[0] == axle && std::ranges::count(joints, not_carried) == 0 &&
            (!found || attached_to<Driver>(scene, object.id)))
            found = object.id;
    }
    return found;
}

} // namespace

Ref<Geneva> add_geneva(Scene& scene, JointRef axle, JointRef centre) {
    const Vec2 to_wheel = scene.position(centre) - scene.position(axle);
    if (norm(to_wheel) < 1e-3 * scene.settings.part_size)
        throw Error(tr("A Geneva drive needs two axles in different places."));
    Geneva geneva{.centre = centre, .crank = crank_about(scene, axle, centre)};
    if (!geneva.crank) { // it is within the locking disc, and points away from the wheel
        const Vec2 end = scene.position(axle) - to_wheel * (GenevaShape().disc_radius() / 2);
        geneva.crank = Id(add_link(scene, axle, scene.add(Joint{end})));
    }
    fit_to_crank(scene, geneva);
    return scene.add(std::move(geneva));
}

Ref<Ratchet> nearest_ratchet(const Scene& scene, Vec2 at) {
    Ref<Ratchet> nearest;
    double least = infinity;
    for (const Object& object : scene.objects()) {
        const auto* ratchet = object.as<Ratchet>();
        const double gap = ratchet != nullptr ? distance(at, scene.position(ratchet->centre)) - ratchet->radius : 0;
        if (gap > 0 && gap < least) {
            least = gap;
            nearest = object.id;
        }
    }
    return nearest;
}

Ref<Pawl> add_pawl(Scene& scene, Ref<Ratchet> ratchet, JointRef hinge) {
    const double apart = distance(scene.position(hinge), scene.position(scene[ratchet].centre));
    const Ref<Pawl> pawl = scene.add(Pawl{hinge, ratchet, saw_teeth_of(scene[ratchet]).usual_pawl_length(apart)});
    validate(scene);
    settle(scene);
    return pawl;
}

} // namespace mw
