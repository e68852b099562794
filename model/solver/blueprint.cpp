// The rows of each kind of part. A new kind of constraint is one more `add` here.
#include "model/solver/blueprint.h"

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
            equations_.add_mass(place->second, joint.mass);
        }
        return place->second;
    }

    Turning turning(Id id) {
        const Object& object = scene_.object(id);
        if (const auto* gear = object.as<Gear>()) {
            const auto [place, is_new] = out_.layout.gears.try_emplace(id);
            if (is_new)
                place->second = {equations_.add_coordinate(gear->angle * gear->radius, gear->held), gear->radius};
            return {{.weight = 1 / gear->radius, .slot = place->second.arc}, gear->radius};
        }
        const auto [a, b] = axis_of(object);
        return {equations_.direction(point(a), point(b)),
                std::max(distance(scene_.position(a), scene_.position(b)), 1e-6 * equations_.size)};
    }

    Term relative_to_track(Term::Measure measure, TrackRef track, JointRef from, JointRef to) {
        const auto [a, b] = axis_of(scene_.object(track));
        return {.measure = measure, .a = point(a), .b = point(b), .from = point(from ? from : a), .p = point(to)};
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

    /// Holds joints rigid around the longest bar from the first. Returns that bar's far end, if it has any length.
    JointRef add_body(std::span<const JointRef> joints) {
        const Vec2 origin = scene_.position(joints[0]);
        const auto reach = [&](JointRef joint) { return distance(origin, scene_.position(joint)); };
        const JointRef farthest = *std::ranges::max_element(joints, {}, reach);
        if (reach(farthest) > negligible()) {
            add_body(joints[0], farthest, reach(farthest), joints);
            return farthest;
        }
        for (const JointRef joint : joints.subspan(1))
            equations_.add(PlacementRow{point(joints[0]), point(joints[0]), point(joint), {}}, owner_);
        return {};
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
    void add(const Guide& guide) {
        point(guide.a);
        point(guide.b);
    }

    void add(const Link& link) {
        add_body(link.a, link.b, link.length, link.pins);
        count_turns();
    }

    void add(const Plate& plate) {
        add_body(plate.joints);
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
        const Point centre = point(gear.centre);
        equations_.masses.push_back({own.angle.slot, own.angle.slot, gear.inertia / (gear.radius * gear.radius)});
        const auto turn_with = [&](const Turning& other) {
            const double lever = std::min(own.lever, other.lever);
            hold({own.angle.times(lever), other.angle.times(-lever)});
        };
        if (const JointRef pin = add_body(joints_of(scene_.object(owner_))))
            turn_with({equations_.direction(centre, point(pin)),
                       distance(scene_.position(gear.centre), scene_.position(pin))});
        if (gear.fastened_to)
            turn_with(turning(gear.fastened_to));
    }

    /// ra θa + s rb θb = (ra + s rb) φ + const, with s = -1 inside and φ the direction of the line of centres.
    void add(const Mesh& mesh) {
        const Gear& a = scene_[mesh.a];
        const Gear& b = scene_[mesh.b];
        const double signed_b = mesh.inside ? -b.radius : b.radius;
        std::vector<Term> terms{turning(mesh.a).angle.times(a.radius), turning(mesh.b).angle.times(signed_b)};
        const double apart = centre_distance(scene_, mesh);
        if (a.centre != b.centre && apart > negligible() && !(is_fixed(a.centre) && is_fixed(b.centre))) {
            equations_.add(DistanceRow{point(a.centre), point(b.centre), apart}, owner_);
            terms.push_back(equations_.direction(point(a.centre), point(b.centre)).times(-(a.radius + signed_b)));
        }
        hold(std::move(terms));
    }

    /// x = side * r * (θ - ψ) + const, where x is the rack's travel past the gear and ψ the guide's direction.
    void add(const Rack& rack) {
        const Gear& gear = scene_[rack.gear];
        equations_.add(SumRow{.terms = {relative_to_track(Term::Measure::across, rack.guide, {}, rack.joint)}}, owner_);
        const Term height = relative_to_track(Term::Measure::across, rack.guide, {}, gear.centre);
        const double signed_radius = std::copysign(gear.radius, height.value(equations_.start));
        const auto [a, b] = axis_of(scene_.object(rack.guide));
        if (!is_fixed(a) || !is_fixed(b) || !is_fixed(gear.centre))
            equations_.add(SumRow{.terms = {height}, .target = signed_radius}, owner_);
        const Term travel = relative_to_track(Term::Measure::along, rack.guide, gear.centre, rack.joint);
        hold({travel, turning(rack.gear).angle.times(-signed_radius), turning(rack.guide).angle.times(signed_radius)});
        if (rack.has_ends)
            keep_between(travel, -rack_length(scene_, rack) / 2, rack_length(scene_, rack) / 2);
    }

    void add(const Driver& driver) {
        Drive drive{
            .id = owner_, .profile = SpeedProfile(driver), .at_limit = driver.at_limit, .enabled = driver.enabled};
        const Object& target = scene_.object(driver.target);
        if (const TrackRef track = track_of(target)) {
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
        const std::vector<JointRef> joints = joints_of(scene_.object(force.target));
        double total = 0;
        for (const JointRef joint : joints)
            total += scene_[joint].mass;
        for (const JointRef joint : joints)
            load.shares.emplace_back(point(joint),
                                     total > 0 ? scene_[joint].mass / total : 1.0 / static_cast<double>(joints.size()));
        out_.loads.push_back(std::move(load));
    }

    void weigh() {
        Vector field(equations_.start.size());
        for (const auto& [id, joint] : out_.layout.joints)
            joint.set(field, scene_.settings.gravity);
        out_.weight.resize(field.size());
        for (const MassEntry& entry : equations_.masses)
            out_.weight[entry.row] += entry.mass * field[entry.column];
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
