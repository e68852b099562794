#include "model/machine/compiler.h"

#include "model/machine/instrument.h"
#include "model/machine/pin_friction.h"
#include "model/parts/base/formulas.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/scene/referents.h"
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

Sensor sensor_for(const Scene& scene, const Layout& layout, const std::string& name) {
    const Referent referent = *find_referent(scene, name);
    if (!can_be_read(referent.meaning.quantity)) // only in an edit that validation is about to refuse
        return [](const Instant&) { return 0.0; };
    return [instrument = std::make_shared<const Instrument>(scene, std::array{&layout}, referent.object, referent.key)](
               const Instant& now) { return instrument->read([&](size_t) { return now; }); };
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
    shape = nullptr;
    add_pin_frictions(scene, members, builder);
    Blueprint blueprint = std::move(builder).finish();
    for (const std::string& name : blueprint.sensed)
        blueprint.applied.sensors.push_back(sensor_for(scene, blueprint.layout, name));
    return blueprint;
}

} // namespace mw
