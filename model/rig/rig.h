// A scene's bones as a tree, posed by the angle of each against its parent.
//
// A bone's parent is the bone that carries its first joint, so the tree is always what the joints say it is.
#pragma once

#include "model/machine/pose.h"
#include "model/scene/queries.h"

#include <functional>
#include <unordered_map>

namespace mw {

/// A bone's place in the tree.
struct RiggedBone {
    Id id;
    std::optional<size_t> parent;
    /// These are places among the scene's objects: its own, its first joint's, and those of the joints it carries.
    size_t object = 0;
    size_t start = 0;
    /// With their positions in the bone's frame. The first is its far end.
    std::vector<std::pair<size_t, Vec2>> carried;
    double rest = 0;
    /// Against the world, with the whole figure at rest.
    double rest_direction = 0;
    /// The least and greatest angle against its parent.
    double low = -infinity;
    double high = infinity;
    size_t children = 0;
    /// A limb ends here, going up: its first joint is fixed, pinned or following, or its parent follows.
    bool anchored = false;
};

/// The sizes that a figure has at one moment.
struct Physique {
    double scale = 1;
    /// None, or one for each bone of the rig.
    std::span<const Strain> strains;
};

class Rig {
public:
    explicit Rig(const Scene& scene);

    /// Parents first.
    const std::vector<RiggedBone>& bones() const { return bones_; }
    std::optional<size_t> bone_with(Id id) const;
    /// The bone that carries a joint, given the joint's place among the objects.
    std::optional<size_t> carrier_of(size_t joint) const;
    /// The places of the pinned joints, those nearer the root first.
    const std::vector<size_t>& pins() const { return pins_; }

    /// A bone's angle against its parent, or against the world if it has none.
    double angle_in(const Pose& pose, size_t bone) const;
    /// Turns a bone to that angle, as far as its limits allow, with all that it carries.
    void turn(Pose& pose, size_t bone, double angle, const Physique& physique = {}) const;
    /// Asked of each bone once its ancestors have been turned. Nothing leaves it as it is.
    using NewAngle = std::function<std::optional<double>(size_t bone)>;
    /// Turns any number of bones in one pass down the tree.
    void turn_each(Pose& pose, const Physique& physique, const NewAngle& new_angle) const;
    /// Moves a joint that no bone carries, with the bones that hang from it.
    void carry(Pose& pose, size_t joint, Vec2 to, const Physique& physique = {}) const;
    /// Puts every joint where the bones' present angles and this physique have it.
    void take_up(Pose& pose, const Physique& physique) const;
    /// What a bone turns about: its first joint, unless it is shifted.
    Vec2 pivot_of(const Pose& pose, size_t bone, const Physique& physique) const;
    /// Turns all bones at once.
    void turn_all(Pose& pose, std::span<const double> angles) const;
    /// The scene's pose, with each bone's angle unwrapped to lie within half a turn of its rest.
    Pose pose_of(const Scene& scene) const;

    /// Bends the limb that ends at a joint until the joint is as near to `target` as it gets. The limb goes up to the
    /// first fork, fixed joint or pin. With `level`, what hangs from the joint keeps its direction, as a foot does.
    void reach(Pose& pose, size_t joint, Vec2 target, const Physique& physique = {}, bool level = false) const;

    /// The same for these bones, of which each carries the next.
    void reach_with(Pose& pose, std::span<const size_t> limb, size_t joint, Vec2 target,
                    const Physique& physique) const;
    /// From the top down.
    std::vector<size_t> limb_to(size_t joint) const;

private:
    void place(Pose& pose, size_t bone, double angle, const Physique& physique) const;
    /// `change_of` takes a place in `limb`.
    void turn_limb(Pose& pose, std::span<const size_t> limb, const Physique& physique,
                   const std::function<double(size_t)>& change_of) const;
    /// Turns the bones that start at a joint.
    void turn_from(Pose& pose, size_t joint, double change, const Physique& physique) const;
    bool stretch(Pose& pose, std::span<const size_t> limb, size_t joint, Vec2 target, const Physique& physique) const;
    void pull_limb(Pose& pose, std::span<const size_t> limb, size_t joint, Vec2 target, const Physique& physique) const;

    std::vector<RiggedBone> bones_;
    std::unordered_map<Id, size_t> by_id_;
    std::unordered_map<size_t, size_t> carriers_;
    std::vector<size_t> pins_;
};

/// The centre of the whole figure: the joint set as root, or else the first fixed one, or else the first bone's start.
JointRef root_of(const Scene& scene);

} // namespace mw
