#include "model/edit/dimensioning.h"

#include "model/edit/body_shapes.h"
#include "model/scene/queries.h"

#include <numeric>

namespace mw {
namespace {

bool is_multiple(double angle, double of) {
    return std::abs(std::remainder(angle, of)) < 1e-7;
}

/// The same dimension, measured the other way.
NumberRef reversed(NumberRef number) {
    std::reverse(number.joints.begin() + (number.key == dimension_key::offset ? 1 : 0), number.joints.end());
    return number;
}

void add_new_offers(std::vector<OfferedDimension>& offers, const std::vector<OfferedDimension>& more) {
    for (const OfferedDimension& offer : more)
        if (std::ranges::count(offers, offer.number, &OfferedDimension::number) == 0)
            offers.push_back(offer);
}

} // namespace

Dimensioning::Dimensioning(const Scene& scene) : scene_(scene), groups_(scene.objects().size()) {
    std::iota(groups_.begin(), groups_.end(), 0);
    const auto root = [&](size_t i) {
        while (groups_[i] != i)
            i = groups_[i] = groups_[groups_[i]];
        return i;
    };
    const auto join = [&](Id a, Id b) { groups_[root(scene.index_of(a))] = root(scene.index_of(b)); };
    for (const Object& object : scene.objects()) {
        if (const auto* binding = object.as<Binding>())
            bindings_.emplace(binding->number.owner, binding);
        if (const auto* driver = object.as<Driver>(); driver != nullptr && !driver->relative_to)
            drivers_.emplace(driver->target, object.id);
        if (const RailRef rail = rail_of(object)) {
            join(object.id, rail);
            join(object.id, joints_of(object)[0]);
        }
        if (object.has(Trait::extends))
            for (const JointRef end : joints_of(object))
                join(object.id, end);
        const auto* mesh = object.as<GearMesh>();
        if (mesh == nullptr && !object.has(Trait::body | Trait::rail))
            continue;
        for (const JointRef joint :
             mesh != nullptr ? JointSpan{scene[mesh->a].centre, scene[mesh->b].centre} : joints_of(object)) {
            parts_[joint].push_back(&object);
            join(object.id, joint);
        }
    }
    for (size_t i = 0; i < groups_.size(); ++i)
        groups_[i] = root(i);
    for (const Object& object : scene.objects()) {
        if (is_pivot(object.id)) {
            pivots_.emplace_back(object.id);
            pivots_of_group_[group_of(object.id)].emplace_back(object.id);
        }
    }
}

/// The ends of a guide are fixed too, but nothing turns on them.
bool Dimensioning::is_pivot(Id joint) const {
    const auto* found = scene_.get<Joint>(joint);
    if (found == nullptr || !found->fixed)
        return false;
    const auto parts = parts_.find(joint);
    return parts == parts_.end() || (!std::ranges::all_of(parts->second, &Object::is<Guide>) &&
                                     std::ranges::none_of(parts->second, &Object::is<Bone>));
}

JointRef Dimensioning::datum_of(Id object) const {
    const Object& part = scene_.object(object);
    if (part.is<Guide>())
        for (const JointRef end : axis_of(part))
            if (is_pivot(end))
                return end;
    if (const auto own = pivots_of_group_.find(group_of(object));
        own != pivots_of_group_.end() && (part.is<Guide>() || own->second.size() > 1))
        return own->second[0] != object ? own->second[0] : JointRef();
    const Vec2 place = frame_of(scene_, object).origin;
    JointRef nearest;
    for (const JointRef pivot : pivots_)
        if ((part.is<Guide>() || Id(pivot) < object) &&
            (!nearest || distance(place, scene_.position(pivot)) < distance(place, scene_.position(nearest))))
            nearest = pivot;
    return nearest;
}

/// One that follows a formula is offered the way round that it was bound.
void Dimensioning::offer(Offers& offers, NumberRef number, bool is_main) const {
    const auto [first, last] = bindings_.equal_range(number.owner);
    const auto bound = std::find_if(first, last, [&](const auto& entry) {
        return entry.second->number == number || (is_dimension(number) && entry.second->number == reversed(number));
    });
    if (bound != last)
        offers.push_back({bound->second->number, true, bound->second->formula});
    else
        offers.push_back({std::move(number), is_main});
}

void Dimensioning::offer_body(Offers& offers, const Object& body) const {
    const std::vector<JointRef> joints = joints_of(body);
    const bool is_link = body.has(Trait::bar);
    for (JointSpan span : spans_of(scene_, body)) {
        const double size = size_of_span(scene_, span);
        if (span.size() == 3) {
            const bool is_main = span[0] == joints[1] && span[1] == joints[0] && !is_multiple(size, pi) &&
                                 (is_link || joints.size() == 3);
            if (size < -1e-7)
                std::ranges::reverse(span);
            offer(offers, {body.id, dimension_key::corner, span}, is_main);
        } else if (!is_link || span != JointSpan{joints[0], joints[1]}) {
            offer(offers, {body.id, dimension_key::distance, span}, body.is<Plate>() || span[0] == joints[0]);
        } else {
            offer(offers, {body.id, "length"}, true);
        }
    }
    if (joints.size() < 2 || body.has(Trait::wheel))
        return;
    // Textbooks measure a rocker's angle at its pivot, whichever way it was drawn.
    const size_t from = scene_[joints[1]].fixed && !scene_[joints[0]].fixed ? 1 : 0;
    if (const auto driver = drivers_.find(body.id); driver != drivers_.end())
        offer(offers, {driver->second, "position"}, true);
    else
        offer(offers, {body.id, dimension_key::direction, {joints[from], joints[1 - from]}}, false);
    if (is_link) // next to its length, before its pins
        std::rotate(offers.begin() + 1, offers.end() - 1, offers.end());
}

void Dimensioning::offer_pivot(Offers& offers, JointRef pivot, JointRef datum, bool is_main) const {
    const auto own = parts_.find(pivot);
    const auto others = parts_.find(datum);
    const bool is_spanned = // by a part, which then has the distance
        own != parts_.end() && others != parts_.end() && std::ranges::any_of(own->second, [&](const Object* part) {
            return !part->is<Guide>() && std::ranges::count(others->second, part) > 0;
        });
    if (!is_spanned)
        offer(offers, {pivot, dimension_key::distance, {datum, pivot}}, is_main);
    offer(offers, {pivot, dimension_key::direction, {datum, pivot}},
          is_main && !is_multiple(frame_between(scene_, datum, pivot).angle, pi / 2));
}

void Dimensioning::offer_guide(Offers& offers, const Object& guide) const {
    std::array<JointRef, 2> ends = axis_of(guide);
    if (!scene_[ends[0]].fixed || !scene_[ends[1]].fixed)
        return;
    // It points to the right, or else up, so that an offset above it or to its left is positive.
    if (const double angle = frame_of(scene_, guide.id).angle; angle > pi / 2 + 1e-7 || angle < -pi / 2 + 1e-7)
        std::swap(ends[0], ends[1]);
    if (const JointRef datum = datum_of(guide.id); datum && datum != ends[0] && datum != ends[1]) {
        const NumberRef offset{guide.id, dimension_key::offset, {datum, ends[0], ends[1]}};
        offer(offers, offset, std::abs(get_dimension(scene_, offset)) > 1e-6 * scene_.settings.part_size);
    }
    offer(offers, {guide.id, dimension_key::direction, {ends[0], ends[1]}},
          !is_multiple(frame_of(scene_, guide.id).angle, pi / 2));
}

std::vector<OfferedDimension> Dimensioning::own(Id object) const {
    const Object& part = scene_.object(object);
    Offers offers;
    if (part.has(Trait::body) && !is_bone(part))
        offer_body(offers, part);
    else if (part.is<Guide>())
        offer_guide(offers, part);
    else if (const auto* mesh = part.as<GearMesh>();
             mesh != nullptr && scene_[mesh->a].centre != scene_[mesh->b].centre)
        offer(offers, {object, dimension_key::centres, {scene_[mesh->a].centre, scene_[mesh->b].centre}}, true);
    else if (const JointRef datum = is_pivot(object) ? datum_of(object) : JointRef())
        offer_pivot(offers, object, datum, group_of(object) == group_of(datum) || pivots_.size() <= 3);
    // What follows a formula must stay in reach, even where the part would now be measured otherwise.
    Offers bound;
    for (auto [entry, last] = bindings_.equal_range(object); entry != last; ++entry)
        if (const Binding& binding = *entry->second; describe_dimension(scene_, binding.number))
            bound.push_back({binding.number, true, binding.formula});
    add_new_offers(offers, bound);
    return offers;
}

std::vector<OfferedDimension> Dimensioning::about(Id object) const {
    const Object& part = scene_.object(object);
    Offers offers = own(object);
    if (part.has(Trait::bar)) // its pins are measured from its second end only when they are selected
        std::erase_if(offers, [&](const OfferedDimension& it) {
            const JointSpan& joints = it.number.joints;
            return !it.is_main && it.number.key != dimension_key::direction &&
                   joints[joints.size() - 2] == axis_of(part)[1];
        });
    if (const RailRef rail = rail_of(part); rail && scene_.object(rail).is<Guide>())
        add_new_offers(offers, own(rail));
    if (offers.empty() && is_pivot(object))
        for (const JointRef pivot : pivots_)
            if (offers.size() < 8 && datum_of(pivot) == object)
                add_new_offers(offers, own(pivot));
    const auto parts = parts_.find(part.has(Trait::wheel) ? Id(wheel_of(part)->centre) : object);
    for (const Object* other : parts != parts_.end() ? parts->second : std::vector<const Object*>()) {
        if (const auto* mesh = other->as<GearMesh>()) {
            if (part.is<Joint>() || mesh->a == object || mesh->b == object)
                add_new_offers(offers, own(other->id));
            continue;
        }
        const std::vector<JointRef> joints = joints_of(*other);
        const auto place = std::ranges::find(joints, JointRef(object)) - joints.begin();
        if (!part.is<Joint>() || place < (other->has(Trait::wheel) ? 1 : 2))
            continue;
        Offers placing = own(other->id);
        std::erase_if(placing, [&](const OfferedDimension& it) {
            const JointSpan& span = it.number.joints;
            return span.empty() || (span.front() != object && span.back() != object);
        });
        add_new_offers(offers, placing);
    }
    return offers;
}

std::vector<OfferedDimension> Dimensioning::about(std::span<const Id> selection) const {
    Offers offers;
    if (selection.size() == 2 && is_pivot(selection[0]) && is_pivot(selection[1])) {
        const auto [first, second] = std::minmax(selection[0], selection[1]);
        offer_pivot(offers, second, first, true);
        return offers;
    }
    for (const Id object : selection)
        if (scene_.find(object) != nullptr)
            add_new_offers(offers, about(object));
    return offers;
}

} // namespace mw
