#include "model/edit/shaft_copies.h"

#include "model/core/error.h"
#include "model/edit/formula_names.h"
#include "model/edit/locks.h"
#include "model/edit/structure.h"
#include "model/machine/machine.h"
#include "model/scene/queries.h"

#include <unordered_map>

namespace mw {
namespace {

/// A copy that has just been inserted, some of whose objects give way to those that were there.
class Newcomer {
public:
    Newcomer(Scene& scene, const Scene& fragment) : scene_(scene), fragment_(fragment), last_old_(scene.last_id()) {
        added_ = insert(scene, fragment, {});
        for (const Id id : added_)
            if (id > last_old_)
                scene.object(id).locked = false;
    }

    Id copy_of(Id original) const { return added_[fragment_.index_of(original)]; }
    void replace(Id copy, Id old) { replaced_[copy] = old; }
    bool is_replaced(Id copy) const { return replaced_.contains(copy); }
    bool coincide(JointRef a, JointRef b) const {
        return distance(scene_.position(a), scene_.position(b)) < 1e-6 * scene_.settings.part_size;
    }

    /// Returns what is left of it.
    std::vector<Id> share_ground() {
        // Several pivots may be in one place, and then one is as good as another.
        const auto are_one_pivot = [&](JointRef a, JointRef b) {
            return scene_[a].fixed && scene_[b].fixed && coincide(a, b);
        };
        const auto are_one_joint = [&](JointRef copy, JointRef old) {
            return after(copy) == old || are_one_pivot(copy, old);
        };
        find_twins(
            [&](const Object& copy, const Object& old) { return copy.is<Joint>() && are_one_pivot(copy.id, old.id); });
        find_twins([&](const Object& copy, const Object& old) {
            return copy.has(Trait::placed) && !copy.has(Trait::slides | Trait::wheel) && !copy.is<Joint>() &&
                   std::ranges::equal(joints_of(copy), joints_of(old), are_one_joint);
        });
        // What acts on a shared object is there already.
        for (const bool bindings : {false, true})
            for (const Id id : added_)
                if (const Object& copy = scene_.object(id);
                    id > last_old_ && copy.is<Binding>() == bindings &&
                    is_replaced(bindings ? copy.as<Binding>()->number.owner : target_of(copy)))
                    replaced_.try_emplace(id);
        const Scene before = scene_;
        const auto new_id = [&](Id id) { return after(id); };
        scene_.erase_if([&](const Object& object) { return is_replaced(object.id); });
        remap_references(scene_, new_id);
        follow_names(scene_, before, scene_, new_id);
        std::erase_if(added_, [&](Id id) {
            return id <= last_old_ || scene_.find(id) == nullptr || scene_.object(id).is<NamedValue, Binding>();
        });
        return added_;
    }

private:
    Id after(Id id) const { return is_replaced(id) ? replaced_.at(id) : id; }

    void find_twins(const std::function<bool(const Object&, const Object&)>& are_twins) {
        for (const Id id : added_) {
            const Object& copy = scene_.object(id);
            for (const Object& old : scene_.objects()) {
                if (id <= last_old_ || old.id > last_old_ || is_replaced(id))
                    break;
                if (old.part.index() == copy.part.index() && are_twins(copy, old))
                    replace(id, old.id);
            }
        }
    }

