#include "model/synthesis/tuning/design_space.h"

#include "model/edit/gear_trains.h"
#include "model/scene/queries.h"

#include <numeric>

namespace mw {
namespace {

/// Gram–Schmidt: adds to `basis` what is left of `vector` across it, unless that is no longer than `least`. Returns the
/// length that was left, or 0.
double extend(std::vector<Vector>& basis, Vector vector, double least) {
    for (int pass = 0; pass < 2; ++pass)
        for (const Vector& axis : basis)
            add_scaled(vector, axis, -inner_product(vector, axis));
    const double length = std::sqrt(inner_product(vector, vector));
    if (!(length > least))
        return 0;
    for (double& value : vector)
        value /= length;
    basis.push_back(std::move(vector));
    return length;
}

} // namespace

class DesignSpace::Builder {
public:
    Builder(DesignSpace& space, const Scene& scene, const Anatomy& anatomy, const Locks& locks)
        : space_(space), scene_(scene), anatomy_(anatomy), locks_(locks), dimensions_(dimensions_of(scene, anatomy)) {}

    void build() {
        for (const JointRef joint : all_of_kind<Joint>(scene_, anatomy_.members))
            add_joint(joint);
        for (const Ref<Gear> gear : all_gears(scene_))
            if (!radii_.contains(gear))
                add_train(gear);
        for (const Object& object : scene_.objects()) {
            if (object.has(Trait::body))
                add_body(object);
            if (const RailRef rail = rail_of(object))
                keep_on_line(joints_of(object)[0], rail);
            if (const auto* mesh = object.as<GearMesh>())
                keep_in_mesh(*mesh);
            if (const auto* rack = object.as<Rack>())
                keep_in_mesh(*rack);
        }
        for (const PlanetarySet& set : planetary_sets(scene_)) // only some spacings let the teeth fit
            for (const Ref<Gear> planet : set.planets)
                carry(scene_[planet].centre, scene_[set.sun].centre, scene_[set.planets[0]].centre);
        keep_parallelograms();
    }

private:
    Point point(Id joint) const { return space_.joints_.at(joint); }
    bool is_locked(const Dimension& dimension) const { return locks_.dimensions.contains(dimension); }

    Slot add_slot(double value, bool is_free) {
        const auto slot = static_cast<Slot>(space_.start_.size());
        space_.start_.push_back(value);
        if (is_free)
            space_.free_.push_back(slot);
        return slot;
    }

    /// Keeps a measure at the value that it has at the start.
    void keep(Equation measure) {
        const double value = measure(space_.start_);
        space_.equations_.emplace_back([measure = std::move(measure), value](const Vector& x) { //
            return measure(x) - value;
        });
    }
    void keep_both(const std::function<Vec2(const Vector&)>& measure) {
        keep([measure](const Vector& x) { return measure(x).x; });
        keep([measure](const Vector& x) { return measure(x).y; });
    }

    void add_joint(JointRef id) {
        const Joint& joint = scene_[id];
        const bool is_free = !joint.fixed || (anatomy_.working.contains(id) && !is_locked(Dimension::pivot(id)));
        space_.joints_[id] = {add_slot(joint.position.x, is_free)};
        add_slot(joint.position.y, is_free);
    }

    void add_train(Ref<Gear> first) {
        Train train{static_cast<Slot>(space_.start_.size()), {first}};
        radii_[first] = train.radius;
        for (size_t i = 0; i < train.gears.size(); ++i)
            for (const Ref<Gear> partner : partners_of(scene_, train.gears[i]))
                if (radii_.emplace(partner, train.radius).second)
                    train.gears.push_back(partner);
        const auto works = [&](Id gear) { return anatomy_.working.contains(gear); };
        const auto stays = [&](Id gear) { return is_locked(Dimension::diameter(gear)) || scene_.object(gear).locked; };
        const bool is_free = std::ranges::any_of(train.gears, works) && std::ranges::none_of(train.gears, stays);
        add_slot(scene_[first].radius, is_free);
        if (is_free)
            space_.trains_.push_back(std::move(train));
    }

    /// Keeps a measure in proportion to the size of a gear.
    void keep_with(Ref<Gear> gear, const Equation& measure) {
        const Slot radius = radii_.at(gear);
        const double ratio = measure(space_.start_) / space_.start_[radius];
        keep([=](const Vector& x) { return measure(x) - ratio * x[radius]; });
    }

