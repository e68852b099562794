#include "model/edit/followers.h"

#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/locks.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"
#include "model/sim/cycle.h"

namespace mw {

namespace {

/// The parameter goes from end to end as the joint goes round its path.
void span_the_path(Follower& follower, const Parameter& parameter, const Scene& mechanism, JointRef source) {
    Box path;
    path.add(mechanism.position(source));
    visit_cycle(mechanism, [&](const Scene& posed) { path.add(posed.position(source)); });
    const bool is_upright = parameter.form != Parameter::Form::pad && path.size().y > path.size().x;
    const double reach = std::max({path.size().x, path.size().y, 1e-3});
    follower.angle = is_upright ? pi / 2 : 0;
    follower.ratio = (1 - parameter.least()) / reach;
    follower.offset = parameter.least() == 0 ? path.low : path.centre();
}

} // namespace

Ref<Follower> follow(Scene& scene, Id target, const Scene& mechanism, const Pose& leading, Id source) {
    require_unlocked(scene.object(target));
    Ref<Follower> ref = attached_to<Follower>(scene, target);
    if (!ref)
        ref = scene.add(Follower{target}, Names(scene).claim(tr("{0} follower", scene.object(target).name)));
    require_unlocked(scene.object(ref));
    Follower& follower = scene[ref];
    follower.source = static_cast<int>(source.value);
    follower.enabled = true;
    const Placement& lead = leading[mechanism.index_of(source)];
    if (auto* joint = scene.get<Joint>(target)) {
        joint->pinned = false;
        follower.offset = joint->position - scene.settings.machine_frame().to_world(lead.position) * follower.scale;
    } else if (const auto* parameter = scene.get<Parameter>(target)) {
        span_the_path(follower, *parameter, mechanism, source);
    } else {
        follower.angle = bend_of(scene, target) - follower.ratio * lead.angle;
    }
    return ref;
}

void set_gain(Scene& scene, Ref<Follower> follower, double gain) {
    Follower& own = scene[follower];
    if (const auto* joint = scene.get<Joint>(own.target)) {
        if (own.scale != 0 && gain != 0)
            own.offset = joint->position - (joint->position - own.offset) * (gain / own.scale);
        own.scale = gain;
    } else {
        const double bend = bend_of(scene, Id(own.target));
        if (own.ratio != 0 && gain != 0)
            own.angle = bend - (bend - own.angle) * (gain / own.ratio);
        own.ratio = gain;
    }
}

void snap_onto_source(Scene& scene, Ref<Follower> follower) {
    require_unlocked(scene.object(follower));
    scene[follower].offset = {};
    scene[follower].scale = 1;
    scene[follower].enabled = true;
}

void bring_mechanism(Scene& scene, Ref<Follower> follower, const Box& path) {
    snap_onto_source(scene, follower);
    scene.settings.machine_shift =
        scene.position(Id(scene[follower].target)) - path.centre() * scene.settings.machine_scale;
}

} // namespace mw
