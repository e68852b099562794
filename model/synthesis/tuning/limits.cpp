#include "model/synthesis/tuning/limits.h"

#include "model/scene/queries.h"

namespace mw {
namespace {

/// The sine of its transmission angle at each step. Its sign tells the branch.
Vector sines_of(const DyadLines& dyad, const Tracks& tracks) {
    const std::vector<Vec2>&a = tracks.at(dyad.a), &b = tracks.at(dyad.b);
    const std::vector<Vec2>&c = tracks.at(dyad.c), &d = tracks.at(dyad.d);
    Vector sines(a.size());
    for (size_t i = 0; i < sines.size(); ++i)
        sines[i] = cross(unit(b[i] - a[i]), dyad.slides ? perp(unit(d[i] - c[i])) : unit(d[i] - c[i]));
    return sines;
}

/// Takes each dip down to its foot, which is between two steps. A sine's dip is sharp, but its square's is a parabola.
Vector deepened(const Vector& sines) {
    Vector deeper = sines;
    const auto square = [&](size_t i) { return sines[i] * sines[i]; };
    const size_t last = sines.size() - 1;
    const bool repeats = std::abs(sines[0] - sines[last]) < 1e-9;
    for (size_t i = repeats ? 0 : 1; i < last; ++i) {
        const double before = square(i > 0 ? i - 1 : last - 1) - square(i);
        const double after = square(i + 1) - square(i);
        if (sines[i] > 0 && std::min(before, after) >= 0 && before + after > 0)
            deeper[i] = std::sqrt(std::max(0.0, square(i) - std::pow(before - after, 2) / (8 * (before + after))));
    }
    return deeper;
}

/// Those whose angle changes, each ordered so that its sine starts out positive.
std::vector<DyadLines> flexing_dyads(const Anatomy& anatomy, const Tracks& tracks) {
    std::vector<DyadLines> dyads;
    for (DyadLines dyad : anatomy.dyads) {
        const Vector sines = sines_of(dyad, tracks);
        if (sines[0] < 0)
            std::swap(dyad.a, dyad.b);
        if (std::ranges::max(sines) - std::ranges::min(sines) > 1e-8)
            dyads.push_back(dyad);
    }
    return dyads;
}

double least_sine_of(const DyadLines& dyad, const Tracks& tracks) {
    return std::ranges::min(deepened(sines_of(dyad, tracks)));
}

std::vector<JointRef> pivots_of(const Scene& rig, const Anatomy& anatomy) {
    std::vector<JointRef> pivots = all_of_kind<Joint>(rig, anatomy.working);
    std::erase_if(pivots, [&](JointRef joint) { return !rig[joint].fixed; });
    return pivots;
}

/// Between every two joints of each body that moves the pen, and of the ground, which is no part.
std::vector<Dimension> spans_of(const Scene& rig, const Anatomy& anatomy) {
    std::vector<Dimension> spans;
    const auto add_all = [&](Id part, std::span<const JointRef> joints) {
        for (size_t i = 0; i < joints.size(); ++i)
            for (const JointRef earlier : joints.first(i))
                spans.push_back(Dimension::length(part, earlier, joints[i]));
    };
    std::vector<JointRef> ground = pivots_of(rig, anatomy);
    std::set<Id> used;
    for (const Id id : anatomy.working) {
        const Object& part = rig.object(id);
        const std::vector<JointRef> joints = joints_of(part);
        if (part.has(Trait::body))
            add_all(id, joints);
        if (part.has(Trait::body | Trait::slides))
            used.insert(joints.begin(), joints.end());
    }
    std::erase_if(ground, [&](Id pivot) { return !used.contains(pivot); }); // the ends of a guide
    add_all({}, ground);
    return spans;
}

double longest_of(const Scene& rig, std::span<const Dimension> spans) {
    double longest = 0;
    for (const Dimension& span : spans)
        longest = std::max(longest, size_of(rig, span));
    return longest;
}

/// The least and the most of its rail's length that a slider is along it.
Range range_on_rail(const Tracks& tracks, JointRef block, std::array<JointRef, 2> ends) {
    const std::vector<Vec2>&a = tracks.at(ends[0]), &b = tracks.at(ends[1]), &p = tracks.at(block);
    Range range{infinity, -infinity};
    for (size_t i = 0; i < p.size(); ++i) {
        const double share = dot(p[i] - a[i], b[i] - a[i]) / dot(b[i] - a[i], b[i] - a[i]);
        range = {std::min(range.low, share), std::max(range.high, share)};
    }
    return range;
}

} // namespace

Standing standing_of(const Scene& rig, const Tracks& tracks, const Anatomy& anatomy) {
    Standing standing{.longest_link = longest_of(rig, spans_of(rig, anatomy))};
    for (const JointRef pivot : pivots_of(rig, anatomy))
        standing.pivots.add(rig.position(pivot));
    for (const DyadLines& dyad : flexing_dyads(anatomy, tracks))
        standing.least_transmission = std::min(standing.least_transmission.value_or(pi),
                                               std::asin(std::clamp(least_sine_of(dyad, tracks), 0.0, 1.0)));
    return standing;
}

Limits::Limits(const Scene& rig, const Tracks& tracks, const Anatomy& anatomy, const Locks& locks, const Wishes& wishes)
    : spans_(spans_of(rig, anatomy)), dyads_(flexing_dyads(anatomy, tracks)),
      least_sine_(std::sin(std::max(wishes.least_transmission, radians(0.5)))) {
    // One that goes through its flat pose is a parallelogram or the like, and has no one branch.
    std::erase_if(dyads_, [&](const DyadLines& dyad) { return least_sine_of(dyad, tracks) < std::sin(radians(0.5)); });
    add_rules(rig, tracks, anatomy);

    const auto is_locked = [&](const Dimension& dimension) { return locks.dimensions.contains(dimension); };
    const auto stays = [&](Id joint) { return is_locked(Dimension::pivot(joint)); };
    for (const JointRef pivot : pivots_of(rig, anatomy))
        if (wishes.pivots_within && !stays(pivot))
            add_region(*wishes.pivots_within, pivot, extent_of(rig));
    for (const Dimension& span : spans_)
        if (wishes.longest_link && !is_locked(span) && !(stays(span.a) && stays(span.b)))
            excesses_.emplace_back([span, longest = *wishes.longest_link](const Scene& now, const Tracks&) {
                return size_of(now, span) / longest - 1;
            });
}

void Limits::add_region(const Box& region, JointRef pivot, double size) {
    size = std::min({size, 10 * region.size().x, 10 * region.size().y}) + 1e-6 * size;
    for (const double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        excesses_.emplace_back(
            [=](const Scene& rig, const Tracks&) { return (region.low.*axis - rig.position(pivot).*axis) / size; });
        excesses_.emplace_back(
            [=](const Scene& rig, const Tracks&) { return (rig.position(pivot).*axis - region.high.*axis) / size; });
    }
}

void Limits::add_rule(const Excess& excess, const Scene& rig, const Tracks& tracks) {
    const double allowed = std::max(0.0, excess(rig, tracks) + 2 * margin);
    excesses_.emplace_back([=](const Scene& now, const Tracks& places) { return excess(now, places) - allowed; });
}

/// No two joints of a body run together, sliders stay on their rails, and pins on their gears.
void Limits::add_rules(const Scene& rig, const Tracks& tracks, const Anatomy& anatomy) {
    for (const Dimension& span : spans_) {
        const Dimension longest = std::ranges::max(spans_, {}, [&](const Dimension& it) { return size_of(rig, it); });
        const double least = std::min(0.05, 0.5 * size_of(rig, span) / size_of(rig, longest));
        add_rule([=](const Scene& now, const Tracks&) { return least - size_of(now, span) / size_of(now, longest); },
                 rig, tracks);
    }
    for (const Ref<Slider> slider : all_of_kind<Slider>(rig, anatomy.driven)) {
        const auto range = [block = rig[slider].joint, ends = axis_of(rig.object(rig[slider].guide))](
                               const Tracks& places) { return range_on_rail(places, block, ends); };
        add_rule([=](const Scene&, const Tracks& places) { return -range(places).low; }, rig, tracks);
        add_rule([=](const Scene&, const Tracks& places) { return range(places).high - 1; }, rig, tracks);
    }
    for (const Ref<Gear> id : all_of_kind<Gear>(rig, anatomy.working))
        for (const JointRef pin : rig[id].pins)
            add_rule(
                [=](const Scene& now, const Tracks&) {
                    const Gear& gear = now[id];
                    const double out = distance(now.position(gear.centre), now.position(pin)) / gear.radius;
                    return gear.internal ? 1 - out : out - 0.85;
                },
                rig, tracks);
}

Vector Limits::excesses(const Scene& rig, const Tracks& tracks) const {
    Vector values;
    for (const Excess& excess : excesses_)
        values.push_back(excess(rig, tracks));
    for (const DyadLines& dyad : dyads_)
        for (const double sine : deepened(sines_of(dyad, tracks)))
            values.push_back(least_sine_ - sine);
    return values;
}

Vector Limits::lengths(const Scene& rig) const {
    Vector lengths;
    for (const Dimension& span : spans_)
        lengths.push_back(size_of(rig, span));
    return lengths;
}

bool Limits::keeps_branch(const Tracks& tracks) const {
    return std::ranges::all_of(dyads_, [&](const DyadLines& dyad) { return least_sine_of(dyad, tracks) > 0; });
}

} // namespace mw
