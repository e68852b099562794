// All that a part may ask about the other objects of its scene. A Scene is one.
#pragma once

#include "model/core/glossary.h"
#include "model/parts/base/bulk.h"
#include "model/parts/base/references.h"

#include <optional>
#include <string>
#include <typeinfo>

namespace mw {

/// What all wheels have.
struct Wheel {
    JointRef centre;
    double radius = 0;
    double angle = 0;
    /// It cannot turn.
    bool held = false;
    /// How many times in a turn it looks the same.
    int symmetry = 1;
};

class Surroundings {
public:
    /// The width of a bar, from which other sizes follow.
    virtual double part_size() const = 0;
    virtual LengthUnit length_unit() const = 0;
    /// For the names in formulas. It must not outlive the scene.
    virtual Glossary glossary() const = 0;
    virtual Vec2 position(JointRef joint) const = 0;
    virtual const std::string& name_of(Id part) const = 0;
    /// Whether it has any of these.
    virtual bool has(Id part, Trait traits) const = 0;
    virtual std::vector<JointRef> joints_of(Id part) const = 0;
    /// The world's frame for nothing.
    virtual Frame frame_of(Id part) const = 0;
    /// Whether the ground or one body carries them all.
    virtual bool move_as_one(std::span<const JointRef> joints) const = 0;
    /// How many other parts refer to it.
    virtual size_t count_users(Id part) const = 0;

    // Each of these gives nothing for a part without the trait.
    virtual RailRef rail_of(Id part) const = 0;
    virtual std::optional<Wheel> wheel_of(Id part) const = 0;
    virtual std::optional<double> length_of(Id bar) const = 0;
    /// With its centre and inertia filled in.
    virtual std::optional<Bulk> spread_of(Id body) const = 0;

    /// Null unless `id` is there and of that kind.
    template <class Kind>
    const Kind* get(Id id) const {
        return static_cast<const Kind*>(data_of(id, typeid(Kind)));
    }
    /// `ref` must be valid.
    template <class Kind>
    const Kind& operator[](Ref<Kind> ref) const {
        return *get<Kind>(ref);
    }

protected:
    Surroundings() = default;
    Surroundings(const Surroundings&) = default;
    Surroundings& operator=(const Surroundings&) = default;
    ~Surroundings() = default;

private:
    virtual const void* data_of(Id id, const std::type_info& kind) const = 0;
};

/// At `from`, pointing to `to`.
inline Frame frame_between(const Surroundings& scene, JointRef from, JointRef to) {
    const Vec2 origin = scene.position(from);
    return {origin, angle_of(scene.position(to) - origin)};
}

/// At a joint that slides, pointing as its rail does.
inline Frame frame_on_rail(const Surroundings& scene, JointRef joint, RailRef rail) {
    return {scene.position(joint), scene.frame_of(rail).angle};
}

/// How far a part that slides is along its rail, from the rail's first joint, or how long one is that extends.
inline double travel_of(const Surroundings& scene, Id part) {
    if (scene.has(part, Trait::extends))
        return distance(scene.position(scene.joints_of(part)[0]), scene.position(scene.joints_of(part)[1]));
    return scene.frame_of(scene.rail_of(part)).to_local(scene.position(scene.joints_of(part)[0])).x;
}

inline std::vector<Vec2> positions_of(const Surroundings& scene, std::span<const JointRef> joints, double scale = 1) {
    std::vector<Vec2> positions;
    positions.reserve(joints.size());
    for (const JointRef joint : joints)
        positions.push_back(scene.position(joint) * scale);
    return positions;
}

inline std::vector<JointRef> followed_by(std::vector<JointRef> joints, std::span<const JointRef> pins) {
    joints.insert(joints.end(), pins.begin(), pins.end());
    return joints;
}

} // namespace mw
