// What a number measures, the unit it is shown in, and how typed values are read. Everything inside is SI.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mw {

enum class LengthUnit { millimetre, centimetre, metre, inch };

enum class Quantity {
    plain,
    share,
    length,
    angle,
    mass,
    time,
    frequency,
    rate,
    force,
    acceleration,
    linear_speed,
    linear_acceleration,
    angular_speed,
    angular_acceleration,
    torque,
    inertia,
    stiffness,
    damping,
    energy,
    power,
    torsion_stiffness,
    torsion_damping,
};
inline constexpr Quantity last_quantity = Quantity::torsion_damping;

struct Unit {
    std::string symbol;
    /// The size of one of this unit in SI.
    double si = 1;
};

/// Every unit that may be typed. Unless it depends on the length unit, the first is the one shown.
std::vector<Unit> accepted_units(Quantity quantity);
Unit display_unit(Quantity quantity, LengthUnit lengths);
/// In plain ASCII, for tables that programs read. Empty for a quantity that has none.
const char* si_symbol(Quantity quantity);
/// The least of 1, 2, 5, 10, 20… times a power of ten that is not below `least`.
double round_step(double least);

/// An SI value in its display unit, to about six digits, without the symbol.
std::string display_number(double value, Quantity quantity, LengthUnit lengths);
/// The same with the symbol.
std::string display_text(double value, Quantity quantity, LengthUnit lengths);

/// Reads what people type ("12,5", "12.5 mm", "1/3", "1 1/2 in", full-width digits) into SI. A bare number is in the
/// display unit. Throws Error with the reason.
double parse_quantity(std::string_view typed, Quantity quantity, LengthUnit lengths);
/// The same, with nothing for what is not such a value. It throws only for one that could be two numbers.
std::optional<double> plain_quantity(std::string_view typed, Quantity quantity, LengthUnit lengths);

/// Replaces the full-width digits and signs of Chinese input methods with their ASCII twins.
std::string ascii_forms(std::string_view text);

} // namespace mw
