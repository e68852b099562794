#include "model/core/units.h"

#include "model/core/error.h"
#include "model/core/plane.h"
#include "model/core/text.h"

#include <array>

namespace mw {
namespace {

constexpr double rpm = 2 * pi / 60;

/// The first four are in the order of LengthUnit::Kind.
std::vector<Unit> length_units(const std::string& per) {
    std::vector<Unit> units{{"mm", 1e-3},   {"cm", 1e-2},   {"m", 1},       {"in", 0.0254}, {"\"", 0.0254},
                            {"ft", 0.3048}, {"毫米", 1e-3}, {"厘米", 1e-2}, {"米", 1},      {"英寸", 0.0254}};
    for (Unit& unit : units)
        unit.symbol += per;
    return units;
}

std::optional<double> parse_decimal(std::string_view typed) {
    std::string text(trimmed(typed));
    const size_t comma = text.find(',');
    if (comma == std::string::npos)
        return parse_number(text);
    if (text.find('.') !=
        std::string::npos) { // "1,234.5": only here can a comma be nothing but a separator of thousands
        if (text.rfind(',') + 4 != text.find('.'))
            return std::nullopt;
        std::erase(text, ',');
        return parse_number(text);
    }
    text[comma] = '.';
    const auto value = parse_number(text);
    if (value && text.size() - comma == 4 && std::abs(*value) >= 1 && std::abs(*value) < 1000)
        throw Error(tr("“{0}” could mean {1} or {2}. Type one of those.", trimmed(typed), rounded_text(*value, 3),
                       rounded_text(*value * 1000, 0)));
    return value;
}

std::optional<double> parse_fraction(std::string_view text) {
    const size_t slash = text.find('/');
    if (slash == std::string_view::npos)
        return parse_decimal(text);
    const std::string_view above = trimmed(text.substr(0, slash));
    const size_t blank = above.find(' ');
    const bool has_whole = blank != std::string_view::npos;
    const auto whole = has_whole ? parse_number(above.substr(0, blank)) : std::optional(0.0);
    const auto numerator = parse_decimal(has_whole ? above.substr(blank) : above);
    const auto denominator = parse_decimal(text.substr(slash + 1));
    if (!whole || !numerator || !denominator || *denominator == 0)
        return std::nullopt;
    return *whole + (std::signbit(*whole) ? -1 : 1) * *numerator / *denominator;
}

} // namespace

std::vector<Unit> accepted_units(Quantity quantity) {
    switch (quantity) {
    case Quantity::plain:
        break;
    case Quantity::share:
        return {{"%", 0.01}};
    case Quantity::length:
        return length_units("");
    case Quantity::angle:
        return {{"°", pi / 180}, {"deg", pi / 180}, {"度", pi / 180}, {"rad", 1}};
    case Quantity::mass:
        return {{"kg", 1}, {"g", 1e-3}, {"千克", 1}, {"克", 1e-3}};
    case Quantity::time:
        return {{"s", 1}, {"ms", 1e-3}, {"min", 60}, {"秒", 1}};
    case Quantity::frequency:
        return {{"Hz", 1}};
    case Quantity::rate:
        return {{"/s", 1}};
    case Quantity::force:
        return {{"N", 1}, {"kN", 1e3}, {"牛", 1}};
    case Quantity::acceleration:
        return {{"m/s²", 1}, {"m/s2", 1}, {"m/s^2", 1}};
    case Quantity::linear_speed:
        return length_units("/s");
    case Quantity::linear_acceleration:
        return length_units("/s²");
    case Quantity::angular_speed:
        return {{"rpm", rpm}, {"r/min", rpm}, {"rad/s", 1}, {"°/s", pi / 180}, {"deg/s", pi / 180}};
    case Quantity::angular_acceleration:
        return {{"rpm/s", rpm}, {"rad/s²", 1}, {"rad/s2", 1}};
    case Quantity::torque:
        return {{"N·m", 1}, {"Nm", 1}, {"N m", 1}, {"N*m", 1}, {"N·mm", 1e-3}, {"Nmm", 1e-3}, {"N mm", 1e-3}};
    case Quantity::inertia:
        return {{"kg·m²", 1}, {"kg m2", 1}, {"kgm2", 1}, {"kg·mm²", 1e-6}, {"kg mm2", 1e-6}, {"kgmm2", 1e-6}};
    case Quantity::stiffness:
        return {{"N/m", 1}, {"N/mm", 1e3}};
    case Quantity::damping:
        return {{"N·s/m", 1}, {"Ns/m", 1}, {"N s/m", 1}};
    case Quantity::energy:
        return {{"J", 1}};
    case Quantity::power:
        return {{"W", 1}};
    case Quantity::torsion_stiffness:
        return {{"N·m/rad", 1},       {"Nm/rad", 1},         {"N m/rad", 1},
                {"N·mm/rad", 1e-3},   {"Nmm/rad", 1e-3},     {"N·m/°", 180 / pi},
                {"Nm/deg", 180 / pi}, {"N·mm/°", 0.18 / pi}, {"Nmm/deg", 0.18 / pi}};
    case Quantity::torsion_damping:
        return {{"N·m·s", 1}, {"Nms", 1}, {"N·m·s/rad", 1}, {"Nms/rad", 1}};
    }
    return {{"", 1}};
}

Unit display_unit(Quantity quantity, LengthUnit lengths) {
    const bool follows_lengths =
        quantity == Quantity::length || quantity == Quantity::linear_speed || quantity == Quantity::linear_acceleration;
    if (quantity == Quantity::inertia && lengths != LengthUnit::metre)
        return {"kg·mm²", 1e-6};
    if (follows_lengths && lengths.kind == LengthUnit::Kind::pixel)
        return {"px" + accepted_units(quantity)[0].symbol.substr(std::string_view("mm").size()), lengths.pixel};
    return accepted_units(quantity)[follows_lengths ? static_cast<size_t>(lengths.kind) : 0];
}

const char* si_symbol(Quantity quantity) {
    constexpr std::array symbols{"",    "",      "m",   "rad",   "kg",      "s",        "Hz",  "1/s",
                                 "N",   "m/s^2", "m/s", "m/s^2", "rad/s",   "rad/s^2",  "N*m", "kg*m^2",
                                 "N/m", "N*s/m", "J",   "W",     "N*m/rad", "N*m*s/rad"};
    static_assert(symbols.size() == static_cast<size_t>(last_quantity) + 1);
    return symbols[static_cast<size_t>(quantity)];
}

double round_step(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

std::string display_number(double value, Quantity quantity, LengthUnit lengths) {
    const double shown = value / display_unit(quantity, lengths).si;
    const int whole_digits = std::abs(shown) < 1 ? 0 : static_cast<int>(std::log10(std::abs(shown))) + 1;
    return rounded_text(shown, std::clamp(6 - whole_digits, 0, 6));
}

std::string display_text(double value, Quantity quantity, LengthUnit lengths) {
    const std::string symbol = display_unit(quantity, lengths).symbol;
    const bool spaced = !symbol.empty() && quantity != Quantity::angle && quantity != Quantity::share;
    return display_number(value, quantity, lengths) + (spaced ? " " : "") + symbol;
}

std::optional<double> plain_quantity(std::string_view typed, Quantity quantity, LengthUnit lengths) {
    const std::string text = lowered(trimmed(ascii_forms(typed)));
    std::vector<Unit> units = accepted_units(quantity);
    units.push_back(display_unit(quantity, lengths));
    units.push_back({"", units.back().si});
    for (const Unit& unit : units)
        if (text.ends_with(lowered(unit.symbol)))
            if (const auto value = parse_fraction(std::string_view(text).substr(0, text.size() - unit.symbol.size())))
                return *value * unit.si;
    return std::nullopt;
}

double parse_quantity(std::string_view typed, Quantity quantity, LengthUnit lengths) {
    if (const auto value = plain_quantity(typed, quantity, lengths))
        return *value;
    const double example = (quantity == Quantity::plain ? 12 : 12.5) * display_unit(quantity, lengths).si;
    throw Error(tr("“{0}” is not a value like {1}.", shortened(typed), display_text(example, quantity, lengths)));
}

std::string ascii_forms(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, char>, 5> others{
        {{"\u3000", ' '}, {"。", '.'}, {"−", '-'}, {"×", '*'}, {"÷", '/'}}};
    std::string result;
    for (size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = text.substr(i);
        const auto* other =
            std::ranges::find_if(others, [&](const auto& pair) { return rest.starts_with(pair.first); });
        if (other != others.end()) {
            result += other->second;
            i += other->first.size() - 1;
        } else if (rest.size() >= 3 && rest.substr(0, 3) >= "！" && rest.substr(0, 3) <= "～") {
            // U+FF01 to U+FF5E mirror '!' to '~'.
            const unsigned low_bits =
                (static_cast<unsigned char>(rest[1]) & 3U) << 6U | (static_cast<unsigned char>(rest[2]) & 0x3FU);
            result += static_cast<char>(low_bits + 0x20);
            i += 2;
        } else {
            result += text[i];
        }
    }
    return result;
}

} // namespace mw
