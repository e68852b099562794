#include "model/edit/reshaping.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/pictures.h"
#include "model/edit/resizing.h"
#include "model/machine/machine.h"
#include "model/rig/rig.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/scene/transform.h"
#include "model/script/block_formulas.h"
#include "model/script/block_types.h"

namespace mw {
namespace {

void keep_on_rails(const Scene& scene, JointMoves& moves) {
    for (const Object& object : scene.objects()) {
        const RailRef rail = rail_of(object);
        if (!rail)
            continue;
        const auto [a, b] = axis_of(scene.object(rail));
        const JointRef joint = joints_of(object)[0];
        if (moves.contains(joint) || (!scene[joint].fixed && (moves.contains(a) || moves.contains(b))))
            moves[joint] = nearest_on_line(moved(scene, moves, joint), moved(scene, moves, a), moved(scene, moves, b));
    }
}

void refit_bar(const Scene& scene, Object& bar, const JointMoves& moves) {
    const auto [a, b] = axis_of(bar);
    if (!moves.contains(a) && !moves.contains(b))
        return;
    const double length = distance(scene.position(a), scene.position(b));
    if (length < 1e-3 * scene.settings.part_size)
        throw Error(tr("{0} would have no length.", bar.name));
    if (double& stored = *stored_length(bar); std::abs(length - stored) > 1e-12 * length)
        stored = length; // a typed length survives a plain move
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
    for (const Object& object : scene.objects())
        if (const auto carry_joints = kind_of(object.part).carry_joints)
            carry_joints(object, scene, moves);
    keep_on_rails(scene, moves);
    for (const auto& [joint, place] : moves)
        scene[JointRef(joint)].position = place;
    for (Object& object : scene.objects())
        if (object.has(Trait::bar))
            refit_bar(scene, object, moves);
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

void set_length(Scene& scene, RefTo<Trait::bar> bar, double length) {
    const auto [a, b] = axis_of(scene.object(bar));
    if (!is_bone(scene.object(bar))) {
        resize_body(scene, bar, {a, b}, length);
        return;
    }
    reshape(scene, {{b, frame_of(scene, bar).to_world({length, 0})}});
    *stored_length(scene.object(bar)) = length;
    settle(scene);
}

void scale_scene(Scene& scene, double factor) {
    scale_lengths(scene, factor);
    for (Stack& stack : scene.script)
        for_each_block(stack.blocks, [&](Block& block, size_t) {
            scale_formulas(scene, block, factor);
            for (const auto& input : type_of(block).inputs)
                if (const Quantity quantity = quantity_of(scene, block, input);
                    quantity == Quantity::length || quantity == Quantity::linear_speed || quantity == Quantity::force)
                    input.set(block, std::get<double>(input.get(block)) * factor);
        });
    for (Object& object : scene.objects()) {
        if (Bulk* bulk = bulk_of(object))
            bulk->inertia *= factor * factor;
        if (const auto rescale = kind_of(object.part).rescale)
            rescale(object, scene, factor);
    }
}

} // namespace mw
