#include "model/analysis/columns.h"

#include "model/core/text.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

using enum Topic;

class ColumnList {
public:
    ColumnList(const Scene& scene, Id object) : scene_(scene), object_(object) {}

    std::vector<Column> columns;

    void add_scene() {
        const auto add = [&](const char* key, std::string label, Quantity quantity, auto of) {
            columns.push_back({{}, key, std::move(label), quantity, energy, [of](const Measurement& now) {
                                   return std::invoke(of, now.energy);
                               }});
        };
        add("kinetic", tr("Kinetic energy"), Quantity::energy, &Energy::kinetic);
        add("potential", tr("Potential energy"), Quantity::energy, &Energy::potential);
        add("total", tr("Total energy"), Quantity::energy, [](const Energy& it) { return it.kinetic + it.potential; });
        add("applied", tr("Power of applied loads"), Quantity::power, &Energy::applied_power);
        add("lost", tr("Power lost to damping"), Quantity::power, &Energy::lost_power);
    }

    void add(const Joint& joint) {
        add_pair("x", tr("Position x"), "y", tr("Position y"), Quantity::length, position, &Reading::position);
        if (!joint.fixed)
            add_size("speed", tr("Speed"), Quantity::linear_speed, &Reading::velocity);
        add_pair("vx", tr("Velocity x"), "vy", tr("Velocity y"), Quantity::linear_speed, velocity, &Reading::velocity);
        if (!joint.fixed)
            add_size("a", tr("Acceleration"), Quantity::linear_acceleration, &Reading::acceleration);
        add_pair("ax", tr("Acceleration x"), "ay", tr("Acceleration y"), Quantity::linear_acceleration, acceleration,
                 &Reading::acceleration);
        if (joint.fixed)
            add_pair("fx", tr("Ground reaction x"), "fy", tr("Ground reaction y"), Quantity::force, forces,
                     &Reading::reaction);
        add_one("load", tr("Largest force on the pin"), Quantity::force, forces, &Reading::effort);
    }

    void add(const Link& link) {
        add_turning(position, velocity, acceleration);
        if (link.pins.empty())
            add_one("tension", tr("Tension"), Quantity::force, forces, &Reading::effort);
        add_pins();
    }
    void add(const Plate& /*plate*/) {
        add_turning(position, velocity, acceleration);
        add_pins();
    }
    void add(const Gear& gear) {
        add_turning(position, velocity, acceleration);
        if (gear.held)
            add_one("holding", tr("Holding torque"), Quantity::torque, forces, &Reading::effort);
        add_pins();
    }
    void add(const Slider& /*slider*/) {
        add_sliding();
        add_one("normal", tr("Force of the guide"), Quantity::force, forces, &Reading::effort);
    }
    void add(const GearMesh& /*mesh*/) {
        add_one("tooth", tr("Tooth force"), Quantity::force, forces, &Reading::effort);
    }
    void add(const Rack& /*rack*/) {
        add_sliding();
        add(GearMesh{});
    }
    void add(const Spring& /*spring*/) {
        add_one("length", tr("Length"), Quantity::length, detail, &Reading::value);
        add_one("tension", tr("Tension"), Quantity::force, forces, &Reading::effort);
    }
    void add(const Driver& driver) {
        if (rail_of(scene_.object(driver.target))) {
            add_sliding();
            add_one("force", tr("Force"), Quantity::force, forces, &Reading::effort);
        } else {
            add_turning(detail, detail, detail);
            add_one("torque", tr("Torque"), Quantity::torque, forces, &Reading::effort);
        }
        add_one("power", tr("Power"), Quantity::power, energy, [](const Reading& it) { return it.effort * it.rate; });
    }
    template <class Kind>
    void add(const Kind& /*unmeasured*/) {}

private:
    template <class Of>
    void add_one(std::string key, std::string label, Quantity quantity, Topic topic, Of of) {
        columns.push_back({object_, std::move(key), std::move(label), quantity, topic,
                           [of, index = scene_.index_of(object_)](const Measurement& now) {
                               return std::invoke(of, now.readings[index]) + 0.0; // never a negative zero
                           }});
    }
    template <class Of>
    void add_pair(std::string x, std::string x_label, std::string y, std::string y_label, Quantity quantity,
                  Topic topic, Of of) {
        add_one(std::move(x), std::move(x_label), quantity, topic,
                [of](const Reading& it) { return std::invoke(of, it).x; });
        add_one(std::move(y), std::move(y_label), quantity, topic,
                [of](const Reading& it) { return std::invoke(of, it).y; });
    }
    void add_size(const char* key, std::string label, Quantity quantity, Vec2 Reading::*member) {
        add_one(key, std::move(label), quantity, detail, [member](const Reading& it) { return norm(it.*member); });
    }

    void add_turning(Topic of_angle, Topic of_omega, Topic of_alpha) {
        add_one("angle", tr("Angle"), Quantity::angle, of_angle, &Reading::value);
        add_one("omega", tr("Angular velocity"), Quantity::angular_speed, of_omega, &Reading::rate);
        add_one("alpha", tr("Angular acceleration"), Quantity::angular_acceleration, of_alpha, &Reading::second_rate);
    }
    void add_sliding() {
        add_one("travel", tr("Position"), Quantity::length, detail, &Reading::value);
        add_one("v", tr("Velocity"), Quantity::linear_speed, detail, &Reading::rate);
        add_one("a", tr("Acceleration"), Quantity::linear_acceleration, detail, &Reading::second_rate);
    }
    void add_pins() {
        const std::vector<JointRef> joints = joints_of(scene_.object(object_));
        for (size_t i = 0; i < joints.size(); ++i) {
            const std::string& name = scene_.object(joints[i]).name;
            add_pair(name + ".px", tr("Force from {0}, x", shortened(name)), name + ".py",
                     tr("Force from {0}, y", shortened(name)), Quantity::force, forces,
                     [i](const Reading& it) { return it.pins[i]; });
        }
    }

    const Scene& scene_;
    Id object_;
};

} // namespace

std::string Column::name(const Scene& scene) const {
    return (object ? scene.object(object).name : "energy") + "." + key;
}

std::string Column::title(const Scene& scene) const {
    return object ? tr("{0}: {1}", scene.object(object).name, label) : label;
}

std::vector<Column> columns_of(const Scene& scene, Id object) {
    ColumnList list(scene, object);
    if (object)
        std::visit([&](const auto& part) { list.add(part); }, scene.object(object).part);
    else
        list.add_scene();
    return std::move(list.columns);
}

} // namespace mw
