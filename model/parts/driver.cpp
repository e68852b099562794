#include "model/parts/driver.h"

#include "model/parts/base/define.h"
#include "model/parts/base/laws.h"
#include "model/parts/cylinder.h"
#include "model/parts/slider.h"
#include "model/solver/speed_profile.h"
#include "model/solver/terms/motor_load.h"

namespace mw {
namespace {

template <Profile... Which>
bool has_profile(const Driver& driver) {
    return ((driver.profile == Which) || ...);
}

class ScheduledSpeed final : public SpeedProfile {
public:
    ScheduledSpeed(std::function<Lift(double)> schedule, double period)
        : schedule_(std::move(schedule)), period_(period) {}

    double speed(double t) const override { return schedule_(t).velocity; }
    double acceleration(double t) const override { return schedule_(t).acceleration; }
    Integral travel(double from, double duration) const override {
        return {schedule_(from + duration).level - schedule_(from).level};
    }
    double resumes_at(double t) const override {
        constexpr int steps = 4096;
        const double limit = schedule_(t).level;
        const double step = period_ / steps;
        const double way = schedule_(t + 1e-3 * step).level - limit;
        const auto is_back = [&](double then) { return (schedule_(then).level - limit) * way <= 0; };
        int past = 1;
        while (past <= steps && !is_back(t + past * step))
            ++past;
        if (past > steps)
            return infinity;
        Range bracket{t + (past - 1) * step, t + past * step};
        for (int i = 0; i < 40; ++i) {
            const double middle = (bracket.low + bracket.high) / 2;
            (is_back(middle) ? bracket.high : bracket.low) = middle;
        }
        return bracket.high;
    }

private:
    std::function<Lift(double)> schedule_;
    double period_;
};

std::shared_ptr<const SpeedProfile> profile_of(const Driver& driver, const Surroundings& scene) {
    const SpeedWave wave{driver.speed, driver.amplitude, driver.frequency};
    switch (driver.profile) {
    case Profile::sine:
        return sine_speed(wave, driver.phase);
    case Profile::ramp:
        return ramp_speed(driver.speed, driver.acceleration);
    case Profile::square:
        return square_speed(wave);
    case Profile::formula:
        return formula_speed(compiled_formula(driver.formula.empty() ? "0" : driver.formula, scene.glossary()));
    case Profile::program:
        return std::make_shared<ScheduledSpeed>(schedule_of(scene, driver), MotionProgram(driver.segments).period());
    case Profile::table:
        return std::make_shared<ScheduledSpeed>(schedule_of(scene, driver), driver.positions.back().time);
    case Profile::constant:
    case Profile::motor:
        break;
    }
    return steady_speed(driver.speed);
}

/// A position is a length or an angle, as the driver's part has it, so the driver rescales them itself.
const Properties<MotionSegment>& timed_segment_properties() {
    static const Properties<MotionSegment> all{
        stored<&MotionSegment::span>("span").measures(Quantity::time, {1e-6, 1e6}, {}),
        stored<&MotionSegment::dwells>("dwells"),
        stored<&MotionSegment::to>("to").measures(Quantity::plain, range::coordinate, {}),
        stored<&MotionSegment::law>("law").one_of(law_choices()),
    };
    return all;
}

const Properties<TimedPosition>& timed_position_properties() {
    static const Properties<TimedPosition> all{
        stored<&TimedPosition::time>("time").measures(Quantity::time, {0, 1e6}, {}),
        stored<&TimedPosition::position>("position").measures(Quantity::plain, range::coordinate, {}),
    };
    return all;
}

void check_positions(const std::vector<TimedPosition>& rows) {
    if (rows.size() < 2 || rows.size() > most_positions)
        throw Error(tr("its table needs from 2 to {0} positions", most_positions));
    if (rows[0].time != 0)
        throw Error(tr("its table must start at the time 0"));
    for (size_t i = 1; i < rows.size(); ++i)
        if (rows[i].time < rows[i - 1].time + 1e-6)
            throw Error(tr("the time of its position {0} is not after that of the one before", i + 1));
}

/// Of one that goes by position. It never passes the positions that it names.
Range scheduled_range(const Driver& driver) {
    if (driver.profile == Profile::program) {
        const MotionProgram program(driver.segments);
        return {program.lowest(), program.highest()};
    }
    const auto [low, high] = std::ranges::minmax(driver.positions, {}, &TimedPosition::position);
    return {low.position, high.position};
}

void refuse_overrun(const Driver& driver, const Surroundings& scene, BlueprintBuilder& out) {
    const std::optional<Range> stops = driver_stops(scene, driver);
    const Range asked = scheduled_range(driver);
    if (!stops || (asked.low >= stops->low - out.negligible() && asked.high <= stops->high + out.negligible()))
        return;
    const auto text = [&](double length) { return display_text(length, Quantity::length, scene.length_unit()); };
    out.refuse(tr("{0} asks for positions from {1} to {2}, but {3} goes only from {4} to {5}.",
                  scene.name_of(out.owner()), text(asked.low), text(asked.high), scene.name_of(driver.target),
                  text(stops->low), text(stops->high)),
               {driver.target, out.owner()});
}

/// Where a new program or table goes to from `start`, before it comes back.
double first_goal(const Driver& driver, const Surroundings& scene, double start) {
    if (const std::optional<Range> stops = driver_stops(scene, driver))
        return start - stops->low > stops->high - start ? stops->low : stops->high;
    return start + (is_linear(scene, driver) ? 4 * scene.part_size() : pi / 3);
}

void make_linear(PropertyInfo& info, double part_size) {
    if (info.quantity == Quantity::torque) {
        info.quantity = Quantity::force;
        info.label = translatable("Stall force");
    }
    if (info.quantity != Quantity::angular_speed && info.quantity != Quantity::angular_acceleration)
        return;
    info.quantity = info.quantity == Quantity::angular_speed ? Quantity::linear_speed : Quantity::linear_acceleration;
    info.reach = {info.reach.low * 2 * part_size, info.reach.high * 2 * part_size};
}

struct DriverKind {
    static constexpr Identity identity{"driver", "drivers", translatable("Driver"), "driver", rgb(0x0e9f9f), 80};
    static constexpr None variety{}, bounds{};

