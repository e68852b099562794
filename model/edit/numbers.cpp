#include "model/edit/numbers.h"

#include "model/core/error.h"
#include "model/edit/fields.h"
#include "model/edit/values.h"
#include "model/scene/part_kinds.h"

namespace mw {
namespace {

std::optional<NumberInfo> if_numeric(const PropertyInfo* info, bool moves = false) {
    if (info == nullptr || (info->type != ValueType::number && info->type != ValueType::integer))
        return std::nullopt;
    return NumberInfo{*info, moves};
}

} // namespace

std::optional<NumberInfo> describe(const Scene& scene, const NumberRef& number) {
    if (!number.owner)
        return if_numeric(find_property(settings_properties(), number.key));
    const Object* owner = scene.find(number.owner);
    if (owner == nullptr || !number.joints.empty())
        return std::nullopt;
    for (const Mode mode : {Mode::mechanism, Mode::l2d})
        for (const Field& field : fields_of(scene, number.owner, mode))
            if (field.owner == number.owner && field.info.key == number.key)
                return if_numeric(&field.info, field.moves);
    return if_numeric(find_property(*owner, number.key)); // one that does not apply just now
}

std::string title_of(const Scene& scene, const NumberRef& number) {
    const std::optional<NumberInfo> described = describe(scene, number);
    std::string label = described && *described->info.label != '\0' ? tr(described->info.label) : number.key;
    const Object* owner = scene.find(number.owner);
    if (owner == nullptr)
        return label;
    return owner->is<NamedValue>() && number.key == "value" ? owner->name : tr("{0}: {1}", owner->name, label);
}

double get_number(const Scene& scene, const NumberRef& number) {
    return value_as_number(number.owner ? get_property(scene, number.owner, number.key)
                                        : find_property(settings_properties(), number.key)->get(scene.settings));
}

void set_number(Scene& scene, const NumberRef& number, double value) {
    const PropertyInfo info = describe(scene, number).value().info;
    check_number(info, value, scene.settings.length_unit);
    if (number.owner)
        set_property(scene, number.owner, number.key, number_as_value(info, value));
    else
        find_property(settings_properties(), number.key)->set(scene.settings, number_as_value(info, value));
}

void check_number(const PropertyInfo& info, double value, LengthUnit lengths) {
    const auto shown = [&](double limit) { return display_text(limit, info.quantity, lengths); };
    if (value < info.limits.low)
        throw Error(value <= 0 && info.limits.low > 0 ? tr("It must be more than zero.")
                                                      : tr("It must be at least {0}.", shown(info.limits.low)));
    if (value > info.limits.high)
        throw Error(tr("It must be at most {0}.", shown(info.limits.high)));
    if (info.type == ValueType::integer && std::abs(value - std::round(value)) > 1e-9)
        throw Error(tr("It must be a whole number."));
}

Value number_as_value(const PropertyInfo& info, double value) {
    return info.type == ValueType::integer ? Value(static_cast<int>(std::lround(value))) : Value(value);
}

double value_as_number(const Value& value) {
    return std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value);
}

} // namespace mw