    Scene& scene_;
    const Scene& fragment_;
    Id last_old_;
    std::vector<Id> added_;
    /// By nothing, for one that is just dropped.
    std::unordered_map<Id, Id> replaced_;
};

/// Whether a part other than the shaft has this joint.
bool is_throw(const Scene& fragment, Id shaft, JointRef joint) {
    return !fragment[joint].fixed &&
           std::ranges::any_of(parts_on(fragment, joint), [&](Id part) { return part != shaft; });
}

/// From the axle to the first pin that works something.
double throw_direction(const Scene& fragment, Id shaft) {
    const Vec2 axle = fragment.position(axle_of(fragment, fragment.object(shaft)));
    for (const JointRef joint : joints_of(fragment.object(shaft)))
        if (is_throw(fragment, shaft, joint))
            return angle_of(fragment.position(joint) - axle);
    return frame_of(fragment, shaft).angle;
}

Scene with_shaft_turned(Scene scene, Id shaft, double travel) {
    if (std::abs(travel) < 1e-12)
        return scene;
    Scene driven = scene;
    Ref<Driver> driver = attached_to<Driver>(driven, shaft);
    if (!driver)
        driver = driven.add(Driver{.target = shaft});
    driven[driver] = Driver{.target = shaft};
    for (const double way : {travel, travel - std::copysign(2 * pi, travel)}) {
        Machine machine(driven);
        if (!machine.assembled() || std::abs(machine.turn_driver(driver, way)) > 1e-7)
            continue;
        adopt(driven, machine.pose());
        take_pose(scene, driven);
        return scene;
    }
    throw Error(tr("{0} cannot turn by {1}, so the copy cannot be assembled on it.", scene.object(shaft).name,
                   display_text(travel, Quantity::angle, {})));
}

/// Gives the shaft the pins that the copy needs of it.
void share_shaft(Scene& scene, const Scene& fragment, Newcomer& copy, Id shaft) {
    const std::vector<JointRef> pins = joints_of(scene.object(shaft));
    const auto take_pin = [&](JointRef joint) {
        const auto twin = std::ranges::find_if(pins, [&](JointRef pin) { return copy.coincide(pin, joint); });
        if (twin != pins.end()) {
            copy.replace(joint, *twin);
            return;
        }
        require_unlocked(scene.object(shaft));
        pin_to(scene, shaft, joint);
    };
    if (const Id driver = attached_to<Driver>(fragment, shaft))
        copy.replace(copy.copy_of(driver), driver);
    const std::vector<JointRef> joints = joints_of(fragment.object(shaft));
    if (std::ranges::any_of(fragment.objects(), [&](const Object& object) { return rail_of(object) == shaft; })) {
        // What slides on it needs a rail of its own, which is fixed to the shaft by its far end.
        take_pin(copy.copy_of(joints[fragment[joints[0]].fixed ? 1 : 0]));
        return;
    }
    copy.replace(copy.copy_of(shaft), shaft);
    for (const JointRef joint : joints)
        if (is_throw(fragment, shaft, joint))
            take_pin(copy.copy_of(joint));
        else if (!fragment[joint].fixed)
            copy.replace(copy.copy_of(joint), joint);
}

} // namespace

std::vector<Id> copy_objects(Scene& scene, std::span<const Id> ids, const Isometry& how) {
    const Scene fragment = image_of(extract(scene, ids), how);
    return Newcomer(scene, fragment).share_ground();
}

JointRef axle_of(const Scene& scene, const Object& object) {
    if (!object.has(Trait::turnable) || wheel_of(object).value_or(Wheel()).held)
        return {};
    std::vector<JointRef> pivots = joints_of(object);
    std::erase_if(pivots, [&](JointRef joint) { return !scene[joint].fixed; });
    return pivots.size() == 1 ? pivots[0] : JointRef();
}

Id likeliest_shaft(const Scene& scene, std::span<const Id> near) {
    std::unordered_set<Id> driven;
    for (const Object& object : scene.objects())
        if (object.is<Driver>())
            driven.insert(target_of(object));
    std::vector<Id> linked;
    if (const auto part = std::ranges::find_if(near, [&](Id id) { return scene.object(id).has(Trait::body); });
        part != near.end())
        linked = parts_worked_by(scene, *part);
    std::optional<std::tuple<bool, bool, double, Id>> best;
    for (const Object& object : scene.objects()) {
        if (!axle_of(scene, object))
            continue;
        double reach = wheel_of(object).value_or(Wheel()).radius;
        for (const JointRef joint : joints_of(object))
            reach = std::max(reach, distance(scene.position(joint), scene.position(axle_of(scene, object))));
        const std::tuple rank(!std::ranges::binary_search(linked, object.id), !driven.contains(object.id), reach,
                              object.id);
        best = std::min(best.value_or(rank), rank);
    }
    return best ? std::get<Id>(*best) : Id();
}

std::vector<Id> parts_worked_by(const Scene& scene, Id shaft) {
    std::unordered_multimap<Id, Id> neighbours;
    for (const Object& object : scene.objects())
        if (object.has(Trait::placed) || object.is<GearMesh>())
            for_each_reference(object, [&](const PropertyInfo&, Id id) {
                if (const auto* joint = scene.get<Joint>(id); joint != nullptr && joint->fixed)
                    return;
                neighbours.emplace(object.id, id);
                neighbours.emplace(id, object.id);
            });
    std::vector<Id> parts{shaft};
    std::unordered_set<Id> seen{shaft};
    for (size_t i = 0; i < parts.size(); ++i)
        for (auto [next, end] = neighbours.equal_range(parts[i]); next != end; ++next)
            if (seen.insert(next->second).second)
                parts.push_back(next->second);
    std::ranges::sort(parts);
    return parts;
}

std::vector<Id> copy_on_shaft(Scene& scene, std::span<const Id> ids, Id shaft, const Isometry& how, double phase) {
    const JointRef axle = axle_of(scene, scene.object(shaft));
    if (!axle)
        throw Error(tr("{0} does not turn about a pivot.", scene.object(shaft).name));
    if (distance(how.point(scene.position(axle)), scene.position(axle)) > 1e-6 * scene.settings.part_size)
        throw Error(tr("To share the shaft, the copy must leave {0} where it is.", scene.object(axle).name));
    std::vector<Id> wanted(ids.begin(), ids.end());
    wanted.push_back(shaft);
    // The originals are turned to where `how` takes their throw to the one that the copy is to have.
    const double now = throw_direction(extract(scene, wanted), shaft);
    const double travel = how.mirrors ? std::remainder(how.direction(now + phase) - now, 2 * pi) : phase - how.turn;
    const Scene fragment = image_of(extract(with_shaft_turned(scene, shaft, travel), wanted), how);
    Newcomer copy(scene, fragment);
    share_shaft(scene, fragment, copy, shaft);
    std::vector<Id> added = copy.share_ground();
    if (std::ranges::all_of(added, [&](Id id) { return scene.object(id).is<Joint>(); }))
        throw Error(tr("There is nothing to copy but the shaft. Select the parts that it works."));
    return added;
}

} // namespace mw