    /// A new profile starts from what there was, so that the mechanism neither stops nor jumps.
    static void follow_up(Driver& driver, const Surroundings& scene, const Driver& /*before*/, std::string_view key) {
        if (key != "profile")
            return;
        const double start = driver_position(scene, driver);
        const double goal = first_goal(driver, scene, start);
        if (driver.profile == Profile::formula && driver.formula.empty())
            driver.formula = rounded_text(driver.speed, 6);
        if (driver.profile == Profile::program && driver.segments.empty())
            driver.segments = {{.span = 1.5, .to = goal},
                               {.span = 0.5, .dwells = true},
                               {.span = 1.5, .to = start},
                               {.span = 0.5, .dwells = true}};
        if (driver.profile == Profile::table && driver.positions.empty())
            driver.positions = {{0, start}, {2, goal}, {4, start}};
        if (driver.profile == Profile::motor && driver.speed == 0)
            driver.speed = is_linear(scene, driver) ? 4 * scene.part_size() : Driver().speed;
    }

    static Properties<Driver> properties() {
        using enum Profile;
        constexpr Range speeds{-1e6, 1e6};
        return {
            stored<&Driver::target>("target").depends(Dependence::required),
            stored<&Driver::enabled>("enabled", translatable("Switched on")),
            stored<&Driver::profile>("profile", translatable("Speed profile"))
                .one_of({{"constant", translatable("Constant")},
                         {"sine", translatable("Sine")},
                         {"ramp", translatable("Ramp")},
                         {"square", translatable("Square")},
                         {"formula", translatable("Formula of t")},
                         {"program", translatable("Motion program")},
                         {"table", translatable("Table of positions")},
                         {"motor", translatable("Torque-speed line")}}),
            stored<&Driver::speed>("speed", translatable("Speed"))
                .measures(Quantity::angular_speed, speeds, {-4 * pi, 4 * pi})
                .when(has_profile<constant, sine, ramp, square, motor>),
            stored<&Driver::stall>("stall", translatable("Stall torque"))
                .measures(Quantity::torque, {0, 1e12}, {1e-4, 100})
                .by_factors()
                .new_unless(0.0)
                .when(has_profile<motor>),
            stored<&Driver::amplitude>("amplitude", translatable("Amplitude"))
                .measures(Quantity::angular_speed, speeds, {0, 4 * pi})
                .when(has_profile<sine, square>),
            stored<&Driver::frequency>("frequency", translatable("Frequency"))
                .measures(Quantity::frequency, {-1e4, 1e4}, {0, 3})
                .when(has_profile<sine, square>),
            stored<&Driver::phase>("phase", translatable("Phase"))
                .measures(Quantity::angle, range::any, range::half_turn)
                .when(has_profile<sine>),
            stored<&Driver::acceleration>("acceleration", translatable("Acceleration"))
                .measures(Quantity::angular_acceleration, speeds, {-pi, pi})
                .when(has_profile<ramp>),
            stored<&Driver::formula>("formula", translatable("Speed (rad/s or m/s)"))
                .as_formula()
                .when(has_profile<formula>),
            stored_list<&Driver::segments, timed_segment_properties>("segments", "timed-segment")
                .new_unless(Records())
                .when(has_profile<program>),
            stored_list<&Driver::positions, timed_position_properties>("positions", "timed-position")
                .new_unless(Records())
                .when(has_profile<table>),
            stored<&Driver::smooth>("smooth", translatable("Smooth between positions"))
                .new_unless(true)
                .when(has_profile<table>),
            stored<&Driver::at_limit>("at-limit", translatable("At a limit"))
                .one_of({{"reverse", translatable("Reverse")}, {"stop", translatable("Stop")}})
                .when(has_profile<constant, sine, ramp, square, formula>),
            stored<&Driver::relative_to>("relative-to", translatable("Relative to"))
                .none_means(translatable("The ground")),
        };
    }

