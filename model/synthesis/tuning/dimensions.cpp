#include "model/synthesis/tuning/dimensions.h"

#include "model/core/text.h"
#include "model/edit/dimensions.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

void add_lengths(const Scene& scene, const Anatomy& anatomy, const Object& body, std::vector<Dimension>& out) {
    const bool is_ground = std::ranges::all_of(joints_of(body), [&](JointRef joint) { return scene[joint].fixed; });
    if (!anatomy.working.contains(body.id) && !is_ground)
        return;
    const auto* link = body.as<Link>();
    std::vector<JointRef> joints = joints_of(body);
    std::erase_if(joints, [&](JointRef joint) {
        return !anatomy.working.contains(joint) && (link == nullptr || (joint != link->a && joint != link->b));
    });
    const std::vector<JointRef> in_line = link != nullptr ? pins_in_line(scene, *link) : std::vector<JointRef>();
    for (size_t i = 1; i < joints.size(); ++i) {
        const size_t bases = i == 1 || std::ranges::count(in_line, joints[i]) > 0 ? 1 : 2;
        for (const JointRef base : std::span(joints).first(bases))
            if (scene.position(base) != scene.position(joints[i]))
                out.push_back(Dimension::length(body.id, base, joints[i]));
    }
}

/// Whether the number is measured with this dimension. An angle needs all three sides of its triangle.
bool bears_on(const Scene& scene, const Dimension& dimension, const NumberRef& number) {
    const auto has = [&](Id joint) { return std::ranges::count(number.joints, JointRef(joint)) > 0; };
    const bool is_own = number.owner == dimension.part;
    switch (dimension.kind) {
    case Dimension::Kind::pivot:
        return is_own ? is_dimension(number) || number.key == "x" || number.key == "y"
                      : has(dimension.part) && number.key != dimension_key::centres &&
                            !scene.object(number.owner).has(Trait::body);
    case Dimension::Kind::length:
        if (is_own && number.key == "length") {
            const auto [a, b] = axis_of(scene.object(dimension.part));
            return dimension == Dimension::length(dimension.part, a, b);
        }
        return is_own && number.key != dimension_key::direction && has(dimension.a) && has(dimension.b);
    case Dimension::Kind::diameter:
        return is_own ? number.key == "module"
                      : number.key == dimension_key::centres && has(scene[Ref<Gear>(dimension.part)].centre);
    }
    return false;
}

} // namespace

std::vector<Dimension> dimensions_of(const Scene& scene, const Anatomy& anatomy) {
    std::vector<Dimension> dimensions;
    for (const JointRef joint : all_of_kind<Joint>(scene, anatomy.working))
        if (scene[joint].fixed)
            dimensions.push_back(Dimension::pivot(joint));
    for (const Id id : anatomy.members)
        if (scene.object(id).has(Trait::body))
            add_lengths(scene, anatomy, scene.object(id), dimensions);
    for (const Ref<Gear> gear : all_of_kind<Gear>(scene, anatomy.working))
        dimensions.push_back(Dimension::diameter(gear));
    return dimensions;
}

bool is_held(const Scene& scene, const Anatomy& anatomy, const Dimension& dimension) {
    if (scene.object(dimension.part).locked || anatomy.shared_pivots.contains(dimension.part))
        return true;
    return dimension.kind == Dimension::Kind::pivot && std::ranges::any_of(anatomy.members, [&](Id id) {
               const Object& part = scene.object(id);
               return part.locked && std::ranges::count(joints_of(part), JointRef(dimension.part)) > 0;
           });
}

bool follows_formula(const Scene& scene, const Dimension& dimension) {
    return std::ranges::any_of(scene.objects(), [&](const Object& object) {
        return object.is<Binding>() && bears_on(scene, dimension, object.as<Binding>()->number);
    });
}

Locks locks_in_force(const Scene& scene, const Anatomy& anatomy, const Locks& chosen) {
    Locks locks{.keeps_links_straight = chosen.keeps_links_straight};
    for (const Dimension& dimension : dimensions_of(scene, anatomy))
        if (chosen.dimensions.contains(dimension) || is_held(scene, anatomy, dimension))
            locks.dimensions.insert(dimension);
    for (const JointRef joint : all_of_kind<Joint>(scene, anatomy.members))
        if (scene[joint].fixed && is_held(scene, anatomy, Dimension::pivot(joint)))
            locks.dimensions.insert(Dimension::pivot(joint));
    return locks;
}

double size_of(const Scene& scene, const Dimension& dimension) {
    if (dimension.kind == Dimension::Kind::diameter)
        return 2 * scene[Ref<Gear>(dimension.part)].radius;
    return distance(scene.position(dimension.a), scene.position(dimension.b));
}

std::string name_of(const Scene& scene, const Dimension& dimension) {
    const auto name = [&](Id id) { return shortened(scene.object(id).name); };
    if (dimension.kind == Dimension::Kind::pivot)
        return tr("Pivot {0}", name(dimension.part));
    if (dimension.kind == Dimension::Kind::diameter)
        return tr("Diameter of {0}", name(dimension.part));
    const auto* link = scene.get<Link>(dimension.part);
    if (link != nullptr && dimension == Dimension::length(dimension.part, link->a, link->b))
        return name(dimension.part);
    return name(dimension.part) + " " + name(dimension.a) + "–" + name(dimension.b);
}

std::vector<JointRef> pins_in_line(const Scene& scene, const Link& link) {
    std::vector<JointRef> pins = link.pins;
    std::erase_if(pins, [&](JointRef pin) {
        const Vec2 at = scene.position(pin);
        return distance(at, nearest_on_line(at, scene.position(link.a), scene.position(link.b))) > 1e-6 * link.length;
    });
    return pins;
}

} // namespace mw
