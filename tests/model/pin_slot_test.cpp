// Pins in slots against closed forms, and slots through edits.
#include "tests/support/checks.h"
#include "tests/support/meter.h"

#include "model/edit/moving.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/edit/validate.h"
#include "model/edit/values.h"
#include "model/geometry/slot_line.h"
#include "model/scene/queries.h"

using namespace mw;
using namespace mw::test;

namespace {

/// A crank of 0.3 about the origin, at 2 rad/s from the x axis, whose pin A works a yoke of 5 kg with its end at B.
Scene scotch_yoke(double friction = 0) {
    Builder make;
    const JointRef pin = make.add(Joint{{0.3, 0}}, "A");
    make.drive(make.link(make.pivot({}), pin, "crank"), 2, "motor");
    const JointRef end = make.add(Joint{.position = {1, 0}, .mass = 5}, "B");
    const JointRef tail = make.add(Joint{{1.5, 0}});
    const JointRef from = make.pivot({0.5, 0});
    const Ref<Guide> guide = make.add(Guide{from, make.pivot({2, 0})});
    for (const JointRef joint : {end, tail})
        make.add(Slider{.joint = joint, .guide = guide});
    make.add(PinSlot{.pin = pin,
                     .target = make.link(end, tail, "yoke"),
                     .points = {{-0.7, -0.4}, {-0.7, 0.4}},
                     .friction = friction},
             "slot");
    return make.scene;
}

/// A bead P of 1 kg, under a gravity of 10, in a slot in the ground.
Scene bead_in_slot(PinSlot slot, Vec2 start) {
    Builder make;
    make.scene.settings.gravity = {0, -10};
    slot.pin = make.joint(start, "P");
    slot.target = make.pivot({}, "O");
    make.add(std::move(slot), "slot");
    return make.scene;
}

const PinSlot wavy_slot{.shape = SlotShape::curve,
                        .points = {{-1, 1}, {-0.4, 0.2}, {0.1, 0.3}, {0.6, 0.1}, {1.2, 1.3}}};

} // namespace

BOOST_AUTO_TEST_SUITE(pin_slots)

BOOST_AUTO_TEST_CASE(a_scotch_yoke_moves_as_a_cosine_and_its_wall_bears_the_inertia) {
    Meter meter(scotch_yoke());
    for (double t = 0; t < 7; t += 0.173) {
        meter.go_to(t);
        CHECK_NEAR(meter["B.x"], 0.7 + 0.3 * std::cos(2 * t), 1e-10);
        CHECK_NEAR(meter["slot.travel"], 0.4 + 0.3 * std::sin(2 * t), 1e-10);
        CHECK_NEAR(meter["slot.v"], 0.6 * std::cos(2 * t), 1e-9);
        CHECK_NEAR(meter["slot.a"], -1.2 * std::sin(2 * t), 1e-8);
        CHECK_NEAR(meter["slot.normal"], 5 * 1.2 * std::cos(2 * t), 1e-7);
    }
}

BOOST_AUTO_TEST_CASE(friction_in_a_yoke_takes_the_force_of_the_wall_times_the_slip) {
    Meter meter(scotch_yoke(0.2));
    for (double t = 0.1; t < 3; t += 0.31)
        CHECK_NEAR(meter.go_to(t)["slot.lost"], 0.2 * 6 * 0.6 * std::pow(std::cos(2 * t), 2), 1e-7);
}

