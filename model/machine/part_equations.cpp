#include "model/machine/part_equations.h"

#include "model/scene/bulk.h"
#include "model/scene/queries.h"
#include "model/solver/terms/component.h"
#include "model/solver/terms/coordinate.h"
#include "model/solver/terms/direction.h"
#include "model/solver/terms/spring_damper.h"
#include "model/solver/terms/torque_load.h"

namespace mw {
namespace {

using RowRole = BlueprintBuilder::Role;

/// An angle, and the radius at which turning it moves its part.
struct Turning {
    Term angle;
    double lever;
};

Rotor rotor_of(BlueprintBuilder& out, Id id, const Gear& gear) {
    return out.rotor(id, gear.angle, gear.radius, gear.held);
}

/// The direction from `a` to `b`, both on `body`.
Term direction_on(BlueprintBuilder& out, Id body, Id a, Id b) {
    const TermPoint from = out.term_point(a, body);
    return direction_term(out.equations(), from, out.term_point(b, body));
}

Turning turning(BlueprintBuilder& out, const Scene& scene, Id id) {
    const Object& object = scene.object(id);
    if (const auto* gear = object.as<Gear>())
        return {angle_term(rotor_of(out, id, *gear), id), gear->radius};
    const auto [a, b] = axis_of(object);
    return {direction_on(out, id, a, b), std::max(distance(out.position(a), out.position(b)), 1e-6 * out.size())};
}

/// The two ends of a link or guide, for measuring joints against.
struct RailLine {
    TermPoint a;
    TermPoint b;

