#include "model/edit/values.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/belting.h"
#include "model/edit/bindings.h"
#include "model/edit/bones.h"
#include "model/edit/cams.h"
#include "model/edit/drivers.h"
#include "model/edit/followers.h"
#include "model/edit/formula_names.h"
#include "model/edit/gearing.h"
#include "model/edit/grouping.h"
#include "model/edit/locks.h"
#include "model/edit/pictures.h"
#include "model/edit/reshaping.h"
#include "model/edit/resizing.h"
#include "model/edit/rest_pose.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/machine/machine.h"
#include "model/scene/part_kinds.h"

namespace mw {
namespace {

/// A pivot takes its links along; a free joint reshapes them.
void set_position(Scene& scene, JointRef joint, Vec2 target) {
    const bool is_in_figure =
        std::ranges::any_of(parts_on(scene, joint), [&](Id part) { return is_bone(scene.object(part)); });
    const bool is_axle = std::ranges::any_of(parts_on(scene, joint), [&](Id part) {
        return scene.get<Gear>(part) != nullptr && scene.get<Gear>(part)->centre == joint;
    });
    if (scene[joint].fixed && !is_in_figure) {
        move_pivot(scene, joint, target);
        return;
    }
    if (is_axle) {
        move_axle(scene, joint, target, 1e-9 * scene.settings.part_size);
    } else {
        if (scene[joint].fixed)
            carry_joint(scene, joint, target);
        reshape(scene, {{joint, target}});
    }
    settle(scene);
}

/// A value that cannot be set in its part alone, since the mechanism or the figure has to follow.
struct SceneValue {
    bool (*is_for)(const Object&);
    std::string_view key;
    void (*set)(Scene&, Id, double);
    /// Null for one that is in the kind's table.
    double (*get)(const Scene&, Id) = nullptr;
};

constexpr SceneValue scene_values[] = {
    {is_a<Joint>, "x",
     [](Scene& scene, Id id, double x) {
         set_position(scene, id, {x, scene.position(id).y});
     }},
    {is_a<Joint>, "y",
     [](Scene& scene, Id id, double y) {
         set_position(scene, id, {scene.position(id).x, y});
     }},
    {has_trait<Trait::bar>, "length", [](Scene& scene, Id id, double length) { set_length(scene, id, length); }},
    {is_a<Bone>, "bend", [](Scene& scene, Id id, double bend) { pose_bone(scene, id, bend); },
     [](const Scene& scene, Id id) { return bend_of(scene, id); }},
    {is_a<Gear>, "teeth",
     [](Scene& scene, Id id, double teeth) {
         regear(scene, [&](Scene& changed) { set_teeth(changed, id, static_cast<int>(teeth)); });
     }},
    {is_a<Gear>, "module",
     [](Scene& scene, Id id, double module) {
         regear(scene, [&](Scene& changed) { set_module(changed, id, module); });
     }},
    {is_a<Pulley>, "teeth",
     [](Scene& scene, Id id, double teeth) { set_pulley_teeth(scene, id, static_cast<int>(teeth)); }},
    {is_a<Pulley>, "pitch", [](Scene& scene, Id id, double pitch) { set_pulley_pitch(scene, id, pitch); }},
    {is_a<Belt>, "form",
     [](Scene& scene, Id id, double form) {
         set_belt_form(scene, id, static_cast<Belt::Form>(static_cast<int>(form)));
     }},
    {is_a<Driver>, "position", [](Scene& scene, Id id, double to) { set_driver_position(scene, id, to); },
     [](const Scene& scene, Id id) { return driver_position(scene, *scene.get<Driver>(id)); }},
    {is_a<Follower>, "scale", [](Scene& scene, Id id, double gain) { set_gain(scene, id, gain); }},
    {is_a<Follower>, "ratio", [](Scene& scene, Id id, double gain) { set_gain(scene, id, gain); }},
};

const SceneValue* find_scene_value(const Object& object, std::string_view key) {
    for (const SceneValue& entry : scene_values)
        if (entry.key == key && entry.is_for(object))
            return &entry;
    return nullptr;
}

std::out_of_range no_such_property(std::string_view key) {
    return std::out_of_range("no property has the key " + std::string(key));
}

void rename(Scene& scene, Id id, const std::string& name) {
    if (scene.object(id).is<NamedValue>())
        check_value_name(scene, name);
    const Scene before = scene;
    scene.object(id).name = name;
    if (before.find_named(name) == nullptr)
        follow_names(scene, before, scene);
    validate(scene);
}

void set_in_part(Scene& scene, const Object& before, const Property<Object>& property, const Value& value) {
    const std::string_view key = property.key;
    if (key == "name") {
        rename(scene, before.id, std::get<std::string>(value));
        return;
    }
    Object& object = scene.object(before.id);
    property.set(object, value);
    if (Bulk* bulk = bulk_of(object); bulk != nullptr && key == "uniform" && !bulk->uniform) {
        *bulk = resolved_bulk(scene, before); // the even spread is what the user starts from
        bulk->uniform = false;
    }
    if (const auto follow_up = kind_of(object.part).follow_up)
        follow_up(object, scene, before, key);
    validate(scene);
    if (auto* driver = object.as<Driver>();
        driver != nullptr && key == "profile" && driver->profile == Profile::motor && driver->stall == 0)
        make_motor_line(scene, before.id);
    if (is_bone(before) && key.find("limit") != std::string_view::npos)
        pose_bone(scene, before.id, bend_of(scene, before.id));
    if (property.geometric && !before.is<Joint>())
        settle_around(scene, before.id);
}

} // namespace

Value get_property(const Scene& scene, Id object, std::string_view key) {
    const Object& owner = scene.object(object);
    if (const Property<Object>* property = find_property(owner, key))
        return property->get(owner);
    if (const SceneValue* entry = find_scene_value(owner, key))
        return entry->get(scene, object);
    throw no_such_property(key);
}

void set_property(Scene& scene, Id object, std::string_view key, const Value& value) {
    const Object before = scene.object(object);
    const Property<Object>* property = find_property(before, key);
    if (property != nullptr) {
        check_value(*property, value);
        if (property->get(before) == value)
            return;
    }
    if (key != "locked" && key != "visible")
        require_unlocked(before);
    if (const SceneValue* entry = find_scene_value(before, key))
        explain_limit(scene, {object, std::string(key)}, value_as_number(get_property(scene, object, key)),
                      value_as_number(value), [&] { entry->set(scene, object, value_as_number(value)); });
    else if (key == "visible")
        set_visible(scene, object, std::get<bool>(value));
    else if (before.is<LayerGroup>() && key == "target")
        rebind(scene, object, std::get<Id>(value));
    else if (before.is<LayerGroup>() && key == "alternatives")
        set_alternatives(scene, object, std::get<bool>(value));
    else if (property != nullptr && before.is<Picture>() && (key == "target" || key == "turns") &&
             belongs_to_rest(scene, object))
        change_at_rest(scene, [&](Scene& resting) { set_in_part(resting, before, *property, value); });
    else if (property != nullptr)
        set_in_part(scene, before, *property, value);
    else
        throw no_such_property(key);
}

Ref<Driver> ensure_driver(Scene& scene, Id part) {
    if (auto* gear = scene.get<Gear>(part))
        gear->held = false;
    if (auto* pulley = scene.get<Pulley>(part))
        pulley->held = false;
    if (auto* cam = scene.get<Cam>(part))
        cam->held = false;
    if (const Ref<Driver> existing = attached_to<Driver>(scene, part)) {
        scene[existing].enabled = true;
        return existing;
    }
    if (!has_travel(scene.object(part)))
        return scene.add(Driver{.target = part, .speed = 2 * pi / 3});
    if (const std::optional<Range> stops = driver_stops(scene, {.target = part})) // two seconds each way
        return scene.add(Driver{.target = part, .speed = (stops->high - stops->low) / 2});
    // An endless guide would let a steady slider run off, so it goes to and fro.
    return scene.add(Driver{.target = part,
                            .profile = Profile::sine,
                            .speed = 0,
                            .amplitude = 6 * scene.settings.part_size,
                            .frequency = 0.3,
                            .phase = pi / 2});
}

void set_driver_position(Scene& scene, Ref<Driver> driver, double position) {
    const bool linear = is_linear(scene, scene[driver]);
    const double change = position - driver_position(scene, scene[driver]);
    const double shorter = linear ? change : std::remainder(change, 2 * pi);
    for (const double travel : {shorter, linear ? shorter : shorter - std::copysign(2 * pi, shorter)}) {
        Machine machine(scene);
        if (std::abs(machine.turn_driver(driver, travel)) > 1e-7 * (linear ? scene.settings.part_size : 1))
            continue;
        // In a flat pose nothing tells which way a linkage is assembled, so it stops just short of one.
        const double margin = 2e-4 * (linear ? extent_of(scene) : 1);
        Machine short_of(scene);
        short_of.turn_driver(driver, std::copysign(std::max(std::abs(travel) - margin, 0.0), travel));
        adopt(scene, (machine.looseness() > short_of.looseness() ? short_of : machine).pose());
        return;
    }
    throw Error(tr("The mechanism cannot reach that position."));
}

Ref<Link> add_link(Scene& scene, JointRef a, JointRef b) {
    const double length = distance(scene.position(a), scene.position(b));
    if (length < 1e-3 * scene.settings.part_size)
        throw Error(tr("A link needs two joints in different places."));
    for (const Object& object : scene.objects()) {
        const auto* mesh = object.as<GearMesh>();
        if (mesh == nullptr || !scene[a].fixed)
            continue;
        if (std::minmax(scene[mesh->a].centre.value, scene[mesh->b].centre.value) == std::minmax(a.value, b.value))
            scene[b].fixed = false;
    }
    return scene.add(Link{.a = a, .b = b, .length = length});
}

Ref<Spring> add_spring(Scene& scene, JointRef a, JointRef b) {
    const double length = distance(scene.position(a), scene.position(b));
    if (length < 1e-3 * scene.settings.part_size)
        throw Error(tr("A spring needs two joints in different places."));
    double heaviest = Bulk().mass;
    for (const JointRef end : {a, b}) {
        double mass = scene[end].mass;
        for (const Id part : parts_on(scene, end))
            if (const Bulk* bulk = bulk_of(scene.object(part)))
                mass += bulk->mass;
        if (mass == 0 && !scene[end].fixed)
            scene[end].mass = Bulk().mass;
        heaviest = std::max(heaviest, scene[end].fixed ? 0 : mass);
    }
    // About two swings a second.
    return scene.add(Spring{a, b, length, round_step(150 * heaviest)});
}

} // namespace mw
