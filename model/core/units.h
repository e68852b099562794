// What a number measures, the unit it is shown in, and how typed values are read. Everything inside is SI.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mw {

struct LengthUnit {
    enum class Kind { millimetre, centimetre, metre, inch, pixel };
    static const LengthUnit millimetre, centimetre, metre, inch;

    Kind kind = Kind::millimetre;
    /// The length of one of the drawing's pixels, if that is the kind.
    double pixel = 0.00025;

    bool operator==(const LengthUnit&) const = default;
    /// The unit for formulas, which must mean the same in any scene.
    LengthUnit absolute() const { return kind == Kind::pixel ? LengthUnit() : *this; }
};

inline constexpr LengthUnit LengthUnit::millimetre{Kind::millimetre};
inline constexpr LengthUnit LengthUnit::centimetre{Kind::centimetre};
inline constexpr LengthUnit LengthUnit::metre{Kind::metre};
inline constexpr LengthUnit LengthUnit::inch{Kind::inch};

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
