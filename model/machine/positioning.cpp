#include "model/machine/positioning.h"

#include "model/solver/island.h"

namespace mw {
namespace {

/// In strides.
constexpr double position_slack = 1e-10;

std::vector<Drive> drives_by_position(const Machine& machine) {
    std::vector<Drive> drives;
    for (const Island& island : machine.islands())
        for (const Drive& drive : island.drives())
            if (island.assembled() && drive.enabled && !drive.commanded &&
                machine.scene().get<Driver>(drive.id)->goes_by_position())
                drives.push_back(drive);
    return drives;
}

} // namespace

Positioning take_positions(Machine& machine, double time) {
    Positioning result;
    const std::vector<Drive> drives = drives_by_position(machine);
    if (drives.empty())
        return result;
    Scene posed = machine.scene();
    adopt(posed, machine.pose());
    // One may get there only after another has made room.
    for (int round = 0; round == 0 || (round < 3 && !result.short_of.empty()); ++round) {
        result.short_of.clear();
        for (const Drive& drive : drives) {
            const Driver& driver = *posed.get<Driver>(drive.id);
            const double change = schedule_of(posed, driver)(time).level - driver_position(posed, driver);
            const double travel = is_linear(posed, driver) ? change : std::remainder(change, 2 * pi);
            if (std::abs(travel) <= position_slack * drive.stride)
                continue;
            if (std::abs(machine.turn_driver(drive.id, travel)) > 1e-6 * drive.stride)
                result.short_of.push_back(drive.id);
            result.has_moved = true;
            adopt(posed, machine.pose());
        }
    }
    return result;
}

} // namespace mw
