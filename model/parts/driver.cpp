#include "model/parts/driver.h"

#include "model/parts/base/define.h"
#include "model/solver/speed_profile.h"

namespace mw {
namespace {

template <Profile... Which>
bool has_profile(const Driver& driver) {
    return ((driver.profile == Which) || ...);
}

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
    case Profile::constant:
        break;
    }
    return steady_speed(driver.speed);
}

void make_linear(PropertyInfo& info, double part_size) {
    if (info.quantity != Quantity::angular_speed && info.quantity != Quantity::angular_acceleration)
        return;
    info.quantity = info.quantity == Quantity::angular_speed ? Quantity::linear_speed : Quantity::linear_acceleration;
    info.reach = {info.reach.low * 2 * part_size, info.reach.high * 2 * part_size};
}

struct DriverKind {
    static constexpr Identity identity{"driver", "drivers", translatable("Driver"), "driver", rgb(0x0e9f9f), 80};
    static constexpr None variety{}, bounds{};

    /// A new formula starts as the speed so far, so that the mechanism does not stop.
    static void follow_up(Driver& driver, const Surroundings& /*scene*/, const Driver& /*before*/,
                          std::string_view key) {
        if (key == "profile" && driver.profile == Profile::formula && driver.formula.empty())
            driver.formula = rounded_text(driver.speed, 6);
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
                         {"formula", translatable("Formula of t")}}),
            stored<&Driver::speed>("speed", translatable("Speed"))
                .measures(Quantity::angular_speed, speeds, {-4 * pi, 4 * pi})
                .when(has_profile<constant, sine, ramp, square>),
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
            stored<&Driver::at_limit>("at-limit", translatable("At a limit"))
                .one_of({{"reverse", translatable("Reverse")}, {"stop", translatable("Stop")}}),
            stored<&Driver::relative_to>("relative-to", translatable("Relative to"))
                .none_means(translatable("The ground")),
        };
    }

    static void check(const Driver& driver, const Surroundings& scene) {
        check_time_formula(driver.formula, scene.glossary());
        if (driver.target.value == driver.relative_to.value)
            throw Error(tr("a part cannot turn relative to itself"));
    }

    static void add_terms(const Driver& driver, const Surroundings& scene, BlueprintBuilder& out) {
        Drive drive{.profile = profile_of(driver, scene),
                    .reverses = driver.at_limit == AtLimit::reverse,
                    .enabled = driver.enabled};
        std::vector<Term> terms;
        if (const RailRef rail = scene.rail_of(driver.target)) {
            const RailLine line = line_of(out, scene, rail);
            drive.stride = out.size();
            terms.push_back(
                line.component(Component::along, out.term_point(scene.joints_of(driver.target)[0], out.owner())));
        } else {
            const Turning own = turning_of(out, scene, driver.target);
            drive.lever = own.lever;
            terms.push_back(own.angle.times(own.lever));
            if (driver.relative_to)
                terms.push_back(turning_of(out, scene, driver.relative_to).angle.times(-own.lever));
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

    static Plotted plotted(const Driver& /*driver*/) { return {{"torque", "force", "power"}}; }

    /// Its properties are described for a driver that turns.
    static void adjust_fields(const Driver& driver, const Surroundings& scene, FieldList& list) {
        list.drop({"colour"});
        if (!is_linear(scene, driver)) {
            list.lead_with({.key = "position",
                            .label = translatable("Angle"),
                            .quantity = Quantity::angle,
                            .reach = range::half_turn},
                           true);
            return;
        }
        list.lead_with(
            {.key = "position", .label = translatable("Position"), .quantity = Quantity::length, .reach = {-10, 40}},
            true);
        list.drop({"relative-to"});
        for (FieldInfo& field : list.items)
            make_linear(field.info, scene.part_size());
    }

    static Summary summary() { return {{"speed", "position"}, translatable("Remove driver")}; }

    static void rescale(Driver& driver, const Surroundings& scene, double factor) {
        const double gain = is_linear(scene, driver) ? factor : 1;
        for (double* speed : {&driver.speed, &driver.amplitude, &driver.acceleration})
            *speed *= gain;
        scale_formula(driver.formula, scene.glossary(), factor, gain);
    }
};

} // namespace

Definition<Driver> Driver::definition() {
    return define<Driver, DriverKind>();
}

bool is_linear(const Surroundings& scene, const Driver& driver) {
    return scene.has(driver.target, Trait::slides);
}

double driver_position(const Surroundings& scene, const Driver& driver) {
    if (is_linear(scene, driver))
        return travel_of(scene, driver.target);
    const double angle =
        std::remainder(scene.frame_of(driver.target).angle - scene.frame_of(driver.relative_to).angle, 2 * pi);
    return angle < 1e-9 - pi ? pi : angle; // rounding must not turn a typed 180° into -180°
}

} // namespace mw
