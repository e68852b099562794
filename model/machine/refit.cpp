#include "model/machine/refit.h"

#include "model/machine/compiler.h"
#include "model/scene/queries.h"
#include "model/solver/projection.h"

namespace mw {
namespace {

double greatest_turn(const System& system) {
    double turn = 0;
    for (const DistanceRow& row : system.equations().distances) {
        const Vec2 was = offset_between(row.a, row.b, system.equations().start);
        const Vec2 is = offset_between(row.a, row.b, system.q);
        turn = std::max(turn, std::abs(std::atan2(cross(was, is), dot(was, is))));
    }
    return turn;
}

} // namespace

Refit refit(Scene& scene, const Redesign& redesign, Drivers drivers) {
    Refit result;
    JointMoves moves = redesign.ground;
    for (const std::vector<Id>& members : find_islands(scene)) {
        Blueprint blueprint = compile(scene, members, redesign.shapes);
        System system(std::move(blueprint.equations));
        for (const auto& [joint, place] : redesign.ground)
            if (const Point* point = blueprint.layout.joints.find(joint))
                point->set(system.q, place);
        const Vector start = system.q;
        if (drivers == Drivers::give_way)
            for (const Drive& drive : blueprint.drives)
                system.sums[drive.row].active = false;
        for (const size_t row : blueprint.layout.auxiliary.sums) // an endless belt is cut to suit the new design
            if (scene.get<Belt>(system.equations().sum_owners[row]) != nullptr)
                system.sums[row].active = false;
        bool fits = settle(system);
        if (!fits && drivers == Drivers::give_way) { // a chain that is straight needs a nudge to buckle
            system.q = start;
            nudge(system, 1e-3 * system.size());
            fits = settle(system);
        }
        if (!fits)
            return {false, system.blame()};
        result.turn = std::max(result.turn, greatest_turn(system));
        for (const auto& [joint, point] : blueprint.layout.joints)
            moves[joint] = point.in(system.q);
        for (const auto& [wheel, rotor] : blueprint.layout.rotors)
            *stored_angle(scene.object(wheel)) += (system.q[rotor.arc] - start[rotor.arc]) / rotor.radius;
    }
    for (const auto& [joint, place] : moves)
        scene[JointRef(joint)].position = place;
    return result;
}

} // namespace mw
