// What the parts of a scene have to do with a pen.
//
// A part moves the pen if it bears a force that is put on the pen. That one test serves every kind of part.
#pragma once

#include "model/scene/scene.h"

#include <map>
#include <set>

namespace mw {

inline constexpr size_t most_fitted_joints = 100;

/// Two parts that follow from those before them. Its transmission angle lies between the lines ab and cd, or for a
/// slider between ab and the normal to the rail cd.
struct DyadLines {
    JointRef a, b, c, d;
    bool slides = false;
};

struct Anatomy {
    JointRef pen;
    /// All that is joined to the pen, with its pivots and the ground links between those.
    std::set<Id> members;
    /// The parts that move the pen, and the joints that they do it through.
    std::set<Id> working;
    /// Those whose motion the drivers fix, without springs and loads. Only they are simulated.
    std::set<Id> driven;
    /// The pivots that other mechanisms stand on too.
    std::set<Id> shared_pivots;
    /// Those that move the pen. There is at least one.
    std::vector<Ref<Driver>> drivers;
    std::vector<DyadLines> dyads;
};

/// Throws Error, naming the cause, unless drivers alone move the pen.
Anatomy anatomy_of(const Scene& scene, JointRef pen);

/// A scene of just these objects, which must refer to no others.
Scene only(const Scene& scene, const std::set<Id>& ids);
/// Those of the members that are of this kind.
template <class Kind>
std::vector<Ref<Kind>> all_of_kind(const Scene& scene, const std::set<Id>& ids) {
    std::vector<Ref<Kind>> found;
    for (const Id id : ids)
        if (scene.get<Kind>(id) != nullptr)
            found.emplace_back(id);
    return found;
}

} // namespace mw
