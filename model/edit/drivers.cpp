#include "model/edit/drivers.h"

#include "model/analysis/analyst.h"
#include "model/analysis/load_sizes.h"
#include "model/core/cells.h"
#include "model/core/error.h"
#include "model/edit/values.h"
#include "model/machine/positioning.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

/// The most that a new cylinder grows or shrinks by. Its rod then still fits into its barrel.
constexpr double usual_extension = 1.3;
/// How much of the way to a dead centre it goes, where its force would be endless.
constexpr double share_of_room = 0.8;

/// As much of `wanted` as the mechanism gives with room to spare.
double travel_with_room(Machine machine, Id driver, double wanted) {
    const double tried = wanted / share_of_room;
    return share_of_room * (tried - machine.turn_driver(driver, tried));
}

} // namespace

Ref<Cylinder> add_cylinder(Scene& scene, JointRef a, JointRef b) {
    const double length = distance(scene.position(a), scene.position(b));
    if (length < 1e-3 * scene.settings.part_size)
        throw Error(tr("A cylinder needs two joints in different places."));
    const Ref<Cylinder> cylinder = scene.add(Cylinder{.a = a, .b = b, .closed = length / 2, .stroke = 2 * length});
    const Ref<Driver> driver = ensure_driver(scene, cylinder);
    const Machine machine(scene);
    const double in = travel_with_room(machine, driver, length / usual_extension - length);
    const double out = travel_with_room(machine, driver, length * usual_extension - length);
    if (out - in < 1e-3 * length)
        throw Error(tr("Those two places cannot move apart, so a cylinder between them could not extend."));
    // Inwards to round numbers, but never past the length that it has now.
    const double step = round_step((out - in) / 50);
    const double closed = std::min(length, step * std::ceil((length + in) / step));
    const double open = std::max(length, step * std::floor((length + out) / step));
    scene[cylinder].closed = closed;
    scene[cylinder].stroke = open - closed;
    scene[driver].speed = (open - closed) / 2;
    return cylinder;
}

void make_motor_line(Scene& scene, Ref<Driver> driver) {
    constexpr int samples = 72;
    constexpr double run_up = 0.3; // seconds
    Scene steady = scene;
    steady.script.clear();
    steady[driver].profile = Profile::constant;
    steady[driver].enabled = true;
    const bool linear = is_linear(scene, scene[driver]);
    const double speed = std::abs(scene[driver].speed);
    const double duration = std::min((linear ? extent_of(scene) : 2 * pi) / speed, 4.0);
    Simulation simulation(steady);
    Analyst analyst;
    double needed = 0;
    double mean_power = 0;
    for (int i = 0; i < samples; ++i)
        simulation.sample(duration * i / samples, [&](const Simulation& now) {
            const Measurement measured = analyst.measure(now);
            const Reading& own = measured.readings[scene.index_of(driver)];
            const double effort = std::abs(own.effort);
            mean_power += std::isfinite(effort) ? own.effort * own.rate / samples : 0;
            needed = std::fmax(needed, std::fmax(3 * effort, 2 * measured.energy.kinetic / (speed * run_up)));
        });
    Driver& motor = scene[driver];
    motor.stall = round_step(needed > 1e-12 ? needed : usual_force(scene) * (linear ? 1 : scene.settings.part_size));
    if (const double slip = mean_power / speed / motor.stall; slip > 1e-3)
        motor.speed /= 1 - slip;
}

std::vector<TimedPosition> positions_from_text(const std::string& text, Quantity quantity, LengthUnit lengths) {
    std::vector<TimedPosition> rows;
    int number = 0;
    for (const std::string& line : lines_of(ascii_forms(text.starts_with("\uFEFF") ? text.substr(3) : text))) {
        ++number;
        const std::vector<std::string> cells = cells_in(line);
        if (cells.empty() || (rows.empty() && is_heading(cells)))
            continue;
        if (cells.size() != 2)
            throw Error(tr("Line {0} should have two numbers: a time and a position.", number));
        if (rows.size() == most_positions)
            throw Error(tr("A table may have at most {0} rows.", most_positions));
        try {
            rows.push_back(
                {parse_quantity(cells[0], Quantity::time, lengths), parse_quantity(cells[1], quantity, lengths)});
        } catch (const Error& error) {
            throw Error(tr("Line {0}: {1}", number, error.what()));
        }
        if (rows.size() > 1 && rows.back().time <= rows[rows.size() - 2].time)
            throw Error(tr("The time on line {0} is not after the one before it.", number));
    }
    if (rows.size() < 2)
        throw Error(tr("The table needs at least two rows, each with a time and a position."));
    const double start = rows[0].time;
    for (TimedPosition& row : rows)
        row.time -= start;
    return rows;
}

std::string positions_text(std::span<const TimedPosition> rows, Quantity quantity, LengthUnit lengths) {
    const double unit = display_unit(quantity, lengths).si;
    std::string text;
    for (const TimedPosition& row : rows)
        text += (text.empty() ? "" : "\n") + rounded_text(row.time, 6) + "\t" + rounded_text(row.position / unit, 6);
    return text;
}

void check_first_positions(const Scene& scene) {
    Machine machine(scene);
    if (const std::vector<Id> drivers = take_positions(machine, 0).short_of; !drivers.empty())
        throw Error(tr("The mechanism cannot get to the first position of {0}.", names_of(scene, drivers)));
}

} // namespace mw
