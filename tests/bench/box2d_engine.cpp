// The jobs in Box2D 2.4. Bodies have mass but no shapes, so no time goes on collisions.
#include "tests/bench/engine.h"

#include <box2d/box2d.h>

namespace mw::bench {
namespace {

b2Vec2 to_b2(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
Vec2 from_b2(b2Vec2 v) {
    return {v.x, v.y};
}

struct Box2dWorld {
    b2World world{{0, 0}};
    b2Body* ground = body(b2_staticBody, {});

    b2Body* body(b2BodyType type, Vec2 centre, double inertia = 0) {
        b2BodyDef definition;
        definition.type = type;
        definition.position = to_b2(centre);
        definition.allowSleep = false;
        b2Body* made = world.CreateBody(&definition);
        const b2MassData mass{1, {0, 0}, static_cast<float>(inertia)};
        made->SetMassData(&mass);
        return made;
    }
    b2RevoluteJoint* hinge(b2Body* a, b2Body* b, Vec2 at) {
        b2RevoluteJointDef definition;
        definition.Initialize(a, b, to_b2(at));
        return static_cast<b2RevoluteJoint*>(world.CreateJoint(&definition));
    }
    void bar(b2Body* a, Vec2 on_a, b2Body* b, Vec2 on_b) {
        b2DistanceJointDef definition;
        definition.Initialize(a, b, to_b2(on_a), to_b2(on_b));
        world.CreateJoint(&definition);
    }
};

Job job_of(const std::shared_ptr<Box2dWorld>& box) {
    return {[box] {
        constexpr int position_iterations = 3; // as its manual advises
        for (int i = 0; i < peer_substeps; ++i)
            box->world.Step(static_cast<float>(frame_time / peer_substeps), peer_iterations, position_iterations);
        return true;
    }};
}

/// A leg is two triangles, a hinge and four weightless bars, which is the fewest bodies that it can have.
Job box2d_legs(int count) {
    const auto box = std::make_shared<Box2dWorld>();
    b2Body* crank = box->body(b2_kinematicBody, {});
    crank->SetAngularVelocity(drive_speed);
    const Vec2 a{peer_scale * test::JansenLeg::crank, 0};
    std::vector<std::pair<b2Body*, b2Vec2>> feet;
    for (int i = 0; i < count; ++i) {
        const double heading = test::JansenLeg::heading(i, count);
        const test::JansenLeg leg = test::JansenLeg(0, heading).times(peer_scale);
        const Vec2 q = test::JansenLeg::pivot(heading) * peer_scale;
        b2Body* hip = box->body(b2_dynamicBody, (q + leg.b + leg.d) / 3, 2);
        b2Body* shin = box->body(b2_dynamicBody, (leg.c + leg.e + leg.foot) / 3, 2);
        box->hinge(box->ground, hip, q);
        box->bar(crank, a, hip, leg.b);
        box->bar(crank, a, shin, leg.c);
        box->bar(box->ground, q, shin, leg.c);
        box->bar(hip, leg.d, shin, leg.e);
        feet.emplace_back(shin, shin->GetLocalPoint(to_b2(leg.foot)));
    }
    Job job = job_of(box);
    job.foot = [feet](int leg) {
        const auto& [shin, foot] = feet[static_cast<size_t>(leg)];
        return from_b2(shin->GetWorldPoint(foot)) / peer_scale;
    };
    return job;
}

Job box2d_train(int count) {
    const auto box = std::make_shared<Box2dWorld>();
    b2RevoluteJoint* last = nullptr;
    for (int i = 0; i < count; ++i) {
        b2Body* gear = box->body(b2_dynamicBody, gear_centre(i), gear_radius(i) * gear_radius(i) / 2);
        b2RevoluteJoint* axle = box->hinge(box->ground, gear, gear_centre(i));
        if (last == nullptr) {
            axle->EnableMotor(true);
            axle->SetMaxMotorTorque(1e9);
            axle->SetMotorSpeed(drive_speed);
        } else {
            b2GearJointDef mesh;
            mesh.bodyA = last->GetBodyB();
            mesh.bodyB = gear;
            mesh.joint1 = last;
            mesh.joint2 = axle;
            mesh.ratio = static_cast<float>(gear_radius(i) / gear_radius(i - 1));
            box->world.CreateJoint(&mesh);
        }
        last = axle;
    }
    Job job = job_of(box);
    job.reading = [last] { return last->GetJointAngle(); };
    return job;
}

Job box2d_chain(int count) {
    const auto box = std::make_shared<Box2dWorld>();
    box->world.SetGravity(to_b2(gravity));
    b2Body* last = box->ground;
    for (int i = 0; i < count; ++i) {
        b2Body* rod =
            box->body(b2_dynamicBody, polar((i + 0.5) * chain_link, chain_heading), chain_link * chain_link / 12);
        box->hinge(last, rod, polar(i * chain_link, chain_heading));
        last = rod;
    }
    Job job = job_of(box);
    job.reading = [box] {
        double stretch = 0;
        for (b2Joint* joint = box->world.GetJointList(); joint != nullptr; joint = joint->GetNext())
            stretch += distance(from_b2(joint->GetAnchorA()), from_b2(joint->GetAnchorB()));
        return stretch;
    };
    return job;
}

} // namespace

Engine box2d_engine() {
    return {"Box2D", box2d_legs, box2d_train, box2d_chain};
}

} // namespace mw::bench
