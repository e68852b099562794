#include "model/machine/compiler.h"

#include "model/machine/part_equations.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

double size_of(const Scene& scene, std::span<const Id> members) {
    Box box;
    for (const Id id : members) {
        const Object& object = scene.object(id);
        const auto* gear = object.as<Gear>();
        if (!object.is<Guide>()) // a guide's joints may be anywhere along its line
            for (const JointRef joint : joints_of(object))
                box.add(scene.position(joint), gear != nullptr ? gear->radius : 0);
    }
    return std::max({box.size().x, box.size().y, scene.settings.part_size});
}

} // namespace

Blueprint compile(const Scene& scene, std::span<const Id> members) {
    const Conditions conditions{.size = size_of(scene, members),
                                .gravity = scene.settings.gravity,
                                .damping = scene.settings.damping,
                                .substeps = scene.settings.substeps,
                                .token_mass = Bulk().mass};
    BlueprintBuilder builder(conditions, [&](Id id) {
        const Joint& joint = scene[JointRef(id)];
        return Particle{joint.position, joint.fixed, joint.mass, joint.velocity};
    });
    for (const Id id : members) {
        builder.begin(id);
        std::visit([&](const auto& part) { add(builder, scene, part); }, scene.object(id).part);
    }
    return std::move(builder).finish();
}

} // namespace mw
