// What the kinds share that turn about their `centre`, carry `pins`, and can be `held` or `fastened_to` a body.
#pragma once

#include "model/parts/base/define.h"
#include "model/solver/terms/coordinate.h"

namespace mw {

/// The struct of such a kind derives from this.
template <class Kind>
struct PinnedWheelKind {
    static std::vector<JointRef> joints(const Kind& wheel) { return followed_by({wheel.centre}, wheel.pins); }
    static Frame frame(const Kind& wheel, const Surroundings& scene) {
        return {scene.position(wheel.centre), wheel.angle};
    }
    static void add_pin(Kind& wheel, JointRef pin) { wheel.pins.push_back(pin); }

    static void carry_joints(const Kind& wheel, const Surroundings& scene, JointMoves& moves) {
        if (moves.contains(wheel.centre))
            for (const JointRef pin : wheel.pins)
                moves.try_emplace(pin, scene.position(pin) + moves.at(wheel.centre) - scene.position(wheel.centre));
    }

    static void add_terms(const Kind& wheel, const Surroundings& scene, BlueprintBuilder& out) {
        const Id self = out.owner();
        const Turning own = turning_of(out, scene, self);
        out.add_inertia(out.rotor(self, wheel.angle, own.lever, wheel.held), scene.spread_of(self)->inertia);
        add_bulk(out, scene, wheel.centre, {});
        const auto turn_with = [&](const Turning& other) {
            const double lever = std::min(own.lever, other.lever);
            out.hold({own.angle.times(lever), other.angle.times(-lever)});
        };
        if (const Id pin = out.add_body(ids_of(joints(wheel))))
            turn_with(
                {direction_on(out, self, wheel.centre, pin), distance(out.position(wheel.centre), out.position(pin))});
        if (wheel.fastened_to)
            turn_with(turning_of(out, scene, wheel.fastened_to));
    }

    static Gauge gauge(const Kind& /*wheel*/, const Surroundings& /*scene*/, const Layout& layout, Id self) {
        return {angle_term(layout.rotors.at(self), self), true};
    }

    static void add_quantities(const Kind& wheel, const Surroundings& scene, QuantityList& list) {
        list.add_turning(true);
        if (wheel.held)
            list.add_effort("holding", tr("Holding torque"), Quantity::torque);
        list.add_pin_forces(scene, joints(wheel));
    }

    static Plotted plotted(const Kind& wheel) {
        return wheel.held ? Plotted{{"holding"}, OutputRank::possible} : plotted_turning();
    }
};

/// How many times in a turn a wheel with these teeth looks the same, once it is drawn with that many holes.
inline int symmetry_of_teeth(int teeth) {
    for (const int count : {6, 5, 4, 3, 7})
        if (teeth % count == 0)
            return count;
    return 1;
}

} // namespace mw
