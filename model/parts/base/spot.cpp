#include "model/parts/base/spot.h"

namespace mw {
namespace {

MovingVector motion_of_joint(const Reading& joint) {
    return {joint.position, joint.velocity, joint.acceleration};
}

} // namespace

Vec2 place_of(const Surroundings& scene, const Spot& spot) {
    return scene.frame_of(spot.part).to_world(spot.offset);
}

Spot spot_on(const Surroundings& scene, Id part, Vec2 at) {
    return {part, scene.frame_of(part).to_local(at)};
}

Reading MovingVector::length() const {
    const double size = norm(now);
    if (size == 0)
        return {};
    const double growth = dot(now, rate) / size;
    return {.value = size,
            .rate = growth,
            .second_rate = (dot(rate, rate) + dot(now, second_rate) - growth * growth) / size};
}

Reading MovingVector::direction() const {
    const double square = dot(now, now);
    if (square == 0)
        return {};
    const double spin = cross(now, rate) / square;
    return {.value = angle_of(now),
            .rate = spin,
            .second_rate = (cross(now, second_rate) - 2 * spin * dot(now, rate)) / square};
}

Reading MovingVector::along(const Reading& turning) const {
    const Vec2 axis = polar(1, turning.value);
    const Vec2 axis_rate = perp(axis) * turning.rate;
    const Vec2 axis_second_rate = perp(axis) * turning.second_rate - axis * (turning.rate * turning.rate);
    return {.value = dot(now, axis),
            .rate = dot(rate, axis) + dot(now, axis_rate),
            .second_rate = dot(second_rate, axis) + 2 * dot(rate, axis_rate) + dot(now, axis_second_rate)};
}

SpotTracker::SpotTracker(const Surroundings& scene, const Spot& spot, std::vector<Id>& sources)
    : offset_(spot.offset), first_(sources.size()) {
    if (!spot.part)
        return;
    sources.push_back(scene.joints_of(spot.part)[0]);
    const RailRef rail = scene.rail_of(spot.part);
    const std::vector<JointRef> line = scene.joints_of(rail ? Id(rail) : Id(spot.part));
    if (scene.has(spot.part, Trait::wheel)) {
        carrier_ = Carrier::wheel;
        sources.push_back(spot.part);
    } else if (line.size() > 1) {
        carrier_ = Carrier::line;
        sources.insert(sources.end(), {line[0], line[1]});
    } else {
        carrier_ = Carrier::joint;
    }
}

MovingVector SpotTracker::operator()(SourceReadings readings) const {
    if (carrier_ == Carrier::ground)
        return {offset_};
    const auto source = [&](size_t i) -> const Reading& { return *readings[first_ + i]; };
    const Reading turning = carrier_ == Carrier::joint ? Reading()
                            : carrier_ == Carrier::wheel
                                ? source(1)
                                : (motion_of_joint(source(2)) - motion_of_joint(source(1))).direction();
    const Vec2 arm = rotated(offset_, turning.value);
    return {source(0).position + arm, source(0).velocity + perp(arm) * turning.rate,
            source(0).acceleration + perp(arm) * turning.second_rate - arm * (turning.rate * turning.rate)};
}

} // namespace mw
