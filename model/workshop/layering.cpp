#include "model/workshop/layering.h"

#include "model/workshop/passing.h"

#include <numeric>

namespace mw {
namespace {

/// A blank or a pin.
struct Occupant {
    std::string name;
    Id part;
    /// The groups whose layers it reaches from and to.
    std::vector<size_t> groups;
    /// It also fills the gaps before and behind those.
    bool fills_gaps = false;
    /// Those that it is fixed in.
    std::set<Id> bodies;
    std::vector<Traveller> shapes;
    /// As it is at the start, for what it does not move against.
    std::optional<Traveller> at_rest;
};

std::optional<size_t> first_meeting(const Occupant& a, const Occupant& b, double clearance) {
    if (a.at_rest && b.at_rest && std::ranges::any_of(a.bodies, [&](Id body) { return b.bodies.contains(body); }))
        return meet_at_rest(*a.at_rest, *b.at_rest, clearance) ? std::optional<size_t>(0) : std::nullopt;
    std::optional<size_t> first;
    for (const Traveller& one : a.shapes)
        for (const Traveller& other : b.shapes)
            if (const std::optional<size_t> sample = first_meeting(one, other, clearance))
                first = std::min(first.value_or(*sample), *sample);
    return first;
}

std::vector<size_t> groups_in(const Draft& draft) {
    std::vector<size_t> leader(draft.blanks.size());
    std::iota(leader.begin(), leader.end(), 0);
    for (const auto& [a, b] : draft.contacts)
        if (const auto [kept, gone] = std::pair<size_t, size_t>(std::minmax(leader[a], leader[b])); kept != gone)
            std::ranges::replace(leader, gone, kept);
    std::vector<size_t> groups(leader.size());
    for (size_t i = 0, count = 0; i < leader.size(); ++i)
        groups[i] = leader[i] == i ? count++ : groups[leader[i]];
    return groups;
}

Occupant occupant_of(const Draft& draft, const Blank& blank, size_t group) {
    if (blank.is_strand)
        return {blank.name, blank.part,
                {group},    draft.scene.object(blank.part).is<Spring>(),
                {},         travelling_strand(draft.motion, blank.part)};
    if (blank.layer.value_or(1) <= 0) // the base and what is behind it have their layers to themselves
        return {blank.name, blank.part, {group}};
    return {blank.name,
            blank.part,
            {group},
            false,
            {blank.body},
            {travelling(draft.motion, blank.mover, blank.area)},
            travelling(draft.motion, {}, blank.area)};
}

Occupant occupant_of(const Draft& draft, const PinDraft& pin, const std::vector<size_t>& group_of) {
    const double radius = draft.hardware.ring_radius(pin.retains);
    Occupant made{pin.name,
                  pin.joint,
                  {},
                  true,
                  {},
                  {travelling_disc(draft.motion, pin.mover, pin.at, radius)},
                  travelling_disc(draft.motion, {}, pin.at, radius)};
    for (const size_t blank : pin.members())
        if (std::ranges::count(made.groups, group_of[blank]) == 0)
            made.groups.push_back(group_of[blank]);
    for (const size_t blank : pin.holed)
        made.bodies.insert(draft.blanks[blank].body);
    return made;
}

/// Each web of a crankshaft, and then all that hangs on its pin.
std::vector<std::vector<size_t>> crankshaft_order(const Draft& draft, const std::vector<size_t>& group_of) {
    std::set<size_t> placed;
    for (const auto& [web, joint] : draft.crankshaft)
        placed.insert(group_of[web]);
    std::vector<std::vector<size_t>> order;
    for (const auto& [web, joint] : draft.crankshaft) {
        std::vector<size_t> worked;
        const auto add_all_on = [&](const PinDraft& pin) {
            for (const size_t blank : pin.members())
                if (draft.blanks[blank].body && placed.insert(group_of[blank]).second)
                    worked.push_back(group_of[blank]);
        };
        if (const auto own = std::ranges::find(draft.pins, joint, &PinDraft::joint); own != draft.pins.end())
            add_all_on(*own);
        for (size_t done = 0; done < worked.size();) { // it grows meanwhile
            const size_t group = worked[done++];
            for (const PinDraft& pin : draft.pins)
                if (!(pin.joint && draft.scene[pin.joint].fixed) &&
                    std::ranges::any_of(pin.members(), [&](size_t blank) { return group_of[blank] == group; }))
                    add_all_on(pin);
        }
        order.push_back({group_of[web]});
        if (!worked.empty())
            order.push_back(std::move(worked));
    }
    return order;
}

} // namespace

Layering::Layering(const Draft& draft, const Progress& progress) : group_of(groups_in(draft)) {
    problem.pinned.resize(std::ranges::max(group_of) + 1);
    problem.likely_order = crankshaft_order(draft, group_of);
    std::vector<Occupant> all;
    for (size_t i = 0; i < draft.blanks.size(); ++i) {
        const Blank& blank = draft.blanks[i];
        std::optional<int>& pinned = problem.pinned[group_of[i]];
        if (blank.layer && pinned && blank.layer != pinned)
            throw Error(tr("{0} is pinned to layer {1}, but works with a part that is pinned to layer {2}.", blank.name,
                           *blank.layer, *pinned));
        pinned = pinned ? pinned : blank.layer;
        all.push_back(occupant_of(draft, blank, group_of[i]));
    }
    const size_t blanks = all.size();
    for (const PinDraft& pin : draft.pins)
        all.push_back(occupant_of(draft, pin, group_of));

    // Within a layer where a pin is in a hole, that blank shields it from the others.
    const auto is_shielded = [&](size_t blank, const PinDraft& pin) {
        return std::ranges::count(pin.loose, blank) > 0 ||
               std::ranges::any_of(pin.holed, [&](size_t other) { return group_of[other] == group_of[blank]; });
    };
    for (size_t j = 0; j < all.size(); ++j) {
        reached(progress, static_cast<double>(j) / static_cast<double>(all.size()));
        for (size_t i = 0; i < j; ++i) {
            if (j < blanks ? draft.contacts.contains({i, j}) : i < blanks && is_shielded(i, draft.pins[j - blanks]))
                continue;
            if (const std::optional<size_t> sample = first_meeting(all[i], all[j], draft.hardware.clearance)) {
                problem.rules.push_back({all[i].groups, all[j].groups, all[i].fills_gaps && all[j].fills_gaps ? 2 : 1});
                reasons.push_back({{all[i].name, all[j].name, draft.motion.time(*sample)}, {all[i].part, all[j].part}});
            }
        }
    }
}

std::vector<int> Layering::layers_in(const Stacking& stacking) const {
    std::vector<int> layers(group_of.size());
    std::ranges::transform(group_of, layers.begin(), [&](size_t group) { return stacking.layers[group]; });
    return layers;
}

} // namespace mw
