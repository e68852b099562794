#include "model/edit/elbows.h"

#include "model/scene/queries.h"

#include <unordered_map>
#include <unordered_set>

namespace mw {
namespace {

/// The joints whose places follow from the ground and the drivers, as far as has been worked out.
class PlacedJoints {
public:
    explicit PlacedJoints(const Scene& scene) : scene_(scene) {
        for (const Object& object : scene.objects()) {
            if (const auto* joint = object.as<Joint>(); joint != nullptr && joint->fixed)
                placed_.insert(object.id);
            if (const auto* driver = object.as<Driver>(); driver != nullptr && driver->enabled)
                steered_.insert(driver->target);
            if (const auto* mesh = object.as<GearMesh>())
                steered_.insert({mesh->a, mesh->b});
        }
    }

    size_t count() const { return placed_.size(); }
    bool has(Id joint) const { return placed_.contains(joint); }
    void add(Id joint) { placed_.insert(joint); }
    bool has_rail(Id rail) const {
        const auto [a, b] = axis_of(scene_.object(rail));
        return has(a) && has(b);
    }
    std::vector<JointRef> on(const Object& part) const {
        std::vector<JointRef> joints = joints_of(part);
        std::erase_if(joints, [&](Id joint) { return !has(joint); });
        return joints;
    }

    /// Adds what one part settles by itself.
    void spread_over(const Object& part) {
        const RailRef rail = rail_of(part);
        if (part.has(Trait::body) && on(part).size() >= (steered_.contains(part.id) ? 1U : 2U))
            add_all(part);
        else if (rail && steered_.contains(part.id) && has_rail(rail))
            add(joints_of(part)[0]);
        else if (rail && !on(part).empty() && scene_.object(rail).has(Trait::body) && !on(scene_.object(rail)).empty())
            add_all(scene_.object(rail));
    }

private:
    void add_all(const Object& part) {
        for (const JointRef joint : joints_of(part))
            add(joint);
    }

    const Scene& scene_;
    std::unordered_set<Id> placed_;
    std::unordered_set<Id> steered_;
};

} // namespace

double Elbows::Elbow::bend_in(const Scene& scene) const {
    const Vec2 arm = unit(scene.position(joint) - scene.position(first));
    return rail ? dot(arm, polar(1, frame_of(scene, rail).angle))
                : cross(arm, unit(scene.position(joint) - scene.position(second)));
}

Elbows::Elbows(const Scene& scene) {
    std::unordered_map<Id, std::vector<const Object*>> parts;
    for (const Object& object : scene.objects())
        if (object.has(Trait::body | Trait::slides | Trait::extends))
            for (const JointRef joint : joints_of(object))
                parts[joint].push_back(&object);
    PlacedJoints placed(scene);
    const auto elbow_at = [&](JointRef joint) {
        Elbow elbow{joint};
        for (const Object* part : parts[joint]) {
            if (const RailRef rail = rail_of(*part); rail && placed.has_rail(rail))
                elbow.rail = rail;
            else if (const std::vector<JointRef> known = placed.on(*part); !known.empty() && known[0] != elbow.first)
                (elbow.first ? elbow.second : elbow.first) = known[0];
        }
        return elbow;
    };
    for (size_t before = 0; before != placed.count();) {
        before = placed.count();
        for (const Object& object : scene.objects())
            placed.spread_over(object);
        if (before != placed.count())
            continue;
        for (const Object& object : scene.objects()) {
            Elbow elbow = object.is<Joint>() && !placed.has(object.id) ? elbow_at(object.id) : Elbow();
            if (!elbow.first || (!elbow.second && !elbow.rail))
                continue;
            elbow.bend = elbow.bend_in(scene);
            if (std::abs(elbow.bend) > 1e-6) // a straight one is on neither side
                elbows_.push_back(elbow);
            placed.add(object.id);
            for (const Object* part : parts[object.id])
                placed.spread_over(*part);
        }
    }
}

bool Elbows::hold_in(const Scene& scene) const {
    return std::ranges::all_of(elbows_, [&](const Elbow& elbow) { return elbow.bend * elbow.bend_in(scene) > 0; });
}

} // namespace mw