BOOST_AUTO_TEST_CASE(an_arc_in_a_rocker_works_as_the_coupler_of_a_four_bar) {
    // The arc's centre is where the coupler would be pinned to the rocker.
    const FourBar bars;
    Builder make;
    const JointRef pin = make.add(Joint{{bars.crank, 0}});
    make.drive(make.link(make.pivot({}), pin), 1);
    const JointRef pivot = make.pivot({bars.ground, 0});
    const Ref<Link> rocker = make.link(pivot, make.joint(bars.rocker_tip(0), "B"));
    const Frame frame = frame_of(make.scene, rocker);
    const auto on_arc = [&](double turn) {
        return frame.to_local(bars.rocker_tip(0) + rotated(Vec2{bars.crank, 0} - bars.rocker_tip(0), turn));
    };
    make.add(
        PinSlot{.pin = pin, .target = rocker, .shape = SlotShape::arc, .points = {on_arc(-1), on_arc(0.2), on_arc(1)}});
    Simulation simulation(make.scene);
    for (double t = 0; t < 7; t += 0.23)
        CHECK_NEAR(position(state_at(simulation, t), "B"), bars.rocker_tip(t), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_bead_in_a_turning_wheel_flies_out_until_the_end_stops_it) {
    Builder make;
    const Ref<Gear> wheel = make.gear(make.pivot({}), 20, 0.1);
    make.drive(wheel, 1);
    make.add(PinSlot{.pin = make.joint({0.1, 0}, "P"), .target = wheel, .points = {{0.05, 0}, {0.8, 0}}});
    Simulation simulation(make.scene);
    for (const double t : {1.0, 2.0})
        CHECK_NEAR(position(state_at(simulation, t), "P"), polar(0.1 * std::cosh(t), t), 1e-7);
    CHECK_NEAR(position(state_at(simulation, 4), "P"), polar(0.8, 4), 1e-9);
}

BOOST_AUTO_TEST_CASE(a_bead_on_a_slope_sticks_or_slides_and_goes_on_where_there_is_no_end) {
    for (const double friction : {0.5, 0.8}) { // the slope is 3 in 4
        Simulation simulation(
            bead_in_slot({.points = {{-0.4, 0.3}, {0.4, -0.3}}, .has_ends = false, .friction = friction}, {}));
        const double travel = std::max(6 - 8 * friction, 0.0) / 2;
        CHECK_NEAR(position(state_at(simulation, 1), "P"), (Vec2{0.8, -0.6} * travel), 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_bead_stays_on_a_free_curve_and_keeps_its_energy) {
    const Contour line = slot_line(wavy_slot);
    Meter meter(bead_in_slot(wavy_slot, line.at(0.3).position));
    const double energy = meter["energy.total"];
    double farthest = -infinity;
    for (double t = 0; t < 3; t += 0.05) {
        const Vec2 at = meter.go_to(t).vector("P.");
        CHECK_NEAR(line.foot_of(at).offset, 0, 1e-10);
        CHECK_NEAR(meter["energy.total"], energy, 1e-3 * energy);
        farthest = larger(farthest, at.x);
    }
    BOOST_TEST(farthest > 0.9);
}

BOOST_AUTO_TEST_CASE(an_arc_is_exact_from_flat_to_nearly_a_circle) {
    for (const double sweep : {1e-9, -1e-4, 1.0, -6.0}) {
        const auto on_arc = [&](double share) {
            return Vec2{std::sin(sweep * share), 2 * std::pow(std::sin(sweep * share / 2), 2)} / sweep;
        };
        const Contour arc({arc_through(on_arc(0), on_arc(0.3), on_arc(1))}, false);
        CHECK_NEAR(arc.length(), 1, 1e-13);
        CHECK_NEAR(arc.at(0.77).position, on_arc(0.77), 1e-13);
    }
}

BOOST_AUTO_TEST_CASE(a_slot_that_is_turned_mirrored_or_scaled_moves_alike) {
    const Isometry how{.centre = {0.3, -0.2}, .turn = 0.7, .shift = {1, 2}, .mirrors = true};
    Scene slanted = scotch_yoke();
    slanted[Ref<PinSlot>(named(slanted, "slot"))].points = {{-0.9, -0.5}, {-0.5, 0.5}};
    Scene bead = bead_in_slot(wavy_slot, wavy_slot.points[1]);
    for (const auto& [scene, joint] : {std::pair(slanted, "B"), std::pair(bead, "P")}) {
        Scene image = scene;
        move_objects(image, whole_mechanism(image), how);
        scale_scene(image, 3);
        image.settings.gravity = how.vector(scene.settings.gravity) * 3;
        Simulation first(scene);
        Simulation second(image);
        CHECK_NEAR(position(state_at(second, 0.4), joint), how.point(position(state_at(first, 0.4), joint)) * 3, 1e-5);
    }
}

BOOST_AUTO_TEST_CASE(a_slot_is_copied_with_its_pin_and_part_and_deleted_with_either) {
    const Scene scene = scotch_yoke();
    const Scene copy = extract(scene, std::array{named(scene, "crank"), named(scene, "yoke")});
    BOOST_TEST(copy.find_named("slot") != nullptr);
    for (const char* name : {"A", "yoke"}) {
        Scene less = scene;
        remove_objects(less, std::array{named(scene, name)});
        BOOST_TEST(less.find_named("slot") == nullptr);
    }
}

BOOST_AUTO_TEST_CASE(another_shape_keeps_the_ends_and_the_pin_inside) {
    Scene scene = scotch_yoke();
    const Ref<PinSlot> slot = named(scene, "slot");
    for (const SlotShape shape : {SlotShape::arc, SlotShape::curve, SlotShape::arc, SlotShape::straight}) {
        set_property(scene, slot, "shape", static_cast<int>(shape));
        CHECK_NEAR(scene[slot].points.front(), (Vec2{-0.7, -0.4}), 0);
        CHECK_NEAR(scene[slot].points.back(), (Vec2{-0.7, 0.4}), 0);
        const Vec2 pin = frame_of(scene, scene[slot].target).to_local(scene.position(scene[slot].pin));
        CHECK_NEAR(slot_line(scene[slot]).foot_of(pin).offset, 0, 1e-10);
    }
}

BOOST_AUTO_TEST_CASE(a_slot_that_cannot_be_is_refused_with_its_reason) {
    const auto fault_of = [](SlotShape shape, const std::vector<Vec2>& points) {
        return error_of([&] {
            Scene scene = bead_in_slot({.shape = shape, .points = points}, {1, 1});
            validate(scene);
            settle(scene);
        });
    };
    CHECK_CONTAINS(fault_of(SlotShape::straight, {}), "two points");
    CHECK_CONTAINS(fault_of(SlotShape::straight, {{1, 1}, {1, 1}}), "in one place");
    CHECK_CONTAINS(fault_of(SlotShape::arc, {{0, 1}, {2, 1}, {1, 1}}), "whole circle");
    CHECK_CONTAINS(fault_of(SlotShape::curve, {{0, 0}, {2, 1.1}, {1, 2}, {0, 1}, {2, 0}}), "crosses itself");
    BOOST_TEST(fault_of(SlotShape::curve, {{0, 0}, {0.3, 0.3}, {1.1, 1.1}, {2, 2}}) == "no error");
}

BOOST_AUTO_TEST_SUITE_END()
