// The jobs in Chipmunk 7. Bodies have mass but no shapes, so no time goes on collisions.
#include "tests/bench/engine.h"

#include <chipmunk/chipmunk.h>

namespace mw::bench {
namespace {

cpVect to_cp(Vec2 v) {
    return {v.x, v.y};
}
Vec2 from_cp(cpVect v) {
    return {v.x, v.y};
}

struct ChipmunkSpace {
    std::vector<std::unique_ptr<cpBody, decltype(&cpBodyFree)>> bodies;
    std::vector<std::unique_ptr<cpConstraint, decltype(&cpConstraintFree)>> joints;
    /// Last, so that it is freed before what it refers to.
    std::unique_ptr<cpSpace, decltype(&cpSpaceFree)> space{cpSpaceNew(), cpSpaceFree};
    cpBody* ground = cpSpaceGetStaticBody(space.get());

    cpBody* add(cpBody* body, Vec2 centre) {
        bodies.emplace_back(body, cpBodyFree);
        cpBodySetPosition(body, to_cp(centre));
        return cpSpaceAddBody(space.get(), body);
    }
    void add(cpConstraint* joint) { joints.emplace_back(cpSpaceAddConstraint(space.get(), joint), cpConstraintFree); }
    void bar(cpBody* a, Vec2 on_a, cpBody* b, Vec2 on_b) {
        add(cpPinJointNew(a, b, cpBodyWorldToLocal(a, to_cp(on_a)), cpBodyWorldToLocal(b, to_cp(on_b))));
    }
};

Job job_of(const std::shared_ptr<ChipmunkSpace>& world) {
    cpSpaceSetIterations(world->space.get(), peer_iterations);
    return {[world] {
        for (int i = 0; i < peer_substeps; ++i)
            cpSpaceStep(world->space.get(), frame_time / peer_substeps);
        return true;
    }};
}

/// A leg is two triangles, a hinge and four weightless bars, which is the fewest bodies that it can have.
Job chipmunk_legs(int count) {
    const auto world = std::make_shared<ChipmunkSpace>();
    cpBody* crank = world->add(cpBodyNewKinematic(), {});
    cpBodySetAngularVelocity(crank, drive_speed);
    const Vec2 a{peer_scale * test::JansenLeg::crank, 0};
    std::vector<std::pair<cpBody*, cpVect>> feet;
    for (int i = 0; i < count; ++i) {
        const double heading = test::JansenLeg::heading(i, count);
        const test::JansenLeg leg = test::JansenLeg(0, heading).times(peer_scale);
        const Vec2 q = test::JansenLeg::pivot(heading) * peer_scale;
        cpBody* hip = world->add(cpBodyNew(1, 2), (q + leg.b + leg.d) / 3);
        cpBody* shin = world->add(cpBodyNew(1, 2), (leg.c + leg.e + leg.foot) / 3);
        world->add(cpPivotJointNew(world->ground, hip, to_cp(q)));
        world->bar(crank, a, hip, leg.b);
        world->bar(crank, a, shin, leg.c);
        world->bar(world->ground, q, shin, leg.c);
        world->bar(hip, leg.d, shin, leg.e);
        feet.emplace_back(shin, cpBodyWorldToLocal(shin, to_cp(leg.foot)));
    }
    Job job = job_of(world);
    job.foot = [feet](int leg) {
        const auto& [shin, foot] = feet[static_cast<size_t>(leg)];
        return from_cp(cpBodyLocalToWorld(shin, foot)) / peer_scale;
    };
    return job;
}

Job chipmunk_train(int count) {
    const auto world = std::make_shared<ChipmunkSpace>();
    cpBody* last = nullptr;
    for (int i = 0; i < count; ++i) {
        cpBody* gear = world->add(cpBodyNew(1, gear_radius(i) * gear_radius(i) / 2), gear_centre(i));
        world->add(cpPivotJointNew(world->ground, gear, to_cp(gear_centre(i))));
        world->add(last == nullptr ? cpSimpleMotorNew(gear, world->ground, drive_speed)
                                   : cpGearJointNew(last, gear, 0, -gear_radius(i) / gear_radius(i - 1)));
        last = gear;
    }
    Job job = job_of(world);
    job.reading = [last] { return cpBodyGetAngle(last); };
    return job;
}

Job chipmunk_chain(int count) {
    const auto world = std::make_shared<ChipmunkSpace>();
    cpSpaceSetGravity(world->space.get(), to_cp(gravity));
    cpBody* last = world->ground;
    for (int i = 0; i < count; ++i) {
        cpBody* rod =
            world->add(cpBodyNew(1, chain_link * chain_link / 12), polar((i + 0.5) * chain_link, chain_heading));
        world->add(cpPivotJointNew(last, rod, to_cp(polar(i * chain_link, chain_heading))));
        last = rod;
    }
    Job job = job_of(world);
    job.reading = [world] {
        double stretch = 0;
        for (const auto& owner : world->joints) {
            const cpConstraint* joint = owner.get();
            stretch += cpvdist(cpBodyLocalToWorld(cpConstraintGetBodyA(joint), cpPivotJointGetAnchorA(joint)),
                               cpBodyLocalToWorld(cpConstraintGetBodyB(joint), cpPivotJointGetAnchorB(joint)));
        }
        return stretch;
    };
    return job;
}

} // namespace

Engine chipmunk_engine() {
    return {"Chipmunk", chipmunk_legs, chipmunk_train, chipmunk_chain};
}

} // namespace mw::bench
