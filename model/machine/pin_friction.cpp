#include "model/machine/pin_friction.h"

#include "model/parts/base/terms.h"
#include "model/scene/queries.h"

#include <map>

namespace mw {
namespace {

/// A block turns as its rail does.
Turning turning_on_pin(BlueprintBuilder& out, const Scene& scene, Id part) {
    const RailRef rail = rail_of(scene.object(part));
    return turning_of(out, scene, rail ? Id(rail) : part);
}

Id pin_holder(const Scene& scene, std::span<const Id> parts) {
    return *std::ranges::min_element(parts, {}, [&](Id id) {
        const Object& part = scene.object(id);
        return part.has(Trait::slides) ? 0 : part.has(Trait::wheel) ? 2 : 1;
    });
}

void add_pin_friction(const Scene& scene, JointRef joint, std::span<const Id> parts, BlueprintBuilder& out) {
    const Joint& pin = scene[joint];
    const double circle = pin.friction * pin.radius_of_pin(scene.settings.part_size);
    const Id holder = pin.fixed ? Id() : pin_holder(scene, parts);
    for (const Id part : parts) {
        if (part == holder)
            continue;
        const Turning own = turning_on_pin(out, scene, part);
        std::vector slip{own.angle.times(own.lever)};
        if (holder)
            slip.push_back(turning_on_pin(out, scene, holder).angle.times(-own.lever));
        out.add_friction(std::move(slip), {.part = joint,
                                           .pressure = out.term_point(joint, part),
                                           .coefficient = circle / own.lever,
                                           .lever = own.lever});
    }
}

} // namespace

void add_pin_frictions(const Scene& scene, std::span<const Id> members, BlueprintBuilder& out) {
    std::map<Id, std::vector<Id>> parts_by_pin;
    for (const Id id : members)
        if (const Object& part = scene.object(id); part.has(Trait::body | Trait::slides | Trait::extends))
            for (const JointRef joint : joints_of(part))
                if (scene[joint].friction > 0)
                    parts_by_pin[joint].push_back(id);
    for (const auto& [joint, parts] : parts_by_pin)
        add_pin_friction(scene, joint, parts, out);
}

} // namespace mw
