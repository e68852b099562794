#include "model/edit/resizing.h"

#include "model/edit/gearing.h"
#include "model/edit/morphing.h"
#include "model/edit/structure.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

#include <set>

namespace mw {
namespace {

std::vector<JointRef> pivots_on(const Scene& scene, const Object& body) {
    std::vector<JointRef> pivots = joints_of(body);
    std::erase_if(pivots, [&](JointRef joint) { return !scene[joint].fixed; });
    return pivots;
}

Frame frame_through(Vec2 origin, Vec2 towards) {
    return {origin, angle_of(towards - origin)};
}

/// A length that is the same but for rounding stays as it was typed.
void give_shape(Scene& scene, Id body, JointMoves shape, Redesign& redesign) {
    if (double* length = stored_length(scene.object(body))) {
        const auto [a, b] = axis_of(scene.object(body));
        if (const double now = distance(shape.at(a), shape.at(b)); std::abs(now - *length) > 1e-9 * now)
            *length = std::max(now, range::positive_length.low);
    }
    redesign.shapes[body] = std::move(shape);
}

/// The bodies that lie between pivots go with them. Their other joints keep their places from the first.
void stretch_ground(const Scene& start, Scene& scene, Redesign& redesign, Id except = {}) {
    for (const Object& body : start.objects()) {
        const std::vector<JointRef> pivots =
            body.has(Trait::body) && body.id != except ? pivots_on(start, body) : std::vector<JointRef>();
        if (pivots.size() < 2 || std::ranges::none_of(pivots, [&](Id it) { return redesign.ground.contains(it); }))
            continue;
        const auto place = [&](JointRef joint) { return moved(start, redesign.ground, joint); };
        const Frame carried =
            frame_through(place(pivots[0]), place(pivots[1])) * frame_between(start, pivots[0], pivots[1]).inverse();
        JointMoves shape;
        for (const JointRef joint : joints_of(body))
            shape[joint] = start[joint].fixed ? place(joint) : carried.to_world(start.position(joint));
        give_shape(scene, body.id, std::move(shape), redesign);
    }
}

/// The solver takes it for granted that fixed centres and guides are as far apart as their teeth need.
void require_same_meshes(const Scene& before, const Scene& after) {
    for (const Object& object : before.objects()) {
        const auto* mesh = object.as<GearMesh>();
        const auto* rack = object.as<Rack>();
        if (mesh == nullptr && rack == nullptr)
            continue;
        const auto gap = [&](const Scene& scene) {
            return mesh != nullptr ? distance(centre_of(scene, mesh->a), centre_of(scene, mesh->b))
                                   : frame_of(scene, rack->guide).to_local(centre_of(scene, rack->gear)).y;
        };
        if (std::abs(gap(after) - gap(before)) > 1e-6 * before.settings.part_size)
            throw Error(tr("That would take these parts out of mesh: {0}.",
                           names_of(before, mesh != nullptr ? std::vector<Id>{mesh->a, mesh->b}
                                                            : std::vector<Id>{rack->gear, object.id})));
    }
}

/// The fixed joints that are elsewhere in `to`, at a share of the way there.
JointMoves pivots_between(const Scene& from, const Scene& to, double share) {
    JointMoves moves;
    for (const Object& object : from.objects()) {
        const auto* joint = object.as<Joint>();
        if (joint == nullptr || !joint->fixed || to.position(object.id) == joint->position)
            continue;
        const Vec2 end = to.position(object.id);
        moves[object.id] = share < 1 ? lerp(joint->position, end, share) : end;
    }
    return moves;
}

} // namespace

void resize_body(Scene& scene, Id body, const JointSpan& span, double size) {
    const Scene start = scene;
    const Object& old = start.object(body);
    const double from = size_of_span(start, span);
    const std::vector<JointRef> pivots = pivots_on(start, old);
    const JointMoves last = shape_with(start, old, span, size);
    const auto [a, b] = axis_of(old);
    const bool is_length = old.has(Trait::bar) && span == JointSpan{a, b};
    morph(scene, [&](Scene& now, double share) {
        JointMoves shape = share < 1 ? shape_with(start, old, span, std::lerp(from, size, share)) : last;
        Redesign redesign;
        if (pivots.size() > 1) { // it is part of the ground, and stays on its first pivot
            const Frame placed = frame_between(start, pivots[0], pivots[1]) *
                                 frame_through(shape.at(pivots[0]), shape.at(pivots[1])).inverse();
            for (const JointRef pivot : std::span(pivots).subspan(1))
                redesign.ground[pivot] = placed.to_world(shape.at(pivot));
            stretch_ground(start, now, redesign, body);
        }
        give_shape(now, body, std::move(shape), redesign);
        return redesign;
    });
    if (is_length)
        *stored_length(scene.object(body)) = size;
    require_same_meshes(start, scene);
}

void move_ground(Scene& scene, const std::function<JointMoves(double)>& path) {
    const Scene start = scene;
    morph(scene, [&](Scene& now, double share) {
        Redesign redesign{path(share)};
        stretch_ground(start, now, redesign);
        return redesign;
    });
    require_same_meshes(start, scene);
}

void move_pivot(Scene& scene, JointRef pivot, Vec2 target) {
    Gears own = all_gears(scene);
    std::erase_if(own, [&](GearRef gear) { return scene[gear].centre != pivot; });
    const double reach = 1e-9 * scene.settings.part_size;
    Scene arrived = scene;
    if (own.empty())
        arrived[pivot].position = target;
    else
        move_axle(arrived, pivot, target, reach);
    std::vector<Id> meshes;
    for (const Object& object : scene.objects())
        if (arrived.find(object.id) == nullptr)
            meshes.push_back(object.id);
    if (!meshes.empty())
        remove_objects(scene, meshes);
    const Scene start = scene;
    move_ground(scene, [&](double share) { return pivots_between(start, arrived, share); });
    for (const GearRef gear : own)
        snap_into_mesh(scene, gear, reach, false);
}

void regear(Scene& scene, const std::function<void(Scene&)>& edit) {
    const Scene start = scene;
    Scene end = scene;
    edit(end);
    const Gears gears = all_gears(start);
    std::set<Id> centres;
    for (const GearRef gear : gears)
        centres.insert(start[gear].centre);
    std::vector<Id> carriers;
    bool stretches_linkage = false;
    for (const Object& body : start.objects()) {
        const std::vector<JointRef> joints = joints_of(body);
        const auto has_moved = [&](JointRef joint) {
            return distance(start.position(joint), end.position(joint)) > 1e-9 * start.settings.part_size;
        };
        if (!body.has(Trait::body) || body.has(Trait::wheel) || std::ranges::none_of(joints, has_moved))
            continue;
        if (std::ranges::count_if(joints, [&](Id joint) { return centres.contains(joint); }) > 1)
            carriers.push_back(body.id);
        else
            stretches_linkage = true;
    }
    if (!stretches_linkage) {
        scene = std::move(end);
        return;
    }
    morph(scene, [&](Scene& now, double share) {
        Redesign redesign{pivots_between(start, end, share)};
        stretch_ground(start, now, redesign);
        for (const GearRef gear : gears) {
            const double angle = now[gear].angle;
            now[gear] = end[gear];
            now[gear].angle = angle;
            now[gear].radius = std::lerp(start[gear].radius, end[gear].radius, share);
        }
        for (const Id carrier : carriers) {
            JointMoves shape;
            for (const JointRef joint : joints_of(start.object(carrier)))
                shape[joint] = lerp(start.position(joint), end.position(joint), share);
            give_shape(now, carrier, std::move(shape), redesign);
        }
        return redesign;
    });
}

} // namespace mw
