#include "model/edit/structure.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/copies.h"
#include "model/edit/formula_names.h"
#include "model/edit/locks.h"
#include "model/edit/pictures.h"
#include "model/edit/reshaping.h"
#include "model/edit/rest_pose.h"
#include "model/edit/skins.h"
#include "model/scene/layers.h"
#include "model/scene/names.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/scene/remarks.h"
#include "model/scene/transform.h"

#include <unordered_set>

namespace mw {
namespace {

using IdSet = std::unordered_set<Id>;

bool has_joint(const Object& object, Id joint) {
    return std::ranges::count(joints_of(object), joint, [](JointRef ref) { return Id(ref); }) > 0;
}

/// The body that a wheel is fastened to, if any.
Id fastening_of(const Object& object) {
    const Property<Object>* property = object.has(Trait::wheel) ? find_property(object, "fastened-to") : nullptr;
    return property != nullptr ? std::get<Id>(property->get(object)) : Id();
}

/// What is left of one of its lists would be too short.
bool runs_short(const Object& object, const IdSet& doomed) {
    return std::ranges::any_of(kind_of(object.part).properties, [&](const Property<Object>& property) {
        const auto survivor = [&](Id id) { return doomed.contains(id) ? Id{} : id; };
        return property.fewest > 0 && is_too_short(property, remapped(property, property.get(object), survivor));
    });
}

bool is_doomed(const Object& object, const IdSet& doomed) {
    bool result = false;
    for_each_reference(object, [&](const PropertyInfo& property, Id id) {
        result = result || (property.dependence != Dependence::loose && !property.in_list && doomed.contains(id));
    });
    return result || doomed.contains(group_of(object)) || runs_short(object, doomed);
}

/// Adds the objects that `belongs` accepts, until there are no more.
void grow(const Scene& scene, IdSet& set, const std::function<bool(const Object&)>& belongs) {
    for (size_t before = 0; before != set.size();) {
        before = set.size();
        for (const Object& object : scene.objects())
            if (!set.contains(object.id) && belongs(object))
                set.insert(object.id);
    }
}

/// Adds the groups that would be left with no picture.
void add_emptied_groups(const Scene& scene, IdSet& doomed) {
    IdSet emptied;
    IdSet kept;
    for (const Object& object : scene.objects())
        if (object.is<Picture>())
            for (Ref<LayerGroup> outer = group_of(object); outer; outer = scene[outer].group)
                (doomed.contains(object.id) ? emptied : kept).insert(outer);
    std::erase_if(emptied, [&](Id group) { return kept.contains(group); });
    doomed.merge(emptied);
}

/// A cut whose slice is gone still keeps its hole open, for as long as any picture of its original is left.
void add_spent_cuts(const Scene& scene, IdSet& doomed) {
    const auto is_left = [&](Id picture) { return picture && !doomed.contains(picture); };
    for (const Object& object : scene.objects()) {
        const auto keeps_it = [&](const Object& other) {
            const auto* cut = other.as<Cut>();
            return cut != nullptr && cut->original == object.as<Cut>()->original &&
                   (is_left(cut->source) || is_left(cut->slice));
        };
        if (object.is<Cut>() && std::ranges::none_of(scene.objects(), keeps_it))
            doomed.insert(object.id);
    }
}

/// The parts that a split pulls apart. Those that slide or only touch stay with the joint.
std::vector<Id> bodies_on(const Scene& scene, JointRef joint) {
    std::vector<Id> parts = parts_on(scene, joint);
    std::erase_if(parts, [&](Id id) {
        return scene.object(id).has(Trait::slides) || scene.object(id).is<Tappet, PinSlot, Pawl>();
    });
    return parts;
}

/// The named values that the fragment's parts use and the scene has already, with the bindings that define them.
std::unordered_map<Id, Id> shared_values(const Scene& scene, const Scene& fragment) {
    std::unordered_map<Id, Id> shared;
    if (std::ranges::all_of(fragment.objects(), &Object::is<NamedValue, Binding>))
        return shared;
    for (const Object& object : fragment.objects()) {
        const auto* named = object.as<NamedValue>();
        const Object* twin = named != nullptr ? scene.find_named(object.name) : nullptr;
        if (twin != nullptr && twin->is<NamedValue>() && twin->as<NamedValue>()->quantity == named->quantity &&
            twin->as<NamedValue>()->value == named->value)
            shared[object.id] = twin->id;
    }
    for (const Object& object : fragment.objects())
        if (const auto* binding = object.as<Binding>(); binding != nullptr && shared.contains(binding->number.owner))
            shared[object.id] = shared[binding->number.owner];
    return shared;
}

} // namespace

void remove_objects(Scene& scene, std::span<const Id> ids) {
    IdSet doomed(ids.begin(), ids.end());
    const auto add_dependants = [&] {
        grow(scene, doomed, [&](const Object& object) { return is_doomed(object, doomed); });
    };
    add_dependants();
    // A pivot that the user placed outlives its links; one that came with a gear or guide goes with it.
    IdSet orphans;
    for (const Object& object : scene.objects())
        if (doomed.contains(object.id))
            for (const JointRef joint : joints_of(object))
                if (!scene.object(joint).locked && (!scene[joint].fixed || object.has(Trait::owns_pivots)))
                    orphans.insert(joint);
    for (const Object& object : scene.objects())
        if (!doomed.contains(object.id) && !object.is<Joint>())
            for (const JointRef joint : joints_of(object))
                orphans.erase(joint);
    for (const Object& object : scene.objects()) // they use joints that do not place them
        if (!doomed.contains(object.id) && object.is<Belt, PinSlot>())
            for_each_reference(object, [&](const PropertyInfo&, Id id) { orphans.erase(id); });
    doomed.merge(orphans);
    add_emptied_groups(scene, doomed);
    add_spent_cuts(scene, doomed);
    add_dependants();

    check_unread(scene, [&](Id id) { return doomed.contains(id); });
    share_out_weights(scene, [&](Id id) { return doomed.contains(id); });
    rest_for_removal(scene, [&](Id id) { return doomed.contains(id); });
    const Scene before = scene;
    scene.erase_if([&](const Object& object) { return doomed.contains(object.id); });
    remap_references(scene, [&](Id id) { return doomed.contains(id) ? Id{} : id; });
    follow_names(scene, before, scene);
    adopt_stranded(before, scene);
    keep_spots_in_place(before, scene);
    keep_pictures_in_place(before, scene);
    keep_rests(before, scene);
}

std::vector<Id> parts_on(const Scene& scene, JointRef joint) {
    std::vector<Id> parts;
    for (const Object& object : scene.objects())
        if (!object.is<Joint>() && has_joint(object, joint))
            parts.push_back(object.id);
    return parts;
}

bool share_a_part(const Scene& scene, JointRef a, JointRef b) {
    return std::ranges::any_of(parts_on(scene, a), [&](Id part) { return has_joint(scene.object(part), b); });
}

bool are_joined(const Scene& scene, Id a, Id b) {
    const auto ties = [&](Id first, Id second) { return std::minmax(first, second) == std::minmax(a, b); };
    return std::ranges::any_of(joints_of(scene.object(a)),
                               [&](Id joint) { return has_joint(scene.object(b), joint); }) ||
           std::ranges::any_of(scene.objects(), [&](const Object& object) {
               return (object.is<GearMesh>() && ties(object.as<GearMesh>()->a, object.as<GearMesh>()->b)) ||
                      ties(object.id, fastening_of(object));
           });
}

void pin_to(Scene& scene, Id body, JointRef joint) {
    Object& carrier = scene.object(body);
    scene.object(joint).layer = std::max(scene.object(joint).layer, carrier.layer);
    kind_of(carrier.part).add_pin(carrier, joint);
}

JointRef add_pin(Scene& scene, Id part, Vec2 at) {
    if (!scene.object(part).has(Trait::body)) {
        const auto [a, b] = axis_of(scene.object(part));
        const JointRef joint = scene.add(Joint{nearest_on_line(at, scene.position(a), scene.position(b))});
        scene.add(Slider{.joint = joint, .guide = part});
        return joint;
    }
    const JointRef joint = scene.add(Joint{at});
    pin_to(scene, part, joint);
    return joint;
}

void merge_joints(Scene& scene, JointRef gone, JointRef kept) {
    if (gone == kept || share_a_part(scene, gone, kept))
        throw Error(tr("Two joints of one part cannot be merged."));
    reshape(scene, {{gone, scene.position(kept)}});
    const Scene before = scene;
    scene[kept].fixed |= scene[gone].fixed;
    scene[kept].traced |= scene[gone].traced;
    scene[kept].mass += scene[gone].mass;
    scene.erase_if([&](const Object& object) { return object.id == gone; });
    remap_references(scene, [&](Id id) { return id == gone ? Id(kept) : id; });
    follow_names(scene, before, scene, [&](Id id) { return id == gone ? Id(kept) : id; });
    keep_bends(before, scene);
    settle(scene);
}

bool can_split(const Scene& scene, JointRef joint) {
    return bodies_on(scene, joint).size() > 1;
}

std::vector<Id> split_joint(Scene& scene, JointRef joint) {
    require_unlocked(scene.object(joint));
    std::vector<Id> copies;
    const std::vector<Id> parts = bodies_on(scene, joint);
    for (size_t i = 1; i < parts.size(); ++i) {
        Joint copy = scene[joint];
        copy.traced = false;
        copy.mass = 0;
        copies.push_back(scene.add(copy));
        for (Object& object : scene.objects()) // the part, and the formulas of its dimensions
            if (object.id == parts[i] || (object.is<Binding>() && object.as<Binding>()->number.owner == parts[i]))
                remap_references(object, [&](Id id) { return id == joint ? copies.back() : id; });
    }
    // A mesh of two gears on one joint was a ratio alone, which has no meaning once they part.
    scene.erase_if([&](const Object& object) {
        const auto* mesh = object.as<GearMesh>();
        return mesh != nullptr && std::ranges::count(parts, Id(mesh->a)) > 0 &&
               std::ranges::count(parts, Id(mesh->b)) > 0;
    });
    remap_references(scene, [&](Id id) { return scene.find(id) != nullptr ? id : Id{}; });
    return copies;
}

Scene extract(const Scene& scene, std::span<const Id> ids) {
    IdSet wanted(ids.begin(), ids.end());
    for (std::vector<Id> waiting(ids.begin(), ids.end()); !waiting.empty();) {
        const Object& object = scene.object(waiting.back());
        waiting.pop_back();
        for_each_reference(object, [&](const PropertyInfo& property, Id id) {
            const bool needed = property.dependence == Dependence::required ||
                                (property.type == ValueType::references && !object.has(Trait::aim));
            if (needed && wanted.insert(id).second)
                waiting.push_back(id);
        });
    }
    const auto goes_along = [&](const Object& object) {
        bool any = false;
        bool all = true;
        for_each_reference(object, [&](const PropertyInfo& property, Id id) {
            any = any || wanted.contains(id);
            all = all && (wanted.contains(id) || property.dependence == Dependence::loose);
        });
        return (any && all && object.has(Trait::accessory | Trait::attached)) ||
               (object.is<Clip>() && wanted.contains(object.as<Clip>()->parameter));
    };
    for (size_t count = 0; count != wanted.size();) { // named values come along, and then their own bindings
        grow(scene, wanted, goes_along);
        count = wanted.size();
        for (const Id id : IdSet(wanted))
            for (const std::string& formula : formulas_of(scene.object(id)))
                for (const Id named : objects_named_in(scene, formula))
                    if (scene.object(named).is<NamedValue>())
                        wanted.insert(named);
    }

    Scene fragment = scene;
    fragment.script.clear();
    fragment.erase_if([&](const Object& object) { return !wanted.contains(object.id); });
    remap_references(fragment, [&](Id id) { return wanted.contains(id) ? id : Id{}; });
    // A formula for a joint's place would pull its copy back to there.
    fragment.erase_if([&](const Object& object) {
        const auto* binding = object.as<Binding>();
        return binding != nullptr && scene.get<Joint>(binding->number.owner) != nullptr &&
               (binding->number.key == "x" || binding->number.key == "y");
    });
    follow_names(fragment, scene, fragment);
    keep_spots_in_place(scene, fragment);
    keep_pictures_in_place(scene, fragment);
    keep_rests(scene, fragment);
    return fragment;
}

std::vector<Id> insert(Scene& scene, Scene fragment, Vec2 offset) {
    const Scene original = fragment;
    std::unordered_map<Id, Id> new_ids = shared_values(scene, fragment);
    fragment.erase_if([&](const Object& object) { return new_ids.contains(object.id); });
    std::vector<Id> added;
    Id last = scene.last_id();
    for (const Object& object : original.objects())
        added.push_back(new_ids.contains(object.id) ? new_ids[object.id] : new_ids[object.id] = Id{++last.value});
    remap_references(fragment, [&](Id id) { return new_ids.at(id); });
    Names names(scene);
    const bool has_root = std::ranges::any_of(scene.objects(), is_bone);
    for (Object& object : fragment.objects()) {
        object.id = new_ids.at(object.id);
        object.name = names.claim(object.name, object.is<NamedValue>() ? '_' : ' ');
        if (auto* joint = object.as<Joint>()) {
            joint->position += offset;
            joint->root = joint->root && !has_root;
        }
        if (auto* follower = object.as<Follower>())
            follower->offset += offset;
        place_aim(object, {offset});
        if (auto* picture = object.as<Picture>(); picture != nullptr && !picture->target)
            picture->offset += offset;
        if (auto* group = object.as<LayerGroup>(); group != nullptr && !group->target)
            group->offset += offset;
        scene.put(object);
    }
    follow_names(fragment, original, scene, [&](Id id) { return new_ids.at(id); });
    scene.script.insert(scene.script.end(), fragment.script.begin(), fragment.script.end());
    for (Object& object : fragment.objects())
        scene.put(std::move(object));
    return added;
}

std::vector<Id> insert_beside(Scene& scene, Scene other) {
    const Box here = bounds_of(scene);
    const Box there = bounds_of(other);
    if (here.empty())
        scene.settings = other.settings;
    int right = 0;
    for (const Stack& stack : scene.script)
        right = std::max(right, stack.x + 300);
    for (Stack& stack : other.script)
        stack.x += right;
    const Vec2 offset{here.high.x - there.low.x + 4 * scene.settings.part_size, here.centre().y - there.centre().y};
    return insert_strangers(scene, std::move(other), here.empty() || there.empty() ? Vec2{} : offset);
}

void move_above(Scene& scene, Id object, Id below) {
    if (object == below)
        return;
    require_unlocked(scene.object(object));
    std::vector<Object*> order;
    for (Object& other : scene.objects())
        if (other.id != object)
            order.push_back(&other);
    std::ranges::stable_sort(order, {}, &Object::layer);
    Object& moved = scene.object(object);
    const auto place = order.insert(below ? std::ranges::find(order, below, &Object::id) + 1 : order.begin(), &moved);
    if (order.size() > 1)
        moved.layer = below ? place[-1]->layer : place[1]->layer - 1;
    // Equal layers go by id. Raise only as many as must be raised, so that the kinds keep their usual layers.
    for (auto next = std::max(place, order.begin() + 1); next != order.end(); ++next)
        (*next)->layer = std::max((*next)->layer, next[-1]->layer + ((*next)->id < next[-1]->id ? 1 : 0));
}

} // namespace mw
