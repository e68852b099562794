// Which dimensions each part of a mechanism offers.
#pragma once

#include "model/edit/dimensions.h"

#include <unordered_map>

namespace mw {

struct OfferedDimension {
    /// A link's length and a driver's angle are properties.
    NumberRef number;
    /// It belongs on a drawing of the whole machine. The others are for a part that is selected.
    bool is_main = false;
    /// Empty if it follows none.
    std::string formula;
};

/// Looks the scene over once, so that asking about every part takes no longer than drawing it. It must not outlive the
/// scene.
class Dimensioning {
public:
    explicit Dimensioning(const Scene& scene);

    /// Each of the scene's is owned by exactly one object, in this sense.
    std::vector<OfferedDimension> own(Id object) const;
    /// Those too that place it on another part or that start from it, as a pin's and a gear's do.
    std::vector<OfferedDimension> about(Id object) const;
    /// For two pivots, the distance and direction between just those.
    std::vector<OfferedDimension> about(std::span<const Id> selection) const;
    /// The pivot that a pivot or a fixed guide is measured from: the first of its mechanism, or else the nearest.
    JointRef datum_of(Id object) const;

private:
    using Offers = std::vector<OfferedDimension>;

    void offer(Offers& offers, NumberRef number, bool is_main) const;
    void offer_body(Offers& offers, const Object& body) const;
    void offer_pivot(Offers& offers, JointRef pivot, JointRef datum, bool is_main) const;
    void offer_guide(Offers& offers, const Object& guide) const;
    bool is_pivot(Id joint) const;
    size_t group_of(Id object) const { return groups_[scene_.index_of(object)]; }

    const Scene& scene_;
    /// For each object, the place of one that stands for all that are joined to it.
    std::vector<size_t> groups_;
    std::vector<JointRef> pivots_;
    std::unordered_map<size_t, std::vector<JointRef>> pivots_of_group_;
    /// The bodies, guides and meshes on each joint.
    std::unordered_map<Id, std::vector<const Object*>> parts_;
    /// By the part that they turn against the ground.
    std::unordered_map<Id, Id> drivers_;
    std::unordered_multimap<Id, const Binding*> bindings_;
};

} // namespace mw