    Equation distance_between(Id a, Id b) const {
        return [a = point(a), b = point(b)](const Vector& x) { return norm(offset_between(a, b, x)); };
    }
    Equation height_over(Id rail, Id joint) const {
        const auto ends = axis_of(scene_.object(rail));
        return [a = point(ends[0]), b = point(ends[1]), p = point(joint)](const Vector& x) {
            return cross(unit(offset_between(a, b, x)), offset_between(a, p, x));
        };
    }

    void keep_on_line(Id joint, Id rail) { keep(height_over(rail, joint)); }
    void keep_in_mesh(const GearMesh& mesh) {
        const JointRef a = scene_[mesh.a].centre;
        const JointRef b = scene_[mesh.b].centre;
        if (a != b)
            keep_with(mesh.a, distance_between(a, b));
    }
    void keep_in_mesh(const Rack& rack) { keep_with(rack.gear, height_over(rack.guide, scene_[rack.gear].centre)); }

    /// Keeps the shape of the triangle that a joint makes with two others, or with only one its offset from that.
    void carry(JointRef joint, JointRef a, JointRef b) {
        if (joint == a || joint == b)
            return;
        const Vec2 base = scene_.position(b) - scene_.position(a);
        const Vec2 at = norm(base) > 0
                            ? Frame{scene_.position(a), angle_of(base), norm(base)}.to_local(scene_.position(joint))
                            : Vec2{};
        keep_both([a = point(a), b = point(b), p = point(joint), at](const Vector& x) {
            return offset_between(a, p, x) - turned(at, offset_between(a, b, x));
        });
    }

    JointRef farthest_from(JointRef origin, std::span<const JointRef> joints) const {
        return *std::ranges::max_element(
            joints, {}, [&](JointRef joint) { return distance(scene_.position(origin), scene_.position(joint)); });
    }

    void keep_rigid(std::span<const JointRef> joints) {
        const JointRef end = farthest_from(joints[0], joints);
        if (end != joints[0])
            keep(distance_between(joints[0], end));
        for (const JointRef joint : joints)
            carry(joint, joints[0], end);
    }

    void add_body(const Object& body) {
        if (const auto* gear = body.as<Gear>(); gear != nullptr && body.locked) { // its pins may not go round it either
            for (const JointRef pin : gear->pins)
                keep_both(
                    [a = point(gear->centre), b = point(pin)](const Vector& x) { return offset_between(a, b, x); });
            return;
        }
        std::vector<Dimension> lengths = dimensions_;
        std::erase_if(lengths, [&](const Dimension& it) { //
            return it.part != body.id || it.kind != Dimension::Kind::length;
        });
        if (std::ranges::all_of(lengths, [&](const Dimension& length) { return is_locked(length); })) {
            keep_rigid(joints_of(body));
            return;
        }
        std::vector<JointRef> shaping;
        for (const Dimension& length : lengths) {
            shaping.insert(shaping.end(), {length.a, length.b});
            if (is_locked(length))
                keep(distance_between(length.a, length.b));
        }
        for (const JointRef joint : joints_of(body))
            if (std::ranges::count(shaping, joint) == 0)
                carry(joint, shaping[0], farthest_from(shaping[0], shaping));
        const auto* link = body.as<Link>();
        if (link != nullptr && !is_locked(Dimension::length(body.id, link->a, link->b)))
            space_.links_.emplace_back(body.id);
        if (link != nullptr && locks_.keeps_links_straight)
            for (const JointRef pin : pins_in_line(scene_, *link))
                keep_on_line(pin, body.id);
    }

    /// For each joint, those that a body or the ground holds at a distance from it.
    std::map<Id, std::set<Id>> neighbours() const {
        std::vector<std::vector<JointRef>> bodies(1);
        for (const Object& object : scene_.objects()) {
            if (object.has(Trait::body))
                bodies.push_back(joints_of(object));
            else if (object.is<Joint>() && object.as<Joint>()->fixed)
                bodies[0].emplace_back(object.id);
        }
        std::map<Id, std::set<Id>> found;
        for (const std::vector<JointRef>& joints : bodies)
            for (const JointRef joint : joints)
                found[joint].insert(joints.begin(), joints.end());
        return found;
    }

