// The rows of each kind of part. A new kind of constraint is one more `add` here.
#include "model/solver/blueprint.h"

#include "model/scene/bulk.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

class Compiler {
public:
    Compiler(const Scene& scene, Blueprint& blueprint)
        : scene_(scene), out_(blueprint), equations_(blueprint.equations) {}

    void run() {
        measure();
        for (const Id id : out_.layout.members) {
            owner_ = id;
            std::visit([this](const auto& part) { add(part); }, scene_.object(id).part);
        }
        out_.layout.spares.first_placement = equations_.placements.size();
        brace_flat_triangles(equations_);
        weigh();
    }

private:
    /// An angle, and the radius at which turning it moves its part.
    struct Turning {
        Term angle;
        double lever;
    };

    void measure() {
        Box box;
        for (const Id id : out_.layout.members) {
            const Object& object = scene_.object(id);
            const auto* gear = object.as<Gear>();
            if (!object.is<Guide>()) // a guide's joints may be anywhere along its line
                for (const JointRef joint : joints_of(object))
                    box.add(scene_.position(joint), gear != nullptr ? gear->radius : 0);
        }
        equations_.size = std::max({box.size().x, box.size().y, scene_.settings.part_size});
    }

    Point point(JointRef ref) {
        const auto [place, is_new] = out_.layout.joints.try_emplace(ref);
        if (is_new) {
            const Joint& joint = scene_[ref];
            place->second = equations_.add_point(joint.position, joint.fixed);
            if (!joint.fixed)
                equations_.add_mass(place->second, joint.mass, ref);
        }
        return place->second;
    }

    Term direction(JointRef a, JointRef b, Id on_a, Id on_b) {
        const Point from = point(a);
        Term term = equations_.direction(from, point(b));
        term.bearers = {on_a, on_b};
        return term;
    }

    Turning turning(Id id) {
        const Object& object = scene_.object(id);
        if (const auto* gear = object.as<Gear>()) {
            const auto [place, is_new] = out_.layout.gears.try_emplace(id);
            if (is_new)
                place->second = {equations_.add_coordinate(gear->angle * gear->radius, gear->held), gear->radius};
            return {{.weight = 1 / gear->radius, .slot = place->second.arc, .bearers = {id}}, gear->radius};
        }
        const auto [a, b] = axis_of(object);
        return {direction(a, b, id, id),
                std::max(distance(scene_.position(a), scene_.position(b)), 1e-6 * equations_.size)};
    }

    Term relative_to_track(Term::Measure measure, RailRef track, JointRef from, JointRef to) {
        const auto [a, b] = axis_of(scene_.object(track));
        return {.measure = measure,
                .a = point(a),
                .b = point(b),
                .from = point(from ? from : a),
                .p = point(to),
                .bearers = {track, track, track, owner_}};
    }

    /// Keeps the sum at the value that it has now.
    size_t hold(std::vector<Term> terms) {
        SumRow row{.terms = std::move(terms)};
        row.target = row.value(equations_.start);
        return equations_.add(std::move(row), owner_);
    }

    void keep_between(const Term& term, double low, double high) {
        equations_.add(SumRow{.terms = {term}, .target = low, .sense = SumRow::Sense::at_least, .active = false},
                       owner_);
        equations_.add(SumRow{.terms = {term}, .target = high, .sense = SumRow::Sense::at_most, .active = false},
                       owner_);
    }

    /// A bar of `length` from `a` to `b` that carries the other joints where they are now.
    void add_body(JointRef a, JointRef b, double length, std::span<const JointRef> joints) {
        equations_.add(DistanceRow{point(a), point(b), length}, owner_);
        const Frame frame{scene_.position(a), angle_of(scene_.position(b) - scene_.position(a)), length};
        for (const JointRef joint : joints)
            if (joint.value != a.value && joint.value != b.value)
                equations_.add(PlacementRow{point(a), point(b), point(joint), frame.to_local(scene_.position(joint))},
                               owner_);
    }

    /// The joint farthest from the first, or nothing if all are in one place.
    JointRef far_end(std::span<const JointRef> joints) const {
        const auto reach = [&](JointRef joint) { return distance(scene_.position(joints[0]), scene_.position(joint)); };
        const JointRef farthest = *std::ranges::max_element(joints, {}, reach);
        return reach(farthest) > negligible() ? farthest : JointRef();
    }

    /// Holds joints rigid around the bar from the first to their far end, which it returns.
    JointRef add_body(std::span<const JointRef> joints) {
        if (const JointRef end = far_end(joints)) {
            add_body(joints[0], end, distance(scene_.position(joints[0]), scene_.position(end)), joints);
            return end;
        }
        for (const JointRef joint : joints.subspan(1))
            equations_.add(PlacementRow{point(joints[0]), point(joints[0]), point(joint), {}}, owner_);
        return {};
    }

