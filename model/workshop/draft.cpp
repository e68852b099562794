#include "model/workshop/draft.h"

#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

Id fastened_root(const Scene& scene, Id part) {
    std::set<Id> chain;
    while (chain.insert(part).second) {
        const Object& object = scene.object(part);
        const Property<Object>* fastening = find_property(object, "fastened-to");
        const Id next = fastening != nullptr ? std::get<Id>(fastening->get(object)) : Id();
        if (!next)
            return part;
        part = next;
    }
    return *chain.begin();
}

bool is_held_by_ground(const Scene& scene, const Object& object) {
    if (!object.has(Trait::body))
        return false;
    const std::optional<Wheel> wheel = wheel_of(object);
    const auto pivots = std::ranges::count_if(joints_of(object), [&](JointRef joint) { return scene[joint].fixed; });
    return pivots >= 2 || (wheel && wheel->held && pivots == 1);
}

/// A joint that only one piece is on needs no pin. Its hole stays, for a pen.
void drop_idle_pins(Draft& draft) {
    std::erase_if(draft.pins, [&](const PinDraft& pin) {
        if (pin.retains || pin.tail != PinDraft::Tail::none || pin.members().size() > 1)
            return false;
        for (const size_t blank : pin.holed)
            draft.blanks[blank].holes.push_back({pin.at, draft.hardware.running_hole()});
        return true;
    });
}

/// They are free to move, and nothing moves them.
void note_idle_parts(Draft& draft) {
    std::vector<std::string> idle;
    for (const Object& object : draft.scene.objects()) {
        if (!object.has(Trait::body | Trait::slides) || !draft.body_of(object.id))
            continue;
        const Vec2 origin = kit_frame(draft.scene, {object.id}).origin;
        if (std::ranges::all_of(*draft.motion.track({object.id}), [&](const Placing& placing) {
                return distance(placing(origin), origin) < 1e-3 && distance(placing.axis, {1, 0}) < 1e-5;
            }))
            idle.push_back(object.name);
    }
    if (!idle.empty())
        draft.warning = tr("Nothing moves {0}. Parts on one axle turn together only if one is fastened to the other.",
                           listed(idle));
}

} // namespace

void Blank::grow(const Region& more, double radius) {
    Region whole = area + more;
    if (!area.empty() && whole.islands().size() > area.islands().size()) {
        const Vec2 near = more.nearest_on_edge(area.nearest_on_edge(more.bounds().centre()));
        whole = whole + Region::along({more.contains(more.bounds().centre()) ? more.bounds().centre() : near,
                                       area.nearest_on_edge(near)},
                                      radius);
    }
    area = whole - cuts;
}

void Blank::cut(const Region& opening) {
    cuts = cuts + opening;
    area = area - opening;
}

std::vector<size_t> PinDraft::members() const {
    std::vector<size_t> all = holed;
    all.insert(all.end(), loose.begin(), loose.end());
    return all;
}

Draft::Draft(const MotionRecord& record, const Scene& wishes, Remedies allowed)
    : motion(record), scene(record.start()), hardware(wishes.settings.kit), remedies(std::move(allowed)), names(scene) {
    for (const Object& object : wishes.objects())
        if (const auto* cutout = object.as<Cutout>())
            cutouts_.try_emplace(cutout->target, *cutout);
    blanks.push_back({.name = names.claim(tr("Base")), .kind = "base", .colour = rgb(0xe3cfa8), .layer = 0});
}

const Cutout* Draft::cutout_on(Id part) const {
    const auto found = cutouts_.find(part);
    return found != cutouts_.end() ? &found->second : nullptr;
}

Id Draft::body_of(Id part) const {
    const Id root = fastened_root(scene, part);
    const bool is_ground = std::ranges::any_of(scene.objects(), [&](const Object& object) {
        return is_held_by_ground(scene, object) && fastened_root(scene, object.id) == root;
    });
    return is_ground ? Id() : root;
}

bool Draft::is_used(JointRef joint) const {
    return scene[joint].fixed || static_cast<const Surroundings&>(scene).count_users(joint) > 1;
}

size_t Draft::add(const Object& object, Region area, const std::string& name) {
    const bool is_main = name.empty() && mains_.try_emplace(object.id, blanks.size()).second;
    const Cutout* wish = is_main ? cutout_on(object.id) : nullptr;
    blanks.push_back({.name = is_main ? object.name : names.claim(name),
                      .kind = kind_of(object.part).identity.key,
                      .part = object.id,
                      .is_main = is_main,
                      .mover = {object.id},
                      .body = body_of(object.id),
                      .colour = colour_of(object),
                      .area = std::move(area),
                      .layer = wish != nullptr && wish->layer > 0 ? std::optional(wish->layer) : std::nullopt});
    return blanks.size() - 1;
}

PinDraft& Draft::pin_at(JointRef joint) {
    const auto known = std::ranges::find(pins, joint, &PinDraft::joint);
    if (known != pins.end())
        return *known;
    return pins.emplace_back(
        PinDraft{names.claim(tr("Pin {0}", scene.object(joint).name)), place(joint), {joint}, joint});
}

void Draft::seat(JointRef joint, size_t blank) {
    if (std::vector<size_t>& holed = pin_at(joint).holed; std::ranges::count(holed, blank) == 0)
        holed.push_back(blank);
}

std::string Draft::key_name(const std::string& owner, bool is_post) const {
    for (int number = 1;; ++number)
        if (std::string name = is_post ? tr("Post {0} of {1}", number, owner) : tr("Key {0} of {1}", number, owner);
            std::ranges::count(pins, name, &PinDraft::name) == 0)
            return name;
}

PinDraft& Draft::add_pin(const std::string& name, Vec2 at, std::vector<size_t> holed) {
    const bool retains =
        std::ranges::any_of(holed, [&](size_t blank) { return blanks[blank].growth == Blank::Growth::along_rail; });
    return pins.emplace_back(PinDraft{.name = names.claim(name),
                                      .at = at,
                                      .mover = blanks[holed[0]].mover,
                                      .holed = std::move(holed),
                                      .retains = retains});
}

Draft make_draft(const MotionRecord& motion, const Scene& wishes, const Remedies& remedies) {
    Draft draft(motion, wishes, remedies);
    draft_bodies(draft);
    draft_riders(draft);
    draft_pin_slots(draft);
    fasten_loose_ends(draft, true); // which may lengthen the blocks, and so their slots
    draft_rails(draft);
    draft_pivots(draft);
    draft_drives(draft);
    fasten_loose_ends(draft, false);
    drop_idle_pins(draft);
    if (!draft.bent.empty())
        draft.notes.push_back(tr("These are bent, to pass a pivot: {0}.", listed(draft.bent)));
    note_idle_parts(draft);
    return draft;
}

} // namespace mw
