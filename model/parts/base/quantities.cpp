#include "model/parts/base/quantities.h"

#include "model/core/text.h"

namespace mw {

void QuantityList::add_effort(const char* key, std::string label, Quantity quantity) {
    add({key, std::move(label), quantity, Topic::forces, &Reading::effort});
}

void QuantityList::add_turning(bool in_tables) {
    const auto under = [&](Topic topic) { return in_tables ? topic : Topic::detail; };
    add({"angle", tr("Angle"), Quantity::angle, under(Topic::position), &Reading::value});
    add({"omega", tr("Angular velocity"), Quantity::angular_speed, under(Topic::velocity), &Reading::rate});
    add({"alpha", tr("Angular acceleration"), Quantity::angular_acceleration, under(Topic::acceleration),
         &Reading::second_rate});
}

void QuantityList::add_sliding() {
    add({"travel", tr("Position"), Quantity::length, Topic::detail, &Reading::value});
    add({"v", tr("Velocity"), Quantity::linear_speed, Topic::detail, &Reading::rate});
    add({"a", tr("Acceleration"), Quantity::linear_acceleration, Topic::detail, &Reading::second_rate});
}

void QuantityList::add_pin_forces(const Surroundings& scene, std::span<const JointRef> joints) {
    for (size_t i = 0; i < joints.size(); ++i) {
        const std::string& name = scene.name_of(joints[i]);
        add({name + ".px", tr("Force from {0}, x", shortened(name)), Quantity::force, Topic::forces,
             [i](const Reading& it) { return it.pins[i].x; }});
        add({name + ".py", tr("Force from {0}, y", shortened(name)), Quantity::force, Topic::forces,
             [i](const Reading& it) { return it.pins[i].y; }});
    }
}

Plotted plotted_turning() {
    return {{"angle", "omega", "alpha"}, OutputRank::possible};
}

Plotted plotted_sliding() {
    return {{"travel", "v", "a"}, OutputRank::likely};
}

} // namespace mw
