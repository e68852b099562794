// Finds the steps of a closed form, by spreading out from the ground and the drives. A point or a row is looked at
// again only when something next to it is settled, so the time is about linear in the size of the system.
#include "model/solver/closed_form.h"
#include "model/solver/rigid_groups.h"

namespace mw {
namespace {

/// The complex quotient: what `turned` would turn `by` into `v` with.
Vec2 quotient(Vec2 v, Vec2 by) {
    return Vec2{dot(by, v), cross(by, v)} / dot(by, by);
}

/// First in, first out. Steps that follow each other then seldom depend on each other, and a processor overlaps them.
class Agenda {
public:
    void add(uint32_t item) { items_.push_back(item); }
    bool empty() const { return next_ == items_.size(); }
    uint32_t take() { return items_[next_++]; }

private:
    std::vector<uint32_t> items_;
    size_t next_ = 0;
};

class Decomposer {
public:
    explicit Decomposer(const System& system);
    ClosedForm finish() &&;

private:
    using Member = RigidGroup::Member;

    struct GroupState {
        /// The first of its members to be settled.
        const Member* anchor = nullptr;
        bool is_placed = false;
        /// The steps meet all its rows.
        bool is_met = false;
    };
    /// A group that holds an open point at a known distance from its anchor.
    struct Tether {
        uint32_t group = 0;
        Point anchor;
        double length = 0;
    };
    /// An arm, and the line on it by which it is turned.
    struct Lever {
        uint32_t group = 0;
        Arm arm;
        Vec2 axis;
    };

    bool is_settled(Point point) const { return form_.settled[point.x]; }
    bool is_settled(const Measure& measure) const;
    bool can_swing(uint32_t group) const;
    void settle(Point point, const ClosedStep& step);
    void spread_from(Point point);
    void place_group(uint32_t group, const Member& second);

    std::optional<OpenTerm> open_term(uint32_t row) const;
    const Measure* measure_of(OpenTerm open) const { return system_.sums[open.row].terms[open.term].measure.get(); }
    std::optional<Lever> lever_along(Point a, Point b) const;
    std::optional<Slideway> slideway_of(uint32_t row, Point point) const;
    std::optional<double> fixed_distance(Point a, Point b) const;

    void try_row(uint32_t row);
    void try_crank(OpenTerm open, const DirectionMeasure& direction);
    void try_slot(OpenTerm open, const ComponentMeasure& component);
    void try_point(Point point);
    void join(Tether first, Tether second, Point point);
    void list_spare_rows();
    void list_sightings();

