#include "model/edit/values.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/followers.h"
#include "model/edit/gearing.h"
#include "model/edit/pictures.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/machine/machine.h"
#include "model/rig/rig.h"
#include "model/scene/bulk.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// A pivot takes its links along; a free joint reshapes them.
void set_position(Scene& scene, JointRef joint, Vec2 target) {
    const bool is_axle = std::ranges::any_of(parts_on(scene, joint), [&](Id part) {
        return scene.get<Gear>(part) != nullptr && scene.get<Gear>(part)->centre == joint;
    });
    if (is_axle) {
        move_axle(scene, joint, target, 1e-9 * scene.settings.part_size);
    } else {
        if (scene[joint].fixed)
            carry_joint(scene, joint, target);
        reshape(scene, {{joint, target}});
    }
    settle(scene);
}

/// Stops that are switched on start out around where the slider is.
void place_stops(Scene& scene, Id id) {
    const double travel = travel_of(scene, scene.object(id));
    Slider& slider = *scene.get<Slider>(id);
    slider.low_stop = std::min(slider.low_stop, travel - scene.settings.part_size);
    slider.high_stop = std::max(slider.high_stop, travel + scene.settings.part_size);
}

/// Returns false for a property that has no consequences of its own.
bool set_with_consequences(Scene& scene, const Object& object, std::string_view key, const Value& value) {
    const Id id = object.id;
    if (const auto* joint = object.as<Joint>(); joint != nullptr && key == "x")
        set_position(scene, id, {std::get<double>(value), joint->position.y});
    else if (joint != nullptr && key == "y")
        set_position(scene, id, {joint->position.x, std::get<double>(value)});
    else if (object.is<Link>() && key == "length")
        set_length(scene, id, std::get<double>(value));
    else if (object.is<Gear>() && key == "teeth")
        set_teeth(scene, id, std::get<int>(value));
    else if (object.is<Gear>() && key == "module")
        set_module(scene, id, std::get<double>(value));
    else if (object.is<Picture>() && key == "target")
        rebind(scene, id, std::get<Id>(value));
    else if (object.is<Follower>() && (key == "scale" || key == "ratio"))
        set_gain(scene, id, std::get<double>(value));
    else
        return false;
    return true;
}

} // namespace

void set_property(Scene& scene, Id object, std::string_view key, const Value& value) {
    const Object before = scene.object(object);
    const Property<Object>& property = *find_property(before, key);
    check_value(property, value);
    if (property.get(before) == value || set_with_consequences(scene, before, key, value))
        return;
    const Frame world = before.is<Picture>() ? frame_of(scene, *before.as<Picture>()) : Frame{};
    property.set(scene.object(object), value);
    if (before.is<Picture>() && key == "turns")
        place_picture(scene, *scene.get<Picture>(object), world);
    if (key == "uniform" && !std::get<bool>(value)) { // the even spread is what the user starts from
        Bulk& bulk = *bulk_of(scene.object(object));
        bulk = resolved_bulk(scene, before);
        bulk.uniform = false;
    }
    if (before.is<Slider>() && key == "stops")
        place_stops(scene, object);
    validate(scene);
    if (is_bone(before) && key.find("limit") != std::string_view::npos)
        pose_bone(scene, object, bend_of(scene, object));
    if (property.geometric && !before.is<Joint>())
        settle(scene);
}

bool can_drive(const Object& object) {
    return object.is<Link, Plate, Gear, Slider, Rack>() && !is_bone(object);
}

Ref<Driver> ensure_driver(Scene& scene, Id part) {
    if (auto* gear = scene.get<Gear>(part))
        gear->held = false;
    if (const Ref<Driver> existing = attached_to<Driver>(scene, part)) {
        scene[existing].enabled = true;
        return existing;
    }
    if (!rail_of(scene.object(part)))
        return scene.add(Driver{.target = part, .speed = 2 * pi / 3});
    // An endless guide would let a steady slider run off, so it goes to and fro.
    return scene.add(Driver{.target = part,
                            .profile = Profile::sine,
                            .speed = 0,
                            .amplitude = 6 * scene.settings.part_size,
                            .frequency = 0.3,
                            .phase = pi / 2});
}

double driver_position(const Scene& scene, const Driver& driver) {
    if (rail_of(scene.object(driver.target)))
        return travel_of(scene, scene.object(driver.target));
    return std::remainder(frame_of(scene, driver.target).angle - frame_of(scene, driver.relative_to).angle, 2 * pi);
}

void set_driver_position(Scene& scene, Ref<Driver> driver, double position) {
    const bool linear = static_cast<bool>(rail_of(scene.object(scene[driver].target)));
    const double change = position - driver_position(scene, scene[driver]);
    const double shorter = linear ? change : std::remainder(change, 2 * pi);
    for (const double travel : {shorter, linear ? shorter : shorter - std::copysign(2 * pi, shorter)}) {
        Machine machine(scene);
        if (std::abs(machine.turn_driver(driver, travel)) > 1e-7 * (linear ? scene.settings.part_size : 1))
            continue;
        // In a flat pose nothing tells which way a linkage is assembled, so it stops just short of one.
        const double margin = 2e-4 * (linear ? norm(bounds_of(scene).size()) : 1);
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