    static void check(const Driver& driver, const Surroundings& scene) {
        check_time_formula(driver.formula, scene.glossary());
        if (driver.target.value == driver.relative_to.value)
            throw Error(tr("a part cannot turn relative to itself"));
        if (driver.profile == Profile::program && std::ranges::all_of(driver.segments, &MotionSegment::dwells))
            throw Error(tr("its motion program needs a segment that is no dwell"));
        if (driver.profile == Profile::table)
            check_positions(driver.positions);
        if (driver.profile == Profile::motor && driver.speed == 0)
            throw Error(tr("a motor's free speed cannot be zero"));
    }

    static void add_terms(const Driver& driver, const Surroundings& scene, BlueprintBuilder& out) {
        // A motor's drive is idle. It is there to be measured, and to be moved by hand or by a script.
        const bool is_motor = driver.profile == Profile::motor;
        Drive drive{.profile = profile_of(driver, scene),
                    .reverses = driver.at_limit == AtLimit::reverse && !driver.goes_by_position(),
                    .enabled = driver.enabled && !is_motor};
        std::vector<Term> terms;
        if (const RailRef rail = scene.rail_of(driver.target)) {
            const RailLine line = line_of(out, scene, rail);
            drive.stride = out.size();
            terms.push_back(
                line.component(Component::along, out.term_point(scene.joints_of(driver.target)[0], out.owner())));
        } else if (scene.has(driver.target, Trait::extends)) {
            const std::vector<JointRef> ends = scene.joints_of(driver.target);
            const TermPoint first = out.term_point(ends[0], driver.target);
            drive.stride = out.size();
            terms.push_back(length_term(first, out.term_point(ends[1], driver.target)));
        } else {
            const Turning own = turning_of(out, scene, driver.target);
            drive.lever = own.lever;
            terms.push_back(own.angle.times(own.lever));
            if (driver.relative_to)
                terms.push_back(turning_of(out, scene, driver.relative_to).angle.times(-own.lever));
        }
        if (driver.enabled && driver.goes_by_position())
            refuse_overrun(driver, scene, out);
        if (driver.enabled && is_motor) {
            std::vector<Term> position = terms;
            for (Term& term : position)
                term = term.times(1 / drive.lever);
            out.add(std::make_shared<MotorLoad>(out.owner(), std::move(position),
                                                MotorLoad::Line{driver.stall, driver.speed}));
        }
        out.add_drive(std::move(terms), std::move(drive));
    }

