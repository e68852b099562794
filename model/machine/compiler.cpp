#include "model/machine/compiler.h"

#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/solver/builder.h"

namespace mw {
namespace {

double size_of(const Scene& scene, std::span<const Id> members) {
    Box box;
    for (const Id id : members) {
        const Object& object = scene.object(id);
        if (object.has(Trait::rail) && !object.has(Trait::body))
            continue; // its joints may be anywhere along its line
        for (const JointRef joint : joints_of(object))
            box.add(scene.position(joint), wheel_of(object).value_or(Wheel{}).radius);
    }
    return std::max({box.size().x, box.size().y, scene.settings.part_size});
}

} // namespace

Blueprint compile(const Scene& scene, std::span<const Id> members, const std::map<Id, JointMoves>& shapes) {
    const Conditions conditions{.size = size_of(scene, members),
                                .gravity = scene.settings.gravity,
                                .damping = scene.settings.damping,
                                .substeps = scene.settings.substeps,
                                .token_mass = Bulk().mass};
    const JointMoves* shape = nullptr;
    BlueprintBuilder builder(conditions, [&](Id id) {
        const Joint& joint = scene[JointRef(id)];
        return Particle{shape != nullptr ? moved(scene, *shape, id) : joint.position, joint.fixed, joint.mass,
                        joint.velocity};
    });
    for (const Id id : members) {
        builder.begin(id);
        const Object& object = scene.object(id);
        shape = nullptr;
        if (const auto own = shapes.find(id); own != shapes.end()) {
            for (const JointRef joint : joints_of(object))
                builder.point(joint); // it starts where it is in the pose
            shape = &own->second;
        }
        kind_of(object.part).add_terms(object, scene, builder);
    }
    return std::move(builder).finish();
}

} // namespace mw
