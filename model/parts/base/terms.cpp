#include "model/parts/base/terms.h"

#include "model/solver/terms/coordinate.h"
#include "model/solver/terms/direction.h"

namespace mw {
namespace {

double bar_length(const Surroundings& scene, Id body, JointRef a, JointRef b) {
    return scene.length_of(body).value_or(distance(scene.position(a), scene.position(b)));
}

} // namespace

Turning turning_of(BlueprintBuilder& out, const Surroundings& scene, Id part) {
    if (const auto wheel = scene.wheel_of(part))
        return {angle_term(out.rotor(part, wheel->angle, wheel->radius, wheel->held), part), wheel->radius};
    const std::vector<JointRef> joints = scene.joints_of(part);
    return {direction_on(out, part, joints[0], joints[1]),
            std::max(distance(out.position(joints[0]), out.position(joints[1])), 1e-6 * out.size())};
}

Term direction_on(BlueprintBuilder& out, Id body, Id a, Id b) {
    const TermPoint from = out.term_point(a, body);
    return direction_term(out.equations(), from, out.term_point(b, body));
}

RailLine line_of(BlueprintBuilder& out, const Surroundings& scene, RailRef rail) {
    const std::vector<JointRef> joints = scene.joints_of(rail);
    return {out.term_point(joints[0], rail), out.term_point(joints[1], rail)};
}

Vec2 centre_on_bar(const Surroundings& scene, Id body, JointRef a, JointRef b) {
    const double turn = scene.frame_of(body).angle - angle_of(scene.position(b) - scene.position(a));
    return rotated(scene.spread_of(body)->centre, turn) / bar_length(scene, body, a, b);
}

void add_bulk(BlueprintBuilder& out, const Surroundings& scene, JointRef a, JointRef b) {
    const Id body = out.owner();
    const Bulk bulk = *scene.spread_of(body);
    if (!b) {
        out.add_mass(a, bulk.mass);
    } else {
        const double length = bar_length(scene, body, a, b);
        // With no inertia at all, its turning would not be defined.
        const double spread = std::max(bulk.inertia / (length * length), bulk.centre == Vec2{} ? 0 : 1e-9 * bulk.mass);
        out.add_mass(a, b, centre_on_bar(scene, body, a, b), bulk.mass, spread);
    }
    if (bulk.mass > 0 && bulk.inertia > 0)
        for (const JointRef joint : scene.joints_of(body))
            if (joint != a && joint != b)
                out.carry(joint);
}

Gauge direction_gauge(const Layout& layout, JointRef a, JointRef b) {
    return {wrapped_direction_term({layout.joints.at(a)}, {layout.joints.at(b)}), true};
}

Gauge length_gauge(const Layout& layout, JointRef a, JointRef b) {
    return {length_term({layout.joints.at(a)}, {layout.joints.at(b)})};
}

Gauge travel_gauge(const Layout& layout, const Surroundings& scene, JointRef joint, RailRef rail) {
    const std::vector<JointRef> ends = scene.joints_of(rail);
    const RailLine line{{layout.joints.at(ends[0])}, {layout.joints.at(ends[1])}};
    return {line.component(Component::along, {layout.joints.at(joint)})};
}

} // namespace mw
