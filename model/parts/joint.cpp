#include "model/parts/joint.h"

#include "model/parts/base/define.h"
#include "model/parts/base/rubbing.h"

namespace mw {
namespace {

struct JointKind {
    static constexpr Identity identity{"joint", "joints", translatable("Joint"), "joint", rgb(0x334155), 70};
    static constexpr None variety{}, check{}, bounds{}, gauge{}, outline{}, carry_joints{};

    static Properties<Joint> properties() {
        const auto is_free_joint = [](const Joint& joint) { return !joint.fixed; };
        return {
            stored<&Joint::position, &Vec2::x>("x", translatable("Position x"))
                .measures(Quantity::length, range::coordinate, {-40, 40})
                .shapes(),
            stored<&Joint::position, &Vec2::y>("y", translatable("Position y"))
                .measures(Quantity::length, range::coordinate, {-40, 40})
                .shapes(),
            stored<&Joint::fixed>("fixed", translatable("Fixed to the ground")).shapes().only_in(Mode::mechanism),
            stored<&Joint::pinned>("pinned", translatable("Pinned")).only_in(Mode::l2d),
            stored<&Joint::root>("root"),
            stored<&Joint::traced>("traced", translatable("Record trace")),
            stored<&Joint::mass>("mass", translatable("Point mass"))
                .only_in(Mode::mechanism)
                .measures(Quantity::mass, range::not_negative, {0, 0.2}),
            stored<&Joint::velocity, &Vec2::x>("vx", translatable("Start velocity x"))
                .only_in(Mode::mechanism)
                .measures(Quantity::linear_speed, range::coordinate, {-1, 1})
                .when(is_free_joint),
            stored<&Joint::velocity, &Vec2::y>("vy", translatable("Start velocity y"))
                .only_in(Mode::mechanism)
                .measures(Quantity::linear_speed, range::coordinate, {-1, 1})
                .when(is_free_joint),
            friction_property<Joint>(translatable("Friction of the pin")),
            stored<&Joint::pin_radius>("pin-radius", translatable("Radius of the pin"))
                .only_in(Mode::mechanism)
                .measures(Quantity::length, range::optional_length, {0.05, 3})
                .new_unless(0.0)
                .when([](const Joint& joint) { return joint.friction > 0; }),
        };
    }

    /// The page shows the radius that counts.
    static void follow_up(Joint& joint, const Surroundings& scene, const Joint& /*before*/, std::string_view key) {
        if (joint.friction > 0 && (key == friction_key || key == "pin-radius"))
            joint.pin_radius = joint.radius_of_pin(scene.part_size());
    }

    /// It has no others. `joints_of` gives the joint itself.
    static std::vector<JointRef> joints(const Joint& /*joint*/) { return {}; }
    static Frame frame(const Joint& joint, const Surroundings& /*scene*/) { return {joint.position}; }

    static void add_terms(const Joint& /*joint*/, const Surroundings& /*scene*/, BlueprintBuilder& out) {
        out.point(out.owner());
    }

    static void add_quantities(const Joint& joint, const Surroundings& /*scene*/, QuantityList& list) {
        using Member = Vec2 Reading::*;
        const auto add_pair = [&](const std::string& stem, std::string x, std::string y, Quantity quantity, Topic topic,
                                  Member of) {
            list.add({stem + "x", std::move(x), quantity, topic, [of](const Reading& it) { return (it.*of).x; }});
            list.add({stem + "y", std::move(y), quantity, topic, [of](const Reading& it) { return (it.*of).y; }});
        };
        const auto add_size = [&](const char* key, std::string label, Quantity quantity, Member of) {
            if (!joint.fixed)
                list.add(
                    {key, std::move(label), quantity, Topic::detail, [of](const Reading& it) { return norm(it.*of); }});
        };
        add_pair("", tr("Position x"), tr("Position y"), Quantity::length, Topic::position, &Reading::position);
        add_size("speed", tr("Speed"), Quantity::linear_speed, &Reading::velocity);
        add_pair("v", tr("Velocity x"), tr("Velocity y"), Quantity::linear_speed, Topic::velocity, &Reading::velocity);
        add_size("a", tr("Acceleration"), Quantity::linear_acceleration, &Reading::acceleration);
        add_pair("a", tr("Acceleration x"), tr("Acceleration y"), Quantity::linear_acceleration, Topic::acceleration,
                 &Reading::acceleration);
        if (joint.fixed)
            add_pair("f", tr("Ground reaction x"), tr("Ground reaction y"), Quantity::force, Topic::forces,
                     &Reading::reaction);
        list.add_effort("load", tr("Largest force on the pin"));
        if (joint.friction > 0)
            add_friction_quantities(list, Quantity::torque);
    }

    static Plotted plotted(const Joint& joint) {
        return {joint.friction > 0 ? std::vector{"load", "rubbing", "lost"}
                : joint.fixed      ? std::vector{"fx", "fy"}
                                   : std::vector{"x", "y", "speed", "a"},
                joint.traced ? OutputRank::marked : OutputRank::never};
    }

    static void adjust_fields(const Joint& joint, const Surroundings& /*scene*/, FieldList& list) {
        for (FieldInfo& field : list.items)
            field.moves = field.info.geometric && field.info.quantity == Quantity::length && !joint.fixed &&
                          list.mode == Mode::mechanism;
    }

    static void rescale(Joint& joint, const Surroundings& /*scene*/, double factor) {
        joint.velocity = joint.velocity * factor;
    }
};

} // namespace

Definition<Joint> Joint::definition() {
    return define<Joint, JointKind>();
}

} // namespace mw