    /// Gives the body in hand its mass, on the bar from `a` to `b`, or on `a` alone if it has no bar.
    void add_bulk(JointRef a, JointRef b) {
        const Object& body = scene_.object(owner_);
        const Bulk bulk = resolved_bulk(scene_, body);
        if (!b) {
            equations_.add_mass(point(a), bulk.mass, owner_);
        } else {
            const double length = bar_length(body, a, b);
            // With no inertia at all, its turning would not be defined.
            const double spread =
                std::max(bulk.inertia / (length * length), bulk.centre == Vec2{} ? 0 : 1e-9 * bulk.mass);
            equations_.add_mass(point(a), point(b), centre_on_bar(body, a, b), bulk.mass, spread, owner_);
        }
        if (bulk.mass > 0 && bulk.inertia > 0)
            for (const JointRef joint : joints_of(body))
                if (joint != a && joint != b)
                    equations_.carried[point(joint).x] = equations_.carried[point(joint).x + 1] = true;
    }

    double bar_length(const Object& body, JointRef a, JointRef b) const {
        return body.is<Link>() ? body.as<Link>()->length : distance(scene_.position(a), scene_.position(b));
    }

    /// The centre of a body's own mass, where the bar from `a` to `b` runs from (0, 0) to (1, 0).
    Vec2 centre_on_bar(const Object& body, JointRef a, JointRef b) const {
        const double turn = frame_of(scene_, body.id).angle - angle_of(scene_.position(b) - scene_.position(a));
        return rotated(resolved_bulk(scene_, body).centre, turn) / bar_length(body, a, b);
    }

    void count_turns() {
        const auto [a, b] = axis_of(scene_.object(owner_));
        out_.windings.push_back({owner_, point(a), point(b), scene_.position(b) - scene_.position(a)});
    }

    /// A distance that is only rounding error, and so gives no direction.
    double negligible() const { return 1e-10 * equations_.size; }
    bool is_fixed(JointRef joint) const { return scene_[joint].fixed; }

    void add(const Joint& /*joint*/) { point(owner_); }
    void add(const Picture& /*picture*/) {}
    void add(const Clip& /*clip*/) {}
    void add(const Follower& /*follower*/) {}
    void add(const Guide& guide) {
        point(guide.a);
        point(guide.b);
    }

    void add(const Link& link) {
        add_body(link.a, link.b, link.length, link.pins);
        add_bulk(link.a, link.b);
        count_turns();
    }

    void add(const Plate& plate) {
        add_bulk(plate.joints[0], add_body(plate.joints));
        count_turns();
    }

    void add(const Slider& slider) {
        equations_.add(SumRow{.terms = {relative_to_track(Term::Measure::across, slider.guide, {}, slider.joint)}},
                       owner_);
        if (slider.has_stops)
            keep_between(relative_to_track(Term::Measure::along, slider.guide, {}, slider.joint), slider.low_stop,
                         slider.high_stop);
    }

    void add(const Gear& gear) {
        const Turning own = turning(owner_);
        const double inertia = resolved_bulk(scene_, scene_.object(owner_)).inertia;
        equations_.masses.push_back({own.angle.slot, own.angle.slot, inertia / (gear.radius * gear.radius), owner_});
        add_bulk(gear.centre, {});
        const auto turn_with = [&](const Turning& other) {
            const double lever = std::min(own.lever, other.lever);
            hold({own.angle.times(lever), other.angle.times(-lever)});
        };
        if (const JointRef pin = add_body(joints_of(scene_.object(owner_))))
            turn_with({direction(gear.centre, pin, owner_, owner_),
                       distance(scene_.position(gear.centre), scene_.position(pin))});
        if (gear.fastened_to)
            turn_with(turning(gear.fastened_to));
    }

    /// ra θa + s rb θb = (ra + s rb) φ + const, with s = -1 inside and φ the direction of the line of centres.
    void add(const GearMesh& mesh) {
        const Gear& a = scene_[mesh.a];
        const Gear& b = scene_[mesh.b];
        const double signed_b = mesh.inside ? -b.radius : b.radius;
        std::vector<Term> terms{turning(mesh.a).angle.times(a.radius), turning(mesh.b).angle.times(signed_b)};
        const double apart = centre_distance(scene_, mesh);
        Contact contact{owner_};
        if (a.centre != b.centre && apart > negligible()) {
            const Term centres = direction(a.centre, b.centre, mesh.a, mesh.b).times(-(a.radius + signed_b));
            contact.gap = {Term::Measure::along,
                           mesh.inside ? -1.0 : 1.0,
                           0,
                           centres.a,
                           centres.b,
                           centres.a,
                           centres.b,
                           {mesh.a, mesh.b, mesh.a, mesh.b}};
            if (is_fixed(a.centre) && is_fixed(b.centre)) {
                contact.omitted = centres;
            } else {
                out_.layout.spares.distances.push_back(equations_.distances.size());
                equations_.add(DistanceRow{centres.a, centres.b, apart}, owner_);
                terms.push_back(centres);
            }
        }
        contact.row = hold(std::move(terms));
        out_.layout.contacts.push_back(contact);
    }

