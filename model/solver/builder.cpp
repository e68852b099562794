#include "model/solver/builder.h"

#include "model/solver/bracing.h"

namespace mw {

BlueprintBuilder::BlueprintBuilder(const Conditions& conditions, std::function<Particle(Id)> particle_of)
    : conditions_(conditions), particle_of_(std::move(particle_of)) {
    equations().size = conditions.size;
    blueprint_.applied.damping = conditions.damping;
    blueprint_.substeps = conditions.substeps;
}

void BlueprintBuilder::begin(Id part) {
    blueprint_.layout.members.push_back(part);
}

Blueprint BlueprintBuilder::finish() && {
    blueprint_.layout.joints = JointPoints({points_.begin(), points_.end()});
    blueprint_.layout.members.shrink_to_fit();
    blueprint_.windings.shrink_to_fit();
    blueprint_.layout.auxiliary.first_placement = equations().placements.size();
    brace_flat_triangles(equations());
    lend_token_masses();
    add_gravity();
    std::ranges::stable_sort(blueprint_.applied.loads, {}, &Load::effect);
    for (const auto& [id, place] : blueprint_.layout.joints)
        if (const Particle joint = particle(id); !joint.fixed && joint.velocity != Vec2{})
            blueprint_.start_velocities.push_back({place, joint.velocity});
    return std::move(blueprint_);
}

void BlueprintBuilder::refuse(std::string reason, std::vector<Id> parts) {
    report(blueprint_.faults, {Notice::Kind::unworkable, std::move(parts), std::move(reason)});
}

void BlueprintBuilder::lend_token_masses() {
    const auto can_move = [&](const MassEntry& entry) { return entry.mass > 0 && !equations().known[entry.row]; };
    if (std::ranges::any_of(equations().masses, can_move))
        return;
    for (const Id id : blueprint_.layout.members)
        if (blueprint_.layout.joints.contains(id))
            equations().add_mass(point(id), conditions_.token_mass, id);
}

void BlueprintBuilder::add_gravity() {
    AppliedForces& applied = blueprint_.applied;
    applied.fall = blueprint_.layout.joints.all_at(conditions_.gravity, equations().start.size());
    applied.weight = equations().mass_times(applied.fall);
}

Point BlueprintBuilder::point(Id joint) {
    const auto [place, is_new] = points_.try_emplace(joint);
    if (is_new) {
        const Particle given = particle(joint);
        place->second = equations().add_point(given.position, given.fixed);
        if (!given.fixed)
            equations().add_mass(place->second, given.mass, joint);
    }
    return place->second;
}

Rotor BlueprintBuilder::rotor(Id part, double angle, double radius, bool held) {
    const auto [place, is_new] = blueprint_.layout.rotors.try_emplace(part);
    if (is_new)
        place->second = {equations().add_coordinate(angle * radius, held), radius};
    return place->second;
}

void BlueprintBuilder::keep_apart(Point a, Point b, double length, Role role) {
    if (role == Role::auxiliary)
        blueprint_.layout.auxiliary.distances.push_back(equations().distances.size());
    equations().add(DistanceRow{a, b, length}, owner());
}

size_t BlueprintBuilder::keep_at(std::vector<Term> terms, double target, Role role) {
    const size_t row = equations().add(SumRow{.terms = std::move(terms), .target = target}, owner());
    if (role == Role::auxiliary)
        blueprint_.layout.auxiliary.sums.push_back(row);
    return row;
}

size_t BlueprintBuilder::hold(std::vector<Term> terms) {
    SumRow row{.terms = std::move(terms)};
    row.target = row.value(equations().start);
    return equations().add(std::move(row), owner());
}

size_t BlueprintBuilder::add_stop(std::vector<Term> terms, SumRow::Sense sense, double target) {
    return equations().add(SumRow{.terms = std::move(terms), .target = target, .sense = sense, .active = false},
                           owner());
}

void BlueprintBuilder::keep_between(const Term& term, double low, double high) {
    add_stop({term}, SumRow::Sense::at_least, low);
    add_stop({term}, SumRow::Sense::at_most, high);
}

size_t BlueprintBuilder::add_seat(std::vector<Term> terms, SumRow::Sense sense, double target, bool is_seated,
                                  Id lifter) {
    const size_t row = is_seated ? keep_at(std::move(terms), target) : add_stop(std::move(terms), sense, target);
    blueprint_.seats.push_back({row, sense, lifter});
    return row;
}

void BlueprintBuilder::add_body(Id a, Id b, double length, std::span<const Id> joints) {
    const Point first = point(a);
    const Point second = point(b);
    keep_apart(first, second, length);
    const Frame frame{position(a), angle_of(position(b) - position(a)), length};
    for (const Id joint : joints)
        if (joint != a && joint != b)
            equations().add(PlacementRow{first, second, point(joint), frame.to_local(position(joint))}, owner());
}

Id BlueprintBuilder::add_body(std::span<const Id> joints) {
    if (const Id end = far_end(joints)) {
        add_body(joints[0], end, distance(position(joints[0]), position(end)), joints);
        return end;
    }
    for (const Id joint : joints.subspan(1))
        equations().add(PlacementRow{point(joints[0]), point(joints[0]), point(joint), {}}, owner());
    return {};
}

Id BlueprintBuilder::far_end(std::span<const Id> joints) const {
    const auto reach = [&](Id joint) { return distance(position(joints[0]), position(joint)); };
    const Id farthest = *std::ranges::max_element(joints, {}, reach);
    return reach(farthest) > negligible() ? farthest : Id();
}

void BlueprintBuilder::add_mass(Id joint, double mass) {
    equations().add_mass(point(joint), mass, owner());
}

void BlueprintBuilder::add_mass(Id a, Id b, Vec2 centre, double mass, double spread) {
    const Point first = point(a);
    equations().add_mass(first, point(b), centre, mass, spread, owner());
}

void BlueprintBuilder::add_inertia(Rotor rotor, double inertia) {
    equations().masses.push_back({rotor.arc, rotor.arc, inertia / (rotor.radius * rotor.radius), owner()});
}

void BlueprintBuilder::carry(Id joint) {
    const Slot x = point(joint).x;
    equations().carried[x] = equations().carried[x + 1] = true;
}

void BlueprintBuilder::add_drive(std::vector<Term> terms, Drive drive) {
    drive.id = owner();
    drive.row = hold(std::move(terms));
    equations().sums[drive.row].active = drive.enabled;
    blueprint_.drives.push_back(std::move(drive));
}

void BlueprintBuilder::add(std::shared_ptr<const Load> load) {
    blueprint_.applied.loads.push_back(std::move(load));
}

void BlueprintBuilder::add(std::shared_ptr<const ForceElement> element) {
    equations().tied.push_back(element->slots());
    blueprint_.applied.elements.push_back(std::move(element));
}

void BlueprintBuilder::add(Contact contact) {
    blueprint_.applied.contacts.push_back(std::move(contact));
}

void BlueprintBuilder::add(Pickup meter) {
    blueprint_.layout.meters.push_back(std::move(meter));
}

void BlueprintBuilder::add_friction(std::vector<Term> slip, Friction friction) {
    friction.row =
        equations().add(SumRow{.terms = std::move(slip), .sense = SumRow::Sense::sticking, .active = false}, owner());
    blueprint_.applied.frictions.push_back(friction);
}

size_t BlueprintBuilder::sense(const std::string& name) {
    std::vector<std::string>& sensed = blueprint_.sensed;
    const auto place = static_cast<size_t>(std::ranges::find(sensed, name) - sensed.begin());
    if (place == sensed.size())
        sensed.push_back(name);
    return place;
}

void BlueprintBuilder::count_turns(Id a, Id b) {
    blueprint_.windings.push_back({owner(), point(a), point(b), position(b) - position(a)});
}

} // namespace mw
