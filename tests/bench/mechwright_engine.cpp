// The jobs as scenes, run by the same solver as the window's.
#include "tests/bench/engine.h"

namespace mw::bench {
namespace {

struct Running {
    Machine machine;
    int frame = 0;

    Scene posed() const {
        Scene scene = machine.scene();
        adopt(scene, machine.pose());
        return scene;
    }
};

Job job_of(const std::shared_ptr<Running>& running) {
    return {[running] {
        running->machine.advance(running->frame++ * frame_time, frame_time);
        return !running->machine.has_fault();
    }};
}

Job own_legs(int count) {
    const Scene scene = test::jansen_legs(count, drive_speed);
    const auto running = std::make_shared<Running>(Running{Machine(scene)});
    std::vector<size_t> feet;
    for (const Object& object : running->machine.scene().objects())
        if (object.name.starts_with("foot"))
            feet.push_back(running->machine.scene().index_of(object.id));
    Job job = job_of(running);
    job.foot = [running, feet, pose = Pose()](int leg) mutable {
        if (leg == 0)
            pose = running->machine.pose();
        return pose[feet[static_cast<size_t>(leg)]].position;
    };
    return job;
}

Job own_train(int count) {
    test::Builder make;
    Ref<Gear> last;
    for (int i = 0; i < count; ++i) {
        const Ref<Gear> gear = make.gear(make.pivot(gear_centre(i)), static_cast<int>(40 * gear_radius(i)), 0.05);
        if (last)
            make.add(GearMesh{last, gear});
        else
            make.drive(gear, drive_speed);
        last = gear;
    }
    const auto running = std::make_shared<Running>(Running{Machine(make.scene)});
    Job job = job_of(running);
    job.reading = [running, last] { return running->posed()[last].angle; };
    return job;
}

Job own_chain(int count) {
    test::Builder make;
    make.scene.settings.gravity = gravity;
    JointRef end = make.pivot({});
    for (int i = 1; i <= count; ++i) {
        const JointRef next = make.add(Joint{polar(i * chain_link, chain_heading)});
        make.rod(end, next, 1);
        end = next;
    }
    const auto running = std::make_shared<Running>(Running{Machine(make.scene)});
    Job job = job_of(running);
    job.reading = [running] {
        const Scene scene = running->posed();
        double stretch = 0;
        for (const Object& object : scene.objects())
            if (const auto* link = object.as<Link>())
                stretch += std::abs(distance(scene.position(link->a), scene.position(link->b)) - link->length);
        return stretch;
    };
    return job;
}

} // namespace

Engine mechwright_engine() {
    return {"Mechwright", own_legs, own_train, own_chain};
}

} // namespace mw::bench