    /// x = side * r * (θ - ψ) + const, where x is the rack's travel past the gear and ψ the guide's direction.
    void add(const Rack& rack) {
        const Gear& gear = scene_[rack.gear];
        equations_.add(SumRow{.terms = {relative_to_track(Term::Measure::across, rack.guide, {}, rack.joint)}}, owner_);
        Term height = relative_to_track(Term::Measure::across, rack.guide, {}, gear.centre);
        height.bearers[3] = rack.gear;
        const double signed_radius = std::copysign(gear.radius, height.value(equations_.start));
        const auto [a, b] = axis_of(scene_.object(rack.guide));
        if (!is_fixed(a) || !is_fixed(b) || !is_fixed(gear.centre))
            out_.layout.spares.sums.push_back(
                equations_.add(SumRow{.terms = {height}, .target = signed_radius}, owner_));
        Term travel = relative_to_track(Term::Measure::along, rack.guide, gear.centre, rack.joint);
        travel.bearers[2] = rack.gear;
        const size_t row = hold(
            {travel, turning(rack.gear).angle.times(-signed_radius), turning(rack.guide).angle.times(signed_radius)});
        out_.layout.contacts.push_back({owner_, row, height.times(signed_radius / gear.radius)});
        if (rack.has_ends)
            keep_between(travel, -rack_length(scene_, rack) / 2, rack_length(scene_, rack) / 2);
    }

    void add(const Driver& driver) {
        Drive drive{
            .id = owner_, .profile = SpeedProfile(driver), .at_limit = driver.at_limit, .enabled = driver.enabled};
        const Object& target = scene_.object(driver.target);
        if (const RailRef track = rail_of(target)) {
            drive.stride = equations_.size;
            drive.row = hold({relative_to_track(Term::Measure::along, track, {}, joints_of(target)[0])});
        } else {
            const Turning own = turning(driver.target);
            drive.lever = own.lever;
            std::vector<Term> terms{own.angle.times(own.lever)};
            if (driver.relative_to)
                terms.push_back(turning(driver.relative_to).angle.times(-own.lever));
            drive.row = hold(std::move(terms));
        }
        equations_.sums[drive.row].active = driver.enabled;
        out_.drives.push_back(std::move(drive));
    }

    void add(const Force& force) {
        if (!force.enabled)
            return;
        Load load(scene_.object(owner_));
        const Object& target = scene_.object(force.target);
        const std::vector<JointRef> joints = joints_of(target);
        const double own = bulk_of(target) != nullptr ? bulk_of(target)->mass : 0;
        double total = own;
        for (const JointRef joint : joints)
            total += scene_[joint].mass;
        for (const JointRef joint : joints)
            load.shares.emplace_back(
                point(joint), Vec2{total > 0 ? scene_[joint].mass / total : 1.0 / static_cast<double>(joints.size())});
        if (own > 0) {
            const JointRef b = target.is<Link>() ? joints[1] : target.is<Plate>() ? far_end(joints) : JointRef();
            const Vec2 centre = b ? centre_on_bar(target, joints[0], b) : Vec2{};
            load.shares.emplace_back(point(joints[0]), Vec2{1 - centre.x, centre.y} * (own / total));
            if (b)
                load.shares.emplace_back(point(b), Vec2{centre.x, -centre.y} * (own / total));
        }
        out_.applied.loads.push_back(std::move(load));
    }

    void add(const Torque& torque) {
        if (torque.enabled)
            out_.applied.twists.push_back(
                {owner_, turning(torque.target).angle, torque.magnitude,
                 torque.formula.empty() ? std::nullopt : std::optional(Formula(torque.formula))});
    }

    void add(const Spring& spring) { out_.applied.coils.push_back({owner_, point(spring.a), point(spring.b), spring}); }

    void weigh() {
        // Where nothing has any mass, such as a lone joint on a spring, the joints get a little so that forces can move
        // them.
        if (std::ranges::none_of(equations_.masses, [&](const MassEntry& entry) {
                return entry.mass > 0 && !equations_.known[entry.row];
            }))
            for (const Id id : out_.layout.members)
                if (scene_.object(id).is<Joint>())
                    equations_.add_mass(point(id), Bulk().mass, id);
        Applied& applied = out_.applied;
        applied.field.resize(equations_.start.size());
        for (const auto& [id, joint] : out_.layout.joints)
            joint.set(applied.field, scene_.settings.gravity);
        applied.weight = equations_.mass_times(applied.field);
        applied.damping = scene_.settings.damping;
    }

    const Scene& scene_;
    Blueprint& out_;
    Equations& equations_;
    Id owner_;
};

} // namespace

void Winding::update(const Vector& q) {
    const Vec2 now = b.in(q)-a.in(q);
    // atan2 jumps where y changes sign on the side of negative x.
    if (std::signbit(now.y) != std::signbit(last.y))
        turns += std::round((angle_of(last) - angle_of(now)) / (2 * pi));
    last = now;
}

Blueprint compile(const Scene& scene, std::vector<Id> members) {
    Blueprint blueprint;
    blueprint.layout.members = std::move(members);
    Compiler(scene, blueprint).run();
    return blueprint;
}

} // namespace mw