    Term component(Component which, TermPoint from, TermPoint to) const {
        return component_term(which, a, b, from, to);
    }
    /// From its first joint.
    Term component(Component which, TermPoint to) const { return component(which, a, to); }
};

RailLine line_of(BlueprintBuilder& out, const Scene& scene, RailRef rail) {
    const auto [a, b] = axis_of(scene.object(rail));
    return {out.term_point(a, rail), out.term_point(b, rail)};
}

double bar_length(const Scene& scene, const Object& body, JointRef a, JointRef b) {
    return body.is<Link>() ? body.as<Link>()->length : distance(scene.position(a), scene.position(b));
}

/// The centre of a body's own mass, where the bar from `a` to `b` runs from (0, 0) to (1, 0).
Vec2 centre_on_bar(const Scene& scene, const Object& body, JointRef a, JointRef b) {
    const double turn = frame_of(scene, body.id).angle - angle_of(scene.position(b) - scene.position(a));
    return rotated(resolved_bulk(scene, body).centre, turn) / bar_length(scene, body, a, b);
}

/// Gives the body in hand its mass, on the bar from `a` to `b`, or on `a` alone if it has no bar.
void add_bulk(BlueprintBuilder& out, const Scene& scene, JointRef a, JointRef b) {
    const Object& body = scene.object(out.owner());
    const Bulk bulk = resolved_bulk(scene, body);
    if (!b) {
        out.add_mass(a, bulk.mass);
    } else {
        const double length = bar_length(scene, body, a, b);
        // With no inertia at all, its turning would not be defined.
        const double spread = std::max(bulk.inertia / (length * length), bulk.centre == Vec2{} ? 0 : 1e-9 * bulk.mass);
        out.add_mass(a, b, centre_on_bar(scene, body, a, b), bulk.mass, spread);
    }
    if (bulk.mass > 0 && bulk.inertia > 0)
        for (const JointRef joint : joints_of(body))
            if (joint != a && joint != b)
                out.carry(joint);
}

std::shared_ptr<const SpeedProfile> profile_of(const Driver& driver) {
    const SpeedWave wave{driver.speed, driver.amplitude, driver.frequency};
    switch (driver.profile) {
    case Profile::sine:
        return sine_speed(wave, driver.phase);
    case Profile::ramp:
        return ramp_speed(driver.speed, driver.acceleration);
    case Profile::square:
        return square_speed(wave);
    case Profile::formula:
        return formula_speed(Formula(driver.formula.empty() ? "0" : driver.formula));
    case Profile::constant:
        break;
    }
    return steady_speed(driver.speed);
}

/// The shares that put a force at the centre of the mass that `target` and its joints have.
std::vector<ForceLoad::Share> centre_of_mass_shares(BlueprintBuilder& out, const Scene& scene, const Object& target) {
    const std::vector<JointRef> joints = joints_of(target);
    const double own = bulk_of(target) != nullptr ? bulk_of(target)->mass : 0;
    double total = own;
    for (const JointRef joint : joints)
        total += scene[joint].mass;

    std::vector<ForceLoad::Share> shares;
    shares.reserve(joints.size() + 2);
    for (const JointRef joint : joints)
        shares.push_back(
            {out.point(joint), Vec2{total > 0 ? scene[joint].mass / total : 1.0 / static_cast<double>(joints.size())}});
    if (own > 0) {
        const JointRef b = target.is<Link>() ? Id(joints[1]) : target.is<Plate>() ? out.far_end(ids_of(joints)) : Id();
        const Vec2 centre = b ? centre_on_bar(scene, target, joints[0], b) : Vec2{};
        shares.push_back({out.point(joints[0]), Vec2{1 - centre.x, centre.y} * (own / total)});
        if (b)
            shares.push_back({out.point(b), Vec2{centre.x, -centre.y} * (own / total)});
    }
    return shares;
}

} // namespace

void add(BlueprintBuilder& out, const Scene& /*scene*/, const Joint& /*joint*/) {
    out.point(out.owner());
}

void add(BlueprintBuilder& out, const Scene& /*scene*/, const Guide& guide) {
    out.point(guide.a);
    out.point(guide.b);
}

void add(BlueprintBuilder& out, const Scene& scene, const Link& link) {
    out.add_body(link.a, link.b, link.length, ids_of(link.pins));
    add_bulk(out, scene, link.a, link.b);
    out.count_turns(link.a, link.b);
}

void add(BlueprintBuilder& out, const Scene& scene, const Plate& plate) {
    add_bulk(out, scene, plate.joints[0], out.add_body(ids_of(plate.joints)));
    const auto [a, b] = axis_of(scene.object(out.owner()));
    out.count_turns(a, b);
}

void add(BlueprintBuilder& out, const Scene& scene, const Slider& slider) {
    const RailLine line = line_of(out, scene, slider.guide);
    const TermPoint block = out.term_point(slider.joint, out.owner());
    out.keep_at({line.component(Component::across, block)}, 0);
    if (slider.has_stops)
        out.keep_between(line.component(Component::along, block), slider.low_stop, slider.high_stop);
}

void add(BlueprintBuilder& out, const Scene& scene, const Gear& gear) {
    const Object& object = scene.object(out.owner());
    const Turning own = turning(out, scene, object.id);
    out.add_inertia(rotor_of(out, object.id, gear), resolved_bulk(scene, object).inertia);
    add_bulk(out, scene, gear.centre, {});
    const auto turn_with = [&](const Turning& other) {
        const double lever = std::min(own.lever, other.lever);
        out.hold({own.angle.times(lever), other.angle.times(-lever)});
    };
    if (const Id pin = out.add_body(ids_of(joints_of(object))))
        turn_with(
            {direction_on(out, object.id, gear.centre, pin), distance(out.position(gear.centre), out.position(pin))});
    if (gear.fastened_to)
        turn_with(turning(out, scene, gear.fastened_to));
}

/// ra θa + s rb θb = (ra + s rb) φ + const, with s = -1 inside and φ the direction of the line of centres.
void add(BlueprintBuilder& out, const Scene& scene, const GearMesh& mesh) {
    const Gear& a = scene[mesh.a];
    const Gear& b = scene[mesh.b];
    const double signed_b = mesh.inside ? -b.radius : b.radius;
    std::vector<Term> terms{turning(out, scene, mesh.a).angle.times(a.radius),
                            turning(out, scene, mesh.b).angle.times(signed_b)};
    const double apart = centre_distance(scene, mesh);
    Contact contact{out.owner()};
    if (a.centre != b.centre && apart > out.negligible()) {
        const TermPoint first = out.term_point(a.centre, mesh.a);
        const TermPoint second = out.term_point(b.centre, mesh.b);
        const Term centres = direction_term(out.equations(), first, second).times(-(a.radius + signed_b));
        contact.gap = length_term(first, second).times(mesh.inside ? -1 : 1);
        if (scene[a.centre].fixed && scene[b.centre].fixed) {
            contact.omitted = centres;
        } else {
            out.keep_apart(first.point, second.point, apart, RowRole::auxiliary);
            terms.push_back(centres);
        }
    }
    contact.row = out.hold(std::move(terms));
    out.add(std::move(contact));
}

/// x = side * r * (θ - ψ) + const, where x is the rack's travel past the gear and ψ the guide's direction.
void add(BlueprintBuilder& out, const Scene& scene, const Rack& rack) {
    const Gear& gear = scene[rack.gear];
    const RailLine line = line_of(out, scene, rack.guide);
    const TermPoint bar = out.term_point(rack.joint, out.owner());
    const TermPoint axle = out.term_point(gear.centre, rack.gear);
    out.keep_at({line.component(Component::across, bar)}, 0);

    const Term height = line.component(Component::across, axle);
    const double signed_radius = std::copysign(gear.radius, out.start_value(height));
    const auto [a, b] = axis_of(scene.object(rack.guide));
    if (!scene[a].fixed || !scene[b].fixed || !scene[gear.centre].fixed)
        out.keep_at({height}, signed_radius, RowRole::auxiliary);

    const Term travel = line.component(Component::along, axle, bar);
    const size_t row = out.hold({travel, turning(out, scene, rack.gear).angle.times(-signed_radius),
                                 turning(out, scene, rack.guide).angle.times(signed_radius)});
    out.add(Contact{out.owner(), row, height.times(signed_radius / gear.radius)});
    if (rack.has_ends)
        out.keep_between(travel, -rack_length(scene, rack) / 2, rack_length(scene, rack) / 2);
}

void add(BlueprintBuilder& out, const Scene& scene, const Driver& driver) {
    Drive drive{
        .profile = profile_of(driver), .reverses = driver.at_limit == AtLimit::reverse, .enabled = driver.enabled};
    std::vector<Term> terms;
    const Object& target = scene.object(driver.target);
    if (const RailRef rail = rail_of(target)) {
        const RailLine line = line_of(out, scene, rail);
        drive.stride = out.size();
        terms.push_back(line.component(Component::along, out.term_point(joints_of(target)[0], out.owner())));
    } else {
        const Turning own = turning(out, scene, driver.target);
        drive.lever = own.lever;
        terms.push_back(own.angle.times(own.lever));
        if (driver.relative_to)
            terms.push_back(turning(out, scene, driver.relative_to).angle.times(-own.lever));
    }
    out.add_drive(std::move(terms), std::move(drive));
}

ForceLaw law_of(const Force& force) {
    const Vec2 constant = polar(force.magnitude, force.direction);
    return {{constant.x, force.formula_x}, {constant.y, force.formula_y}};
}

void add(BlueprintBuilder& out, const Scene& scene, const Force& force) {
    if (force.enabled)
        out.add(std::make_shared<ForceLoad>(
            out.owner(), force.target, centre_of_mass_shares(out, scene, scene.object(force.target)), law_of(force)));
}

void add(BlueprintBuilder& out, const Scene& scene, const Torque& torque) {
    if (torque.enabled)
        out.add(std::make_shared<TorqueLoad>(out.owner(), turning(out, scene, torque.target).angle,
                                             Magnitude(torque.magnitude, torque.formula)));
}

void add(BlueprintBuilder& out, const Scene& /*scene*/, const Spring& spring) {
    const Point a = out.point(spring.a);
    const Point b = out.point(spring.b);
    out.add(std::make_shared<SpringDamper>(
        out.owner(), a, b, SpringDamper::Constants{spring.rest_length, spring.stiffness, spring.damping}));
}

} // namespace mw
