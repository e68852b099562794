// Slots: those that pins run in, and those of the guides and links that blocks slide along.
#include "model/geometry/polygons.h"
#include "model/geometry/slot_line.h"
#include "model/geometry/thinning.h"
#include "model/scene/queries.h"
#include "model/workshop/outlines.h"

namespace mw {
namespace {

/// Beyond where a block goes.
constexpr double end_play = 1;

/// Where a point that goes with `mover` passes, as seen from `base` where that is at the start.
std::vector<Vec2> way_on(const MotionRecord& motion, Vec2 point, const Mover& mover, const Mover& base) {
    const auto own = motion.track(mover);
    const auto other = motion.track(base);
    std::vector<Vec2> way;
    for (size_t i = 0; i < std::max(own->size(), other->size()); ++i)
        way.push_back((*other)[std::min(i, other->size() - 1)].undo((*own)[std::min(i, own->size() - 1)](point)));
    return way;
}

/// The least and greatest x of the points in the frame.
Range reach_along(const Frame& frame, const std::vector<Vec2>& points) {
    Range reach{infinity, -infinity};
    for (const Vec2 point : points)
        reach = {std::min(reach.low, frame.to_local(point).x), std::max(reach.high, frame.to_local(point).x)};
    return reach;
}

Region slot_for(const Draft& draft, const Blank& block, const Mover& rail) {
    const Range own = reach_along(block.rail, block.area.corners());
    const Range travel = reach_along(block.rail, way_on(draft.motion, block.rail.origin, block.mover, rail));
    const double half = draft.hardware.block_half() + draft.hardware.clearance / 2 + 0.01;
    return Region::of({{own.low + travel.low - end_play, -half}, {own.high + travel.high + end_play, half}})
        .placed(block.rail);
}

bool takes_opening(const Draft& draft, size_t host, const Region& opening, const Region& metal) {
    const Blank& blank = draft.blanks[host];
    if (blank.growth != Blank::Growth::free && !(opening.grown(Hardware::thinnest_wall) - blank.area).empty())
        return false;
    if (!(opening & blank.cuts).empty() ||
        (blank.area + metal - opening).islands().size() > (blank.area + metal).islands().size())
        return false;
    return std::ranges::none_of(draft.pins, [&](const PinDraft& pin) {
        return std::ranges::count(pin.holed, host) > 0 &&
               -opening.depth_at(pin.at) < draft.hardware.running_hole() / 2 + Hardware::thinnest_wall;
    });
}

/// Nothing for the ground, and the guide itself if no body carries it.
Id carrier_of_guide(const Draft& draft, const Object& object, const Guide& guide) {
    if (draft.scene[guide.a].fixed && draft.scene[guide.b].fixed)
        return {};
    for (const Object& other : draft.scene.objects())
        if (const std::vector<JointRef> joints = other.has(Trait::body) ? joints_of(other) : std::vector<JointRef>();
            std::ranges::count(joints, guide.a) > 0 && std::ranges::count(joints, guide.b) > 0)
            return other.id;
    return object.id;
}

/// It turns about its first joint, and has a slot for its second.
size_t add_free_guide(Draft& draft, const Object& object, const Guide& guide, const Region& opening,
                      const Region& metal) {
    const Frame frame = kit_frame(draft.scene, {object.id});
    const Range far = reach_along(frame, way_on(draft.motion, draft.place(guide.b), {guide.b}, {object.id}));
    const std::vector<Vec2> ends{frame.to_world({far.low, 0}), frame.to_world({far.high, 0})};
    const size_t blank =
        draft.add(object, Region::along({frame.origin, ends[1]}, draft.hardware.boss_radius()) + metal);
    draft.blanks[blank].cut(opening + Region::along(ends, draft.hardware.running_hole() / 2 + 0.01));
    seat_in_room(draft, guide.a, blank);
    draft.pin_at(guide.b).loose.push_back(blank);
    return blank;
}

} // namespace

std::vector<size_t> add_opening(Draft& draft, const Object& owner, Id host, const Region& opening,
                                const Region& metal) {
    const size_t anchor = host ? draft.main_of(host) : Draft::base;
    if (host && takes_opening(draft, anchor, opening, metal)) {
        if (draft.blanks[anchor].growth == Blank::Growth::free)
            draft.blanks[anchor].grow(metal, draft.hardware.boss_radius());
        draft.blanks[anchor].cut(opening);
        return {anchor};
    }
    std::vector<size_t> made;
    std::vector<Region> islands = (metal - opening).islands();
    std::ranges::reverse(islands);
    for (Region& island : islands) {
        const bool is_first = !draft.has_blank(owner.id);
        const size_t index = draft.add(owner, std::move(island), is_first ? "" : tr("{0}, slot", owner.name));
        Blank& blank = draft.blanks[index];
        blank.kind = owner.is<Guide>() ? "guide" : "slot";
        blank.cuts = opening;
        blank.mover = draft.blanks[anchor].mover;
        blank.body = draft.blanks[anchor].body;
        if (host)
            blank.colour = draft.blanks[anchor].colour;
        if (!made.empty()) {
            blank.growth = Blank::Growth::none;
            draft.touch(made[0], index);
        }
        made.push_back(index);
        draft.loose_ends.emplace_back(index, anchor);
    }
    return made;
}

void draft_pin_slots(Draft& draft) {
    for (const Object& object : draft.scene.objects()) {
        const auto* slot = object.as<PinSlot>();
        if (slot == nullptr)
            continue;
        const Id host = draft.scene.object(slot->target).is<Joint>() ? Id() : Id(slot->target);
        const Frame frame = Frame{{}, 0, millimetres_a_metre} * frame_of(draft.scene, slot->target);
        std::vector<Vec2> line = placed(polyline_of(slot_line(*slot)), frame);
        if (slot->is_loop())
            line.push_back(line.front());
        const double half = draft.hardware.running_hole() / 2 + 0.03;
        Region opening = Region::along(line, half);
        if (!slot->has_ends && !slot->is_loop())
            opening = opening +
                      Region::along(thinned(way_on(draft.motion, draft.place(slot->pin), {slot->pin}, {host}), 0.01),
                                    half + 0.2);
        Region metal = opening.grown(draft.hardware.wall() + 1.5);
        if (slot->is_loop())
            metal = Region({metal.largest_loop()});
        for (const size_t blank : add_opening(draft, object, host, opening, metal))
            draft.pin_at(slot->pin).loose.push_back(blank);
    }
}

void draft_rails(Draft& draft) {
    const Surroundings& parts = draft.scene;
    for (const Object& rail : draft.scene.objects()) {
        std::vector<size_t> blocks;
        Region opening;
        for (size_t i = 0; rail.has(Trait::rail) && i < draft.blanks.size(); ++i) {
            if (draft.blanks[i].growth == Blank::Growth::along_rail &&
                parts.rail_of(draft.blanks[i].part).value == rail.id.value) {
                blocks.push_back(i);
                opening = opening + slot_for(draft, draft.blanks[i], {rail.id});
            }
        }
        if (blocks.empty())
            continue;
        const Region metal = Region::around(opening.corners(), draft.hardware.wall() + 2);
        const auto* guide = rail.as<Guide>();
        const Id host = guide != nullptr ? carrier_of_guide(draft, rail, *guide) : rail.id;
        const std::vector<size_t> walls = guide != nullptr && host == rail.id
                                              ? std::vector{add_free_guide(draft, rail, *guide, opening, metal)}
                                              : add_opening(draft, rail, host, opening, metal);
        for (const size_t block : blocks)
            for (const size_t wall : walls)
                draft.touch(block, wall);
    }
}

} // namespace mw
