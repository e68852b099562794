#include "model/edit/numbers.h"

#include "model/core/error.h"
#include "model/edit/dimensions.h"
#include "model/edit/fields.h"
#include "model/edit/morphing.h"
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
    if (is_dimension(number))
        return describe_dimension(scene, number);
    if (!number.owner)
        return if_numeric(find_property(settings_properties(), number.key));
    const Object* owner = scene.find(number.owner);
    if (owner == nullptr)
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
    if (described && is_dimension(number))
        label = dimension_label(scene, number);
    const Object* owner = scene.find(number.owner);
    if (owner == nullptr || (is_dimension(number) && owner->has(Trait::minor)))
        return label;
    return owner->is<NamedValue>() && number.key == "value" ? owner->name : tr("{0}: {1}", owner->name, label);
}

double get_number(const Scene& scene, const NumberRef& number) {
    if (is_dimension(number))
        return get_dimension(scene, number);
    return value_as_number(number.owner ? get_property(scene, number.owner, number.key)
                                        : find_property(settings_properties(), number.key)->get(scene.settings));
}

void set_number(Scene& scene, const NumberRef& number, double value) {
    const PropertyInfo info = describe(scene, number).value().info;
    check_number(info, value, scene.settings.length_unit);
    if (is_dimension(number))
        set_dimension(scene, number, value);
    else if (number.owner)
        set_property(scene, number.owner, number.key, number_as_value(info, value));
    else
        find_property(settings_properties(), number.key)->set(scene.settings, number_as_value(info, value));
}

void explain_limit(const Scene& scene, const NumberRef& number, double from, double to,
                   const std::function<void()>& change) {
    try {
        change();
    } catch (const Unmet& unmet) {
        const std::string title = title_of(scene, number);
        const PropertyInfo info = describe(scene, number).value().info;
        // To about three digits, since the search does not come much nearer.
        const double one = display_unit(info.quantity, scene.settings.length_unit).si;
        const double step =
            one *
            std::pow(10.0,
                     std::floor(std::log10(std::max(std::abs(from), std::abs(to - from) * unmet.share) / one + 1e-3)) -
                         2);
        const double limit = step * std::round(std::lerp(from, to, unmet.share) / step);
        const std::string shown = display_text(limit, info.quantity, scene.settings.length_unit);
        throw Unmet(info.type == ValueType::integer || unmet.share < 1e-6
                        ? tr("“{0}” cannot change that far by itself. {1}", title, unmet.what())
                    : to > from ? tr("“{0}” can go up to about {1}. {2}", title, shown, unmet.what())
                                : tr("“{0}” can go down to about {1}. {2}", title, shown, unmet.what()),
                    unmet.share, to, unmet.cause.what());
    }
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