    const System& system_;
    std::vector<RigidGroup> groups_;
    std::vector<GroupState> states_;
    /// For each coordinate, the groups and the active sums that it is in. A point goes by its x.
    std::vector<std::vector<uint32_t>> groups_at_;
    std::vector<std::vector<uint32_t>> rows_at_;
    std::vector<bool> row_is_met_;
    Agenda settled_points_;
    Agenda rows_to_try_;
    Agenda points_to_try_;
    ClosedForm form_;
};

Decomposer::Decomposer(const System& system)
    : system_(system), groups_(find_rigid_groups(system.equations())), states_(groups_.size()),
      groups_at_(system.q.size()), rows_at_(system.q.size()),
      row_is_met_(system.sums.size()), form_{.settled = system.equations().known} {
    for (uint32_t group = 0; group < groups_.size(); ++group)
        for (const Member& member : groups_[group].members)
            groups_at_[member.point.x].push_back(group);
    for (uint32_t row = 0; row < system.sums.size(); ++row) {
        if (!system.sums[row].active || system.sums[row].sense != SumRow::Sense::equal)
            continue;
        rows_to_try_.add(row);
        for (const Term& term : system.sums[row].terms)
            for (const Measure::Input& input : term.measure->inputs())
                if (auto& rows = rows_at_[input.slot]; rows.empty() || rows.back() != row)
                    rows.push_back(row);
    }
    for (Slot slot = 0; slot < system.q.size(); ++slot)
        if (form_.settled[slot] && !groups_at_[slot].empty())
            settled_points_.add(slot);
}

/// What is rigid goes first, and what is driven next, so that a dyad is used only where nothing simpler will do.
ClosedForm Decomposer::finish() && {
    while (!settled_points_.empty() || !rows_to_try_.empty() || !points_to_try_.empty()) {
        if (!settled_points_.empty())
            spread_from({settled_points_.take()});
        else if (!rows_to_try_.empty())
            try_row(rows_to_try_.take());
        else
            try_point({points_to_try_.take()});
    }
    form_.is_whole = std::ranges::find(form_.settled, false) == form_.settled.end();
    form_.steps.shrink_to_fit();
    list_spare_rows();
    list_sightings();
    return std::move(form_);
}

bool Decomposer::is_settled(const Measure& measure) const {
    return std::ranges::all_of(measure.inputs(),
                               [&](const Measure::Input& input) { return form_.settled[input.slot]; });
}

/// Whether all that is open about a group is how it is turned about its anchor.
bool Decomposer::can_swing(uint32_t group) const {
    return groups_[group].distance && states_[group].anchor != nullptr && !states_[group].is_placed;
}

void Decomposer::settle(Point point, const ClosedStep& step) {
    form_.steps.push_back(step);
    form_.settled[point.x] = form_.settled[point.x + 1] = true;
    settled_points_.add(point.x);
}

void Decomposer::spread_from(Point point) {
    for (const uint32_t row : rows_at_[point.x])
        rows_to_try_.add(row);
    for (const uint32_t group : groups_at_[point.x]) {
        GroupState& state = states_[group];
        if (state.is_placed)
            continue;
        const Member& own = *groups_[group].find(point);
        if (state.anchor != nullptr) {
            if (groups_[group].can_steer(*state.anchor, own))
                place_group(group, own);
            continue;
        }
        state.anchor = &own;
        for (const Member& member : groups_[group].members) {
            if (is_settled(member.point))
                continue;
            points_to_try_.add(member.point.x);
            for (const uint32_t row : rows_at_[member.point.x])
                rows_to_try_.add(row);
        }
    }
}

void Decomposer::place_group(uint32_t group, const Member& second) {
    GroupState& state = states_[group];
    state.is_placed = true;
    const Member& first = *state.anchor;
    for (const Member& member : groups_[group].members) {
        if (&member == &first || &member == &second)
            continue;
        if (is_settled(member.point))
            state.is_met = false;
        else
            settle(member.point, RigidStep{first.point, second.point, member.point,
                                           quotient(member.place - first.place, second.place - first.place)});
    }
}

std::optional<OpenTerm> Decomposer::open_term(uint32_t row) const {
    std::optional<OpenTerm> open;
    const std::vector<Term>& terms = system_.sums[row].terms;
    for (uint32_t term = 0; term < terms.size(); ++term) {
        if (is_settled(*terms[term].measure))
            continue;
        if (open || terms[term].weight == 0)
            return std::nullopt;
        open = OpenTerm{row, term};
    }
    return open;
}

std::optional<Decomposer::Lever> Decomposer::lever_along(Point a, Point b) const {
    for (const uint32_t group : groups_at_[is_settled(a) ? b.x : a.x]) {
        const RigidGroup& body = groups_[group];
        const Member* from = body.find(a);
        const Member* to = body.find(b);
        if (!can_swing(group) || from == nullptr || to == nullptr || !body.can_steer(*from, *to))
            continue;
        const Member& pivot = *states_[group].anchor;
        const Member& tip = *std::ranges::max_element(
            body.members, {}, [&](const Member& member) { return distance(pivot.place, member.place); });
        const Vec2 axis = unit(to->place - from->place);
        return Lever{group, {pivot.point, tip.point, quotient(tip.place - pivot.place, axis)}, axis};
    }
    return std::nullopt;
}

std::optional<Slideway> Decomposer::slideway_of(uint32_t row, Point point) const {
    const std::optional<OpenTerm> open = open_term(row);
    const auto* measure = open ? dynamic_cast<const ComponentMeasure*>(measure_of(*open)) : nullptr;
    if (measure == nullptr)
        return std::nullopt;
    const auto [a, b] = measure->line();
    const auto [from, to] = measure->span();
    const bool is_reversed = from.x == point.x;
    const Point origin = is_reversed ? to : from;
    if (!is_settled(a) || !is_settled(b) || !is_settled(origin))
        return std::nullopt;
    return Slideway{*open, a, b, origin, measure->component(), is_reversed};
}

std::optional<double> Decomposer::fixed_distance(Point a, Point b) const {
    if (system_.equations().known[a.x] && system_.equations().known[b.x])
        return distance(a.in(system_.q), b.in(system_.q));
    for (const uint32_t group : groups_at_[groups_at_[a.x].size() < groups_at_[b.x].size() ? a.x : b.x]) {
        const Member* from = groups_[group].find(a);
        const Member* to = groups_[group].find(b);
        if (groups_[group].distance && from != nullptr && to != nullptr)
            return distance(from->place, to->place);
    }
    return std::nullopt;
}

void Decomposer::try_row(uint32_t row) {
    const std::optional<OpenTerm> open = open_term(row);
    if (!open)
        return;
    if (const std::optional<Slot> arc = system_.sums[row].terms[open->term].coordinate) {
        form_.steps.emplace_back(RatioStep{*open, *arc});
        form_.settled[*arc] = row_is_met_[row] = true;
        for (const uint32_t other : rows_at_[*arc])
            rows_to_try_.add(other);
    } else if (const auto* direction = dynamic_cast<const DirectionMeasure*>(measure_of(*open))) {
        try_crank(*open, *direction);
    } else if (const auto* component = dynamic_cast<const ComponentMeasure*>(measure_of(*open))) {
        try_slot(*open, *component);
        points_to_try_.add(component->span().a.x);
        points_to_try_.add(component->span().b.x);
    }
}

void Decomposer::try_crank(OpenTerm open, const DirectionMeasure& direction) {
    const std::optional<Lever> lever = lever_along(direction.line().a, direction.line().b);
    if (!lever || !direction.last())
        return;
    form_.cranks.push_back({open, lever->arm, *direction.last()});
    settle(lever->arm.tip, form_.cranks.back());
    states_[lever->group].is_met = row_is_met_[open.row] = true;
}

void Decomposer::try_slot(OpenTerm open, const ComponentMeasure& component) {
    const auto [a, b] = component.line();
    const auto [origin, block] = component.span();
    if (component.component() != Component::across || !is_settled(block))
        return;
    const std::optional<Lever> lever = lever_along(a, b);
    const Member* from = lever ? groups_[lever->group].find(origin) : nullptr;
    if (from == nullptr)
        return;
    const double height = cross(lever->axis, from->place - states_[lever->group].anchor->place);
    settle(lever->arm.tip, Boxed(SlotDyadStep{open, lever->arm, a, b, block, height}));
    states_[lever->group].is_met = row_is_met_[open.row] = true;
}

void Decomposer::try_point(Point point) {
    if (is_settled(point))
        return;
    std::optional<Slideway> slideway;
    for (const uint32_t row : rows_at_[point.x]) {
        const std::optional<Slideway> other = slideway_of(row, point);
        if (!other)
            continue;
        if (!slideway) {
            slideway = other;
        } else if (std::abs(cross(slideway->normal(system_.q), other->normal(system_.q))) > 1e-6) {
            settle(point, Boxed(CrossingStep{*slideway, *other, point}));
            row_is_met_[slideway->offset.row] = row_is_met_[row] = true;
            return;
        }
    }
    std::optional<Tether> first;
    for (const uint32_t group : groups_at_[point.x]) {
        if (!can_swing(group))
            continue;
        const Member& anchor = *states_[group].anchor;
        const Member& own = *groups_[group].find(point);
        if (!groups_[group].can_steer(anchor, own))
            continue;
        const Tether tether{group, anchor.point, distance(anchor.place, own.place)};
        if (slideway) {
            settle(point, Boxed(SliderDyadStep{*slideway, tether.anchor, point, tether.length}));
            states_[group].is_met = row_is_met_[slideway->offset.row] = true;
            return;
        }
        if (!first) {
            first = tether;
        } else if (first->anchor.x != tether.anchor.x) {
            join(*first, tether, point);
            return;
        }
    }
}

/// Two links on a base of fixed length are a triangle, whose shape is worked out once.
void Decomposer::join(Tether first, Tether second, Point point) {
    if (second.length < first.length)
        std::swap(first, second);
    const PinDyadStep dyad(first.anchor, first.length, second.anchor, second.length, point);
    states_[first.group].is_met = states_[second.group].is_met = true;
    if (const double base = fixed_distance(dyad.a, dyad.b).value_or(0); base > 0) {
        const auto [u, w] = dyad.shape(base * base);
        const double side = cross(offset_between(dyad.a, dyad.b, system_.q), offset_between(dyad.a, point, system_.q));
        if (w * dyad.per_area > 1e-3) {
            settle(point, RigidStep{dyad.a, dyad.b, point, Vec2{u, std::copysign(w, side)} / (base * base)});
            return;
        }
    }
    settle(point, dyad);
}

void Decomposer::list_spare_rows() {
    RowChoice& spare = form_.spare;
    for (size_t group = 0; group < groups_.size(); ++group) {
        if (states_[group].is_met)
            continue;
        if (const std::optional<uint32_t> row = groups_[group].distance)
            spare.distances.push_back(*row);
        std::ranges::copy(groups_[group].placements, std::back_inserter(spare.placements));
    }
    for (uint32_t row = 0; row < system_.sums.size(); ++row)
        if (!row_is_met_[row] && (system_.sums[row].active || system_.sums[row].sense != SumRow::Sense::equal))
            spare.sums.push_back(row);
}

void Decomposer::list_sightings() {
    std::vector<const Measure*> given;
    given.reserve(form_.cranks.size());
    for (const CrankStep& crank : form_.cranks)
        given.push_back(measure_of(crank.angle));
    std::ranges::sort(given);
    const auto is_fixed = [&](const Measure::Input& input) { return system_.equations().known[input.slot]; };
    for (const SumRow& row : system_.sums) {
        for (const Term& term : row.terms) {
            if (term.coordinate || !is_settled(*term.measure) ||
                std::ranges::all_of(term.measure->inputs(), is_fixed) ||
                std::ranges::binary_search(given, term.measure.get()))
                continue;
            form_.sightings.push_back({term.measure, norm(term.measure->line_turn(system_.q, system_.q).arm)});
        }
    }
}

} // namespace

ClosedForm decompose(const System& system) {
    return Decomposer(system).finish();
}

} // namespace mw
