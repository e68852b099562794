#include "model/edit/locks.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// An object on both sides of an edit.
struct Comparison {
    const Scene& before;
    const Scene& after;
    const Object& was;
    const Object& is;

    bool is_near(Vec2 a, Vec2 b) const { return distance(a, b) < 1e-6 * before.settings.part_size; }

    /// Those that the inspector shows, but for the ones that follow from a pose or a mount.
    bool keeps_values() const {
        return std::ranges::all_of(kind_of(was.part).properties, [&](const Property<Object>& property) {
            const std::string_view key = property.key;
            const bool is_place =
                (was.is<Joint, Picture>() && (key == "x" || key == "y")) ||
                (was.is<Picture, LayerGroup>() && (key == "target" || key == "angle" || key == "width"));
            return *property.label == '\0' || is_place || property.get(was) == property.get(is);
        });
    }

    /// It may go along with its part, or stay where it is while its part is reshaped or deleted.
    bool keeps_picture(const Picture& old, const Picture& now) const {
        if (old.image != now.image || old.source_centre != now.source_centre)
            return !now.source.empty();
        const auto lies_as_in = [&](const Scene& scene) {
            return std::ranges::equal(corners_of(scene, old), corners_of(after, now),
                                      [&](Vec2 a, Vec2 b) { return is_near(a, b); });
        };
        return (old.target == now.target && lies_as_in(after)) || lies_as_in(before);
    }

    bool keeps_joints() const {
        if (!was.has(Trait::body | Trait::rail) && !was.is<Joint>())
            return true;
        const std::vector<JointRef> now = joints_of(is);
        std::vector<JointRef> joints = joints_of(was);
        std::erase_if(joints, [&](Id joint) { return std::ranges::count(now, joint, [](Id id) { return id; }) == 0; });
        return std::ranges::all_of(joints, [&](JointRef joint) {
            const Vec2 from = before.position(joint);
            const Vec2 to = after.position(joint);
            // A figure's root is fixed too, but is posed like any joint.
            if (before[joint].fixed && !is_bone(was) && !is_near(from, to))
                return false;
            return !was.has(Trait::body) ||
                   is_near(frame_of(before, was.id).to_local(from), frame_of(after, is.id).to_local(to));
        });
    }

    bool is_intact() const {
        return was.name == is.name && was.colour == is.colour && was.part.index() == is.part.index() &&
               keeps_values() &&
               (was.is<Picture>() ? keeps_picture(*was.as<Picture>(), *is.as<Picture>()) : keeps_joints());
    }
};

} // namespace

void require_unlocked(const Object& object) {
    if (object.locked)
        throw Error(tr("{0} is locked. Unlock it under Parts first.", object.name));
}

void check_locks(const Scene& before, const Scene& after) {
    if (before.settings.part_size != after.settings.part_size)
        return;
    for (const Object& was : before.objects()) {
        if (!was.locked)
            continue;
        const Object* is = after.find(was.id);
        if (is == nullptr || (is->locked && !Comparison{before, after, was, *is}.is_intact()))
            require_unlocked(was);
    }
}

} // namespace mw
