#include "model/analysis/polygons.h"

#include "model/core/text.h"
#include "model/scene/queries.h"

#include <set>

namespace mw {
namespace {

class PolygonBuilder {
public:
    using enum VectorPolygon::Kind;

    PolygonBuilder(const Scene& scene, const Measurement& now, std::span<const RigidLink> links)
        : scene_(scene), now_(now), links_(links) {
        // A joint called P has that letter for its own image.
        std::string pole = "p";
        for (const char* letter : {"π", "o", "p"})
            if (std::ranges::none_of(scene.objects(), [&](const Object& it) {
                    return it.is<Joint>() && !it.as<Joint>()->fixed && lowered(it.name) == letter;
                }))
                pole = letter;
        add_image(pole, {}, {});
    }

    void add(const RigidLink& link) {
        for (const JointRef joint : link.joints)
            if (!scene_[joint].fixed && placed_.insert(joint).second)
                add_point(point_of(joint));
        if (link.rail)
            add_block(link);
        else if (link.joints.size() > 1)
            add_body(link);
    }

    Polygons finish() {
        for (VectorPolygon* polygon : {&made_.velocity, &made_.acceleration}) {
            double size = 0;
            for (const VectorPolygon::Side& side : polygon->sides)
                size = std::max(size, distance(side.from, side.to));
            std::erase_if(polygon->sides,
                          [&](const auto& it) { return distance(it.from, it.to) < 1e-10 + 1e-7 * size; });
        }
        return std::move(made_);
    }

private:
    struct Point {
        std::string name;
        Vec2 place;
        Vec2 velocity;
        Vec2 acceleration;
        bool is_fixed = false;
    };

    Point point_of(JointRef joint) const {
        const Reading& it = now_.readings[scene_.index_of(joint)];
        return {shortened(scene_.object(joint).name), it.position, it.velocity, it.acceleration, scene_[joint].fixed};
    }
    static std::string relation(const Point& point, const Point& base) {
        return point.name + (point.name.size() + base.name.size() > 2 ? "/" : "") + base.name;
    }

    void add_image(const std::string& name, Vec2 velocity, Vec2 acceleration) {
        made_.velocity.images.push_back({name, velocity});
        made_.acceleration.images.push_back({name + "′", acceleration});
    }
    void add_point(const Point& point) {
        add_image(lowered(point.name), point.velocity, point.acceleration);
        made_.velocity.sides.push_back({absolute, point.name, {}, point.velocity});
        made_.acceleration.sides.push_back({absolute, point.name, {}, point.acceleration});
    }
    /// From a pivot, the relative vector is the absolute one.
    void add_relative(const Point& point, const Point& base) {
        if (base.is_fixed)
            return;
        made_.velocity.sides.push_back({relative, relation(point, base), base.velocity, point.velocity});
        made_.acceleration.sides.push_back({relative, relation(point, base), base.acceleration, point.acceleration});
    }
    void add_parts(const Point& point, const Point& base, double omega) {
        const Vec2 corner = base.acceleration + (base.place - point.place) * (omega * omega);
        made_.acceleration.sides.push_back({normal, relation(point, base), base.acceleration, corner});
        made_.acceleration.sides.push_back({tangential, relation(point, base), corner, point.acceleration});
    }

    /// The joint that leads on to the next link is solved for, and the others follow by similar triangles.
    void add_body(const RigidLink& link) {
        auto solved = std::ranges::find_if(link.joints.begin() + 1, link.joints.end(), [&](JointRef joint) {
            return std::ranges::count_if(links_, [&](const RigidLink& other) { return other.holds(joint); }) > 1;
        });
        if (solved == link.joints.end())
            solved = link.joints.begin() + 1;
        const Point base = point_of(link.joints[0]);
        add_parts(point_of(*solved), base, motion_of(link, scene_, now_).omega);
        for (const JointRef joint : std::span(link.joints).subspan(1)) {
            add_relative(point_of(joint), base);
            if (joint != *solved)
                add_relative(point_of(joint), point_of(*solved));
        }
    }

    /// On a guide that moves, it goes by way of the guide's own point under the block.
    void add_block(const RigidLink& block) {
        const auto ends = axis_of(scene_.object(block.rail));
        if (links_[0].holds(ends[0]) && links_[0].holds(ends[1]))
            return;
        const Sliding slide = sliding_of(scene_.object(block.parts[0]), scene_, now_);
        const Point pin = point_of(block.joints[0]);
        const Point under{pin.name + "*", pin.place, slide.rail.velocity_at(pin.place),
                          slide.rail.acceleration_at(pin.place)};
        add_point(under);
        const auto carrier = std::ranges::find_if(links_, [&](const RigidLink& it) { return it.has(block.rail); });
        const Point base = point_of(carrier != links_.end() ? carrier->joints[0] : ends[0]);
        add_relative(under, base);
        add_parts(under, base, slide.rail.omega);
        const std::string subject = relation(pin, under);
        const Vec2 corner = under.acceleration + slide.coriolis();
        made_.velocity.sides.push_back({sliding, subject, under.velocity, under.velocity + slide.velocity});
        made_.acceleration.sides.push_back({coriolis, subject, under.acceleration, corner});
        made_.acceleration.sides.push_back({sliding, subject, corner, corner + slide.acceleration});
    }

    const Scene& scene_;
    const Measurement& now_;
    std::span<const RigidLink> links_;
    std::set<Id> placed_;
    Polygons made_;
};

} // namespace

Polygons polygons_of(const Scene& scene, const Measurement& now, std::span<const Id> selection) {
    constexpr size_t most_links = 7;
    const std::vector<RigidLink> links = rigid_links(scene);
    std::vector<RigidLink> shown(links.begin() + 1, links.end());
    const auto is_selected = [&](const RigidLink& link) {
        return std::ranges::any_of(selection, [&](Id part) { return link.has(part); });
    };
    const bool is_partial = shown.size() > most_links;
    if (is_partial && std::ranges::any_of(shown, is_selected))
        std::erase_if(shown, std::not_fn(is_selected));
    shown.resize(std::min(shown.size(), most_links));

    PolygonBuilder builder(scene, now, links);
    for (const RigidLink& link : shown)
        builder.add(link);
    Polygons polygons = builder.finish();
    polygons.is_partial = is_partial;
    return polygons;
}

} // namespace mw
