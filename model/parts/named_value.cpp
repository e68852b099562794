#include "model/parts/named_value.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

/// In the order of Quantity.
std::vector<Choice> quantity_choices() {
    return {{"number", translatable("Plain number")},
            {"share", translatable("Percentage")},
            {"length", translatable("Length")},
            {"angle", translatable("Angle")},
            {"mass", translatable("Mass")},
            {"time", translatable("Time")},
            {"frequency", translatable("Frequency")},
            {"rate", translatable("Rate of decay")},
            {"force", translatable("Force")},
            {"gravity", translatable("Gravity")},
            {"speed", translatable("Speed")},
            {"acceleration", translatable("Acceleration")},
            {"angular-speed", translatable("Angular velocity")},
            {"angular-acceleration", translatable("Angular acceleration")},
            {"torque", translatable("Torque")},
            {"inertia", translatable("Inertia")},
            {"stiffness", translatable("Stiffness")},
            {"damper", translatable("Damper")},
            {"energy", translatable("Energy")},
            {"power", translatable("Power")},
            {"torsion-stiffness", translatable("Torsional stiffness")},
            {"torsion-damper", translatable("Torsional damper")}};
}

struct NamedValueKind {
    static constexpr Identity identity =
        Identity{"value", "values", translatable("Named value"), "value", rgb(0x0e9f9f), 90}.since(2);
    static constexpr None variety{}, check{}, bounds{}, add_terms{}, add_quantities{}, plotted{};

    static Properties<NamedValue> properties() {
        constexpr Range any_size{-1e15, 1e15};
        return {
            stored<&NamedValue::value>("value", translatable("Value")).measures(Quantity::plain, any_size, {}),
            stored<&NamedValue::quantity>("quantity", translatable("Stands for")).one_of(quantity_choices()),
            stored<&NamedValue::low>("low", translatable("Slider from")).measures(Quantity::plain, any_size, {}),
            stored<&NamedValue::high>("high", translatable("Slider to")).measures(Quantity::plain, any_size, {}),
        };
    }

    /// Its numbers are described as plain ones.
    static void adjust_fields(const NamedValue& named, const Surroundings& scene, FieldList& list) {
        list.drop({"colour"});
        const double scale = named.quantity == Quantity::length ? scene.part_size() : 1;
        for (FieldInfo& field : list.items) {
            if (field.info.type != ValueType::number)
                continue;
            field.info.quantity = named.quantity;
            if (field.info.key == std::string_view("value") && named.low != named.high)
                field.info.reach = {std::min(named.low, named.high) / scale, std::max(named.low, named.high) / scale};
            else
                field.info.reach = {0, 0};
        }
    }

    /// With another quantity it shows the same digits.
    static void follow_up(NamedValue& named, const Surroundings& scene, const NamedValue& before,
                          std::string_view key) {
        if (key != "quantity")
            return;
        const LengthUnit lengths = scene.length_unit();
        const double digits = before.value / display_unit(before.quantity, lengths).si;
        named = named_value(named.quantity, digits * display_unit(named.quantity, lengths).si, lengths);
    }

    static void rescale(NamedValue& named, const Surroundings& /*scene*/, double factor) {
        for (double* number : {&named.value, &named.low, &named.high})
            *number *= scale_of(named.quantity, factor);
    }
};

} // namespace

Definition<NamedValue> NamedValue::definition() {
    return define<NamedValue, NamedValueKind>();
}

NamedValue named_value(Quantity quantity, double value, LengthUnit lengths) {
    if (quantity == Quantity::angle)
        return {quantity, value, value < 0 ? -pi : 0, value < 0 ? pi : 2 * pi};
    const double unit = display_unit(quantity, lengths).si;
    if (value == 0)
        return {quantity, value, -10 * unit, 10 * unit};
    const double step = round_step(std::abs(value) / unit / 10) * unit;
    const double far = step * std::round(2 * value / step);
    return {quantity, value, std::min(far, 0.0), std::max(far, 0.0)};
}

} // namespace mw
