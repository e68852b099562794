#include "model/edit/torsion_springs.h"

#include "model/edit/structure.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// For about two swings a second, and to bear the body's weight with little twist.
double stiffness_to_suit(const Scene& scene, const Object& body, Vec2 axle) {
    const Bulk bulk = resolved_bulk(scene, body);
    const double arm = distance(frame_of(scene, body.id).to_world(bulk.centre), axle);
    double inertia = bulk.inertia + bulk.mass * arm * arm;
    double moment = bulk.mass * arm;
    for (const JointRef joint : joints_of(body)) {
        const double reach = distance(scene.position(joint), axle);
        inertia += scene[joint].mass * reach * reach;
        moment += scene[joint].mass * reach;
    }
    const double wanted = std::max(150 * inertia, 3 * moment * norm(scene.settings.gravity));
    return wanted > 0 ? round_step(wanted) : TorsionSpring().stiffness;
}

} // namespace

Ref<TorsionSpring> add_torsion_spring(Scene& scene, Id body, JointRef arbor) {
    TorsionSpring spring{.target = body};
    for (const Id other : parts_on(scene, arbor))
        if (!scene[arbor].fixed && !spring.base && other != body && scene.object(other).has(Trait::body))
            spring.base = other;
    spring.rest_angle = std::remainder(twist_of(scene, spring), 2 * pi);
    spring.turns = -static_cast<int>(std::lround(twist_of(scene, spring) / (2 * pi)));
    spring.stiffness = stiffness_to_suit(scene, scene.object(body), scene.position(arbor));
    return scene.add(spring);
}

} // namespace mw
