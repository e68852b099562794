#include "model/edit/moving.h"

#include "model/core/error.h"
#include "model/edit/gear_trains.h"
#include "model/edit/reshaping.h"
#include "model/edit/values.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

struct Cargo {
    std::unordered_set<Id> objects;
    /// Of the joints that do not stay where they are.
    JointMoves moves;
    /// The parts that have one of those and are not carried.
    std::vector<Id> ties;
    /// Something slides on a rail, and only one of the two is carried.
    bool shifts_on_rail = false;
};

Cargo cargo_of(const Scene& scene, std::span<const Id> ids, const Isometry& how) {
    Cargo cargo{{ids.begin(), ids.end()}};
    const auto stays = [&](JointRef joint) {
        return distance(how.point(scene.position(joint)), scene.position(joint)) < 1e-9 * scene.settings.part_size;
    };
    for (const Id id : ids)
        for (const JointRef joint : joints_of(scene.object(id))) {
            cargo.objects.insert(joint);
            if (!stays(joint))
                cargo.moves[joint] = how.point(scene.position(joint));
        }
    const auto moves = [&](JointRef joint) { return cargo.moves.contains(joint); };
    for (const Object& object : scene.objects()) {
        const std::vector<JointRef> joints = joints_of(object);
        if (std::ranges::none_of(joints, moves))
            continue;
        if (std::ranges::all_of(joints, [&](JointRef joint) { return moves(joint) || stays(joint); }))
            cargo.objects.insert(object.id);
        else
            cargo.ties.push_back(object.id);
    }
    for (const Object& object : scene.objects()) {
        if (const auto* slot = object.as<PinSlot>()) { // it goes with its part, and not with its pin
            cargo.objects.erase(object.id);
            cargo.shifts_on_rail |= cargo.objects.contains(slot->target) != cargo.objects.contains(slot->pin);
        }
        const auto is_carried = [&](const Wrap& wrap) { return cargo.objects.contains(wrap.part); };
        if (cargo.objects.contains(target_of(object)) ||
            (object.is<Belt>() && std::ranges::all_of(object.as<Belt>()->wraps, is_carried)))
            cargo.objects.insert(object.id);
        if (const RailRef rail = rail_of(object))
            cargo.shifts_on_rail |= cargo.objects.contains(object.id) != cargo.objects.contains(rail);
    }
    return cargo;
}

/// Pulls the joints to their places a little at a time, so that the rest stays assembled as it is. Returns false, and
/// changes nothing, if they do not all get there.
bool pull_along(Scene& scene, const Cargo& cargo, const Isometry& how) {
    constexpr int steps = 4;
    Scene pulled = scene;
    for (int step = 1; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        for (const auto& [joint, place] : cargo.moves) {
            const Vec2 from = scene.position(joint);
            carry_joint(pulled, joint, how.mirrors ? lerp(from, place, share) : how.times(share).point(from));
        }
    }
    for (const auto& [joint, place] : cargo.moves) {
        if (distance(pulled.position(joint), place) > 1e-6 * scene.settings.part_size)
            return false;
        pulled[JointRef(joint)].position = place;
    }
    for (Object& object : pulled.objects())
        if (object.has(Trait::wheel) && cargo.objects.contains(object.id))
            *stored_angle(object) = *stored_angle(scene.object(object.id));
    scene = std::move(pulled);
    return true;
}

void keep_driver_positions(const Scene& before, Scene& scene, const Cargo& cargo) {
    for (const Object& object : before.objects())
        if (const auto* driver = object.as<Driver>();
            driver != nullptr && driver->enabled && !cargo.objects.contains(object.id))
            set_driver_position(scene, object.id, driver_position(before, *driver));
}

/// The solver takes gears on pivots to mesh at any distance.
void check_meshes_kept(const Scene& before, const Scene& scene) {
    for (const Object& object : scene.objects()) {
        const auto* mesh = object.as<GearMesh>();
        const auto* rack = object.as<Rack>();
        if (mesh == nullptr && rack == nullptr)
            continue;
        const auto gap_in = [&](const Scene& posed) {
            return mesh != nullptr ? distance(centre_of(posed, mesh->a), centre_of(posed, mesh->b))
                                   : std::abs(frame_of(posed, rack->guide).to_local(centre_of(posed, rack->gear)).y);
        };
        if (std::abs(gap_in(scene) - gap_in(before)) > 1e-6 * scene.settings.part_size)
            throw Error(tr("{0} would no longer mesh with {1}. Select both.",
                           scene.object(mesh != nullptr ? mesh->a : rack->gear).name,
                           scene.object(mesh != nullptr ? Id(mesh->b) : object.id).name));
    }
}

} // namespace

std::vector<Id> whole_mechanism(const Scene& scene) {
    std::vector<Id> ids;
    for (const Object& object : scene.objects())
        if (object.has(Trait::placed | Trait::aim | Trait::remark) ||
            (object.is<Picture, LayerGroup>() && !target_of(object) && !object.locked))
            ids.push_back(object.id);
    return ids;
}

std::vector<Id> move_objects(Scene& scene, std::span<const Id> ids, const Isometry& how) {
    // Joints that are pulled one at a time hinder each other, and each pull compiles the scene.
    constexpr size_t most_pulled = 8;
    const Scene before = scene;
    const Cargo cargo = cargo_of(scene, ids, how);
    const bool is_tied = !cargo.ties.empty() || cargo.shifts_on_rail;
    const bool only_pivots =
        std::ranges::all_of(cargo.moves, [&](const auto& move) { return scene[JointRef(move.first)].fixed; });
    std::vector<Id> reshaped;
    if (!is_tied) {
        for (const auto& [joint, place] : cargo.moves)
            scene[JointRef(joint)].position = place;
    } else if (!(only_pivots || (!how.mirrors && cargo.moves.size() <= most_pulled)) ||
               !pull_along(scene, cargo, how)) {
        if (only_pivots)
            throw Error(tr("The links cannot follow that far. Select them too, or go less far."));
        reshape(scene, cargo.moves);
        reshaped = cargo.ties;
    }
    carry_values(before, scene, cargo.objects, how);
    check_meshes_kept(before, scene);
    if (is_tied)
        settle(scene);
    if (is_tied && only_pivots)
        keep_driver_positions(before, scene, cargo);
    return reshaped;
}

} // namespace mw
