#include "model/machine/pose.h"

#include "model/parts/belts/rows.h"
#include "model/scene/queries.h"

namespace mw {

Pose pose_of(const Scene& scene) {
    Pose pose;
    pose.reserve(scene.objects().size());
    for (const Object& object : scene.objects()) {
        const Frame frame = frame_of(scene, object.id);
        pose.push_back(
            {object.is<Joint>() ? frame.origin : Vec2{}, object.is<Belt>() ? object.as<Belt>()->slack : frame.angle});
    }
    return pose;
}

void note_slack(const Scene& scene, const Layout& layout, const std::vector<double>& q, Pose& pose) {
    static_assert(belt_meter::slack == 0);
    Id last;
    for (const Pickup& meter : layout.meters)
        if (std::exchange(last, meter.part) != meter.part && scene.get<Belt>(meter.part) != nullptr)
            pose[scene.index_of(meter.part)].angle = meter.read(q, {});
}

void adopt(Scene& scene, const Pose& pose) {
    for (size_t i = 0; i < scene.objects().size(); ++i) {
        Object& object = scene.objects()[i];
        if (auto* joint = object.as<Joint>())
            joint->position = pose[i].position;
        else if (object.has(Trait::wheel))
            *stored_angle(object) = pose[i].angle;
        else if (auto* belt = object.as<Belt>())
            belt->slack = pose[i].angle;
    }
}

void take_pose(Scene& scene, const Scene& posed) {
    for (Object& object : scene.objects()) {
        if (const auto* joint = posed.get<Joint>(object.id); joint != nullptr && object.is<Joint>())
            object.as<Joint>()->position = joint->position;
        if (const Object* twin = object.has(Trait::wheel) ? posed.find(object.id) : nullptr;
            twin != nullptr && twin->has(Trait::wheel))
            *stored_angle(object) = *stored_angle(*twin);
        if (auto* belt = object.as<Belt>(); belt != nullptr && posed.get<Belt>(object.id) != nullptr)
            belt->slack = posed.get<Belt>(object.id)->slack;
    }
}

} // namespace mw
