#include "model/edit/reshaping.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/pictures.h"
#include "model/machine/machine.h"
#include "model/rig/rig.h"
#include "model/scene/bulk.h"
#include "model/scene/queries.h"
#include "model/scene/transform.h"
#include "model/script/block_types.h"

namespace mw {
namespace {

Vec2 moved(const Scene& scene, const JointMoves& moves, JointRef joint) {
    const auto move = moves.find(joint);
    return move != moves.end() ? move->second : scene.position(joint);
}

/// Takes the pins of each link and gear along with the joints that define it.
void carry_pins(const Scene& scene, JointMoves& moves) {
    for (const Object& object : scene.objects()) {
        if (const auto* link = object.as<Link>();
            link != nullptr && !link->bone && (moves.contains(link->a) || moves.contains(link->b))) {
            const Vec2 axis = scene.position(link->b) - scene.position(link->a);
            const Frame before{scene.position(link->a), angle_of(axis), norm(axis)};
            const Vec2 origin = moved(scene, moves, link->a);
            for (const JointRef pin : link->pins)
                if (norm(axis) > 0)
                    moves.try_emplace(pin, origin + turned(before.to_local(scene.position(pin)),
                                                           moved(scene, moves, link->b) - origin));
        } else if (const auto* gear = object.as<Gear>(); gear != nullptr && moves.contains(gear->centre)) {
            for (const JointRef pin : gear->pins)
                moves.try_emplace(pin, scene.position(pin) + moves.at(gear->centre) - scene.position(gear->centre));
        }
    }
}

void keep_on_tracks(const Scene& scene, JointMoves& moves) {
    for (const Object& object : scene.objects()) {
        const RailRef track = rail_of(object);
        if (!track)
            continue;
        const auto [a, b] = axis_of(scene.object(track));
        const JointRef joint = joints_of(object)[0];
        if (moves.contains(joint) || (!scene[joint].fixed && (moves.contains(a) || moves.contains(b))))
            moves[joint] = nearest_on_line(moved(scene, moves, joint), moved(scene, moves, a), moved(scene, moves, b));
    }
}

void scale_formula(std::string& formula, double factor) {
    if (!formula.empty())
        formula = exact_text(factor) + "*(" + formula + ")";
}

} // namespace

void settle(Scene& scene) {
    Machine machine(scene);
    if (!machine.assembled())
        throw Error(text_of(machine.take_notices().at(0), scene));
    adopt(scene, machine.pose());
}

void reshape(Scene& scene, JointMoves moves) {
    const Scene before = scene;
    carry_pins(scene, moves);
    keep_on_tracks(scene, moves);
    for (const auto& [joint, place] : moves)
        scene[JointRef(joint)].position = place;
    for (Object& object : scene.objects()) {
        auto* link = object.as<Link>();
        if (link == nullptr || (!moves.contains(link->a) && !moves.contains(link->b)))
            continue;
        const double length = distance(scene.position(link->a), scene.position(link->b));
        if (length < 1e-3 * scene.settings.part_size)
            throw Error(tr("{0} would have no length.", object.name));
        if (std::abs(length - link->length) > 1e-12 * length)
            link->length = length; // a typed length survives a plain move
    }
    keep_bends(before, scene);
    keep_pictures_in_place(before, scene, is_bone);
}

void carry_joint(Scene& scene, JointRef joint, Vec2 target) {
    Scene loose = scene;
    loose[joint].fixed = false;
    Machine machine(loose);
    machine.grab(joint, scene.position(joint));
    machine.pull_to(target);
    adopt(scene, machine.pose());
    if (distance(scene.position(joint), target) < 1e-9 * scene.settings.part_size)
        scene[joint].position = target;
}

void set_length(Scene& scene, Ref<Link> link, double length) {
    const Link old = scene[link];
    if (old.bone) {
        reshape(scene, {{old.b, frame_of(scene, link).to_world({length, 0})}});
    } else if (scene[old.a].fixed && scene[old.b].fixed) { // a ground link: its second pivot moves
        Scene without = scene;
        const JointRef stand_in = without.add(Joint{scene.position(old.b), true});
        without[link].b = stand_in;
        carry_joint(without, old.b, frame_of(scene, link).to_world({length, 0}));
        take_pose(scene, without);
    }
    scene[link].length = length;
    settle(scene);
}

void scale_scene(Scene& scene, double factor) {
    scale_lengths(scene, factor);
    for (Stack& stack : scene.script)
        for_each_block(stack.blocks, [&](Block& block, size_t) {
            for (const auto& input : type_of(block).inputs)
                if (const Quantity quantity = quantity_of(scene, block, input);
                    quantity == Quantity::length || quantity == Quantity::linear_speed || quantity == Quantity::force)
                    input.set(block, std::get<double>(input.get(block)) * factor);
        });
    for (Object& object : scene.objects()) {

        if (Bulk* bulk = bulk_of(object))
            bulk->inertia *= factor * factor;
        if (auto* joint = object.as<Joint>())
            joint->velocity = joint->velocity * factor;
        if (auto* torque = object.as<Torque>()) {
            torque->magnitude *= factor * factor;
            scale_formula(torque->formula, factor * factor);
        }
        if (auto* force = object.as<Force>()) {
            force->magnitude *= factor;
            scale_formula(force->formula_x, factor);
            scale_formula(force->formula_y, factor);
        }
        if (auto* driver = object.as<Driver>(); driver != nullptr && rail_of(scene.object(driver->target))) {
            for (double* speed : {&driver->speed, &driver->amplitude, &driver->acceleration})
                *speed *= factor;
            scale_formula(driver->formula, factor);
        }
    }
}

} // namespace mw
