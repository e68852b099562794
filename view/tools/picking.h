// Finds what is under the pointer, and what a new joint there would attach to.
#pragma once

#include "model/scene/queries.h"
#include "view/tools/tool.h"

namespace mw {

using Filter = std::function<bool(const Object&)>;

/// A body that can bear an axle or a pivot anywhere, as a wheel cannot.
inline bool can_bear_axle(const Object& object) {
    return object.has(Trait::body) && !object.has(Trait::wheel);
}

/// The nearest joint, or else the topmost part. Hidden and locked objects and transparent pixels are passed through.
Id pick(const ToolContext& context, Vec2 at, const Filter& filter = {});
/// What a measure or an arrow can point at. That changes nothing of it, so it may be locked.
Id pick_to_point_at(const ToolContext& context, Vec2 at);
/// Everything that lies wholly inside.
std::vector<Id> pick_within(const ToolContext& context, const Box& box);

Vec2 snapped_to_grid(const ToolContext& context, Vec2 at);

/// A place for a joint: an existing one, a pin on a part, or free space.
struct Anchor {
    Vec2 at;
    JointRef joint;
    Id part;
    /// The bodies that cross `part` there, which the pin goes through too.
    std::vector<Id> crossed;

    Id target() const { return joint ? Id(joint) : part; }
    /// Adds all that it attaches to.
    void light(std::vector<Id>& lit) const;
    /// The existing joint, or a new one. `fixed` applies only in free space.
    JointRef realise(Scene& scene, bool fixed = false) const;
};

Anchor find_anchor(const ToolContext& context, Vec2 at, const Filter& parts = has_trait<Trait::body | Trait::rail>);

} // namespace mw