    /// One that was slightly off would jam at its flat pose, or at once if it has a third crank.
    void keep_parallelograms() {
        const std::map<Id, std::set<Id>> beside = neighbours();
        for (const auto& [a, near_a] : beside)
            for (const Id b : near_a)
                for (const Id c : beside.at(b))
                    if (a < b && a < c && !near_a.contains(c))
                        for (const Id d : beside.at(c))
                            if (b < d && near_a.contains(d) && !beside.at(b).contains(d))
                                keep_if_parallel(point(a), point(b), point(c), point(d));
    }
    void keep_if_parallel(Point a, Point b, Point c, Point d) {
        const auto skew = [=](const Vector& x) { return offset_between(a, b, x) - offset_between(d, c, x); };
        if (norm(skew(space_.start_)) < 1e-8 * space_.size_)
            keep_both(skew);
    }

    DesignSpace& space_;
    const Scene& scene_;
    const Anatomy& anatomy_;
    const Locks& locks_;
    std::vector<Dimension> dimensions_;
    /// For each gear, the slot of its train.
    std::map<Id, Slot> radii_;
};

DesignSpace::DesignSpace(const Scene& mechanism, const Anatomy& anatomy, const Locks& locks)
    : size_(extent_of(mechanism)) {
    Builder(*this, mechanism, anatomy, locks).build();
    std::vector<Vector> basis;
    for (Equation& equation : std::exchange(equations_, {})) {
        const bool is_new = extend(basis, gradient(equation, start_), 1e-5) > 0;
        (is_new ? equations_ : repeats_).push_back(std::move(equation));
    }
}

Vector DesignSpace::gradient(const Equation& equation, Vector design) const {
    const double step = 1e-6 * size_;
    Vector slopes(design.size());
    for (const Slot slot : free_) {
        const double value = std::exchange(design[slot], design[slot] + step);
        const double ahead = equation(design);
        design[slot] = value - step;
        slopes[slot] = (ahead - equation(design)) / (2 * step);
        design[slot] = value;
    }
    return slopes;
}

std::vector<Vector> DesignSpace::directions(const Vector& design) const {
    std::vector<Vector> basis;
    for (const Equation& equation : equations_)
        extend(basis, gradient(equation, design), 1e-7);
    const auto held = std::ssize(basis);
    for (const Slot slot : free_) {
        Vector step(design.size());
        step[slot] = 1;
        extend(basis, std::move(step), 1e-2);
    }
    basis.erase(basis.begin(), basis.begin() + held);
    return basis;
}

std::optional<Vector> DesignSpace::corrected(Vector design) const {
    const double rounding = 1e-14 * std::max(size_, std::abs(design[0]) + std::abs(design[1]));
    const auto all_within = [&](const std::vector<Equation>& equations, double tolerance) {
        return std::ranges::all_of(equations, [&](const Equation& it) { return std::abs(it(design)) <= tolerance; });
    };
    for (int iteration = 0; iteration < 12 && !all_within(equations_, rounding); ++iteration) {
        // Newton's least step, built up along the gradients as each is set at right angles to those before it.
        std::vector<Vector> basis;
        Vector step(design.size());
        for (const Equation& equation : equations_) {
            const Vector slopes = gradient(equation, design);
            if (const double length = extend(basis, slopes, 1e-7); length > 0)
                add_scaled(step, basis.back(), -(equation(design) + inner_product(slopes, step)) / length);
        }
        add_scaled(design, step, 1);
    }
    return all_within(equations_, rounding) && all_within(repeats_, 1e3 * rounding) ? std::optional(design)
                                                                                    : std::nullopt;
}

void DesignSpace::apply(const Vector& design, Scene& scene) const {
    for (const auto& [id, point] : joints_)
        if (auto* joint = scene.get<Joint>(id))
            joint->position = point.in(design);
    for (const Ref<Link> id : links_)
        if (auto* link = scene.get<Link>(id))
            link->length = distance(scene.position(link->a), scene.position(link->b));
    for (const Train& train : trains_)
        for (const Ref<Gear> id : train.gears)
            if (auto* gear = scene.get<Gear>(id))
                resize(*gear, gear->teeth, gear->module() * design[train.radius] / start_[train.radius]);
}

void add_scaled(Vector& vector, const Vector& step, double factor) {
    for (size_t i = 0; i < vector.size(); ++i)
        vector[i] += factor * step[i];
}

double inner_product(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace mw