    static void add_quantities(const Driver& driver, const Surroundings& scene, QuantityList& list) {
        if (is_linear(scene, driver)) {
            list.add_sliding();
            list.add_effort("force", tr("Force"));
        } else {
            list.add_turning(false);
            list.add_effort("torque", tr("Torque"), Quantity::torque);
        }
        list.add({"power", tr("Power"), Quantity::power, Topic::energy,
                  [](const Reading& it) { return it.effort * it.rate; }});
    }

    static Plotted plotted(const Driver& driver) {
        if (driver.profile == Profile::motor)
            return {{"omega", "v", "torque", "force", "power"}};
        return {{"torque", "force", "power"}};
    }

    /// Its properties are described for a driver that turns.
    static void adjust_fields(const Driver& driver, const Surroundings& scene, FieldList& list) {
        list.drop({"colour"});
        for (FieldInfo& field : list.items)
            if (driver.profile == Profile::motor && field.info.key == std::string_view("speed"))
                field.info.label = translatable("Free speed");
        if (!is_linear(scene, driver)) {
            list.lead_with({.key = "position",
                            .label = translatable("Angle"),
                            .quantity = Quantity::angle,
                            .reach = range::half_turn},
                           true);
            return;
        }
        PropertyInfo position{
            .key = "position", .label = translatable("Position"), .quantity = Quantity::length, .reach = {-10, 40}};
        if (const auto* cylinder = scene.get<Cylinder>(driver.target)) {
            position.label = translatable("Length");
            position.reach = {cylinder->closed / scene.part_size(), cylinder->open() / scene.part_size()};
        }
        list.lead_with(std::move(position), true);
        list.drop({"relative-to"});
        for (FieldInfo& field : list.items)
            make_linear(field.info, scene.part_size());
    }

    static Summary summary() { return {{"speed", "stall", "position"}, translatable("Remove driver")}; }

    static void rescale(Driver& driver, const Surroundings& scene, double factor) {
        const double gain = is_linear(scene, driver) ? factor : 1;
        for (double* speed : {&driver.speed, &driver.amplitude, &driver.acceleration})
            *speed *= gain;
        for (MotionSegment& segment : driver.segments)
            segment.to *= gain;
        for (TimedPosition& row : driver.positions)
            row.position *= gain;
        driver.stall *= scale_of(is_linear(scene, driver) ? Quantity::force : Quantity::torque, factor);
        scale_formula(driver.formula, scene.glossary(), factor, gain);
    }
};

} // namespace

Definition<Driver> Driver::definition() {
    return define<Driver, DriverKind>();
}

bool is_linear(const Surroundings& scene, const Driver& driver) {
    return scene.has(driver.target, Trait::slides | Trait::extends);
}

double driver_position(const Surroundings& scene, const Driver& driver) {
    if (is_linear(scene, driver))
        return travel_of(scene, driver.target);
    const double angle =
        std::remainder(scene.frame_of(driver.target).angle - scene.frame_of(driver.relative_to).angle, 2 * pi);
    return angle < 1e-9 - pi ? pi : angle; // rounding must not turn a typed 180° into -180°
}

std::optional<Range> driver_stops(const Surroundings& scene, const Driver& driver) {
    if (const auto* cylinder = scene.get<Cylinder>(driver.target))
        return Range{cylinder->closed, cylinder->open()};
    if (const auto* slider = scene.get<Slider>(driver.target); slider != nullptr && slider->has_stops)
        return Range{slider->low_stop, slider->high_stop};
    return std::nullopt;
}

std::function<Lift(double)> schedule_of(const Surroundings& scene, const Driver& driver) {
    if (driver.profile == Profile::program)
        return [program = MotionProgram(driver.segments)](double t) { return program.at(t); };
    using Blend = PositionTable::Blend;
    return [table = PositionTable(driver.positions, driver.smooth ? Blend::smooth : Blend::straight,
                                  is_linear(scene, driver) ? 0 : 2 * pi)](double t) { return table.at(t); };
}

} // namespace mw
