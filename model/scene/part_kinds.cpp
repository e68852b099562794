#include "model/scene/part_kinds.h"

#include "model/core/stored.h"
#include "model/parts/base/field_list.h"
#include "model/parts/base/outline.h"
#include "model/parts/base/quantities.h"
#include "model/parts/base/terms.h"

namespace mw {
namespace {

template <class Kind>
const Definition<Kind>& definition_of() {
    static const Definition<Kind> definition = Kind::definition();
    return definition;
}

/// Passes an object on as its part, and any other argument as it is.
template <class Kind, class Argument>
decltype(auto) unwrapped(Argument&& argument) {
    if constexpr (std::is_same_v<std::remove_cvref_t<Argument>, Object>)
        return *argument.template as<Kind>();
    else
        return std::forward<Argument>(argument);
}

/// Sets `lifted` to call the kind's own function, if it has one.
template <class Kind, auto Member, class Result, class... Arguments>
void lift(Result (*&lifted)(Arguments...)) {
    if (definition_of<Kind>().*Member != nullptr)
        lifted = [](Arguments... arguments) -> Result {
            return (definition_of<Kind>().*Member)(unwrapped<Kind>(arguments)...);
        };
}

template <class Kind>
Property<Object> lifted_property(const Property<Kind>& own) {
    Property<Object> property{own, [&own](const Object& object) { return own.get(*object.as<Kind>()); },
                              [&own](Object& object, const Value& value) { own.set(*object.as<Kind>(), value); }};
    if (own.applies)
        property.applies = [&own](const Object& object) { return own.applies(*object.as<Kind>()); };
    return property;
}

template <class Kind>
PartKind lifted_kind() {
    static_assert(
        requires { Kind::definition(); }, "A kind of part needs `static Definition<Kind> definition()`");
    using Own = Definition<Kind>;
    PartKind kind{{definition_of<Kind>().identity}, Kind{}, &typeid(Kind)};
    for (const Property<Kind>& property : definition_of<Kind>().properties)
        kind.properties.push_back(lifted_property(property));
    lift<Kind, &Own::variety>(kind.variety);
    lift<Kind, &Own::check>(kind.check);
    lift<Kind, &Own::bounds>(kind.bounds);
    lift<Kind, &Own::add_terms>(kind.add_terms);
    lift<Kind, &Own::add_quantities>(kind.add_quantities);
    lift<Kind, &Own::plotted>(kind.plotted);
    lift<Kind, &Own::adjust_fields>(kind.adjust_fields);
    lift<Kind, &Own::follow_up>(kind.follow_up);
    lift<Kind, &Own::rescale>(kind.rescale);
    lift<Kind, &Own::joints>(kind.joints);
    lift<Kind, &Own::frame>(kind.frame);
    lift<Kind, &Own::gauge>(kind.gauge);
    lift<Kind, &Own::outline>(kind.outline);
    lift<Kind, &Own::carry_joints>(kind.carry_joints);
    lift<Kind, &Own::even_spread>(kind.even_spread);
    lift<Kind, &Own::add_pin>(kind.add_pin);
    lift<Kind, &Own::wheel>(kind.wheel);
    lift<Kind, &Own::summary>(kind.summary);
    return kind;
}

template <class... Kinds>
std::vector<PartKind> lifted_kinds(std::type_identity<std::variant<Kinds...>> /*registry*/) {
    return {lifted_kind<Kinds>()...};
}

Variety variety_of(const Object& object) {
    const PartKind& kind = kind_of(object.part);
    const Variety usual{kind.identity.label, kind.identity.colour};
    return kind.variety != nullptr ? kind.variety(object).value_or(usual) : usual;
}

} // namespace

const std::vector<PartKind>& part_kinds() {
    static const std::vector<PartKind> kinds = lifted_kinds(std::type_identity<Part>());
    return kinds;
}

const PartKind* find_kind(std::string_view key) {
    for (const PartKind& kind : part_kinds())
        if (key == kind.identity.key)
            return &kind;
    return nullptr;
}

const Properties<Object>& common_properties() {
    static const Properties<Object> properties{
        stored<&Object::name>("name", translatable("Name")),
        stored<&Object::colour>("colour", translatable("Colour")),
        stored<&Object::layer>("layer", translatable("Layer")).measures(Quantity::plain, range::any, {0, 100}),
        stored<&Object::visible>("visible"),
        stored<&Object::locked>("locked"),
    };
    return properties;
}

const Property<Object>* find_property(const Object& object, std::string_view key) {
    const auto* common = find_property(common_properties(), key);
    return common != nullptr ? common : find_property(kind_of(object.part).properties, key);
}

bool may_refer_to(const PropertyInfo& reference, const Object& object) {
    const Targets& targets = reference.targets;
    if (targets.kind != nullptr)
        return *targets.kind == *kind_of(object.part).type;
    return targets.traits == Trait::none || object.has(targets.traits);
}

const char* label_of(const Object& object) {
    return variety_of(object).label;
}

Colour colour_of(const Object& object) {
    return object.colour ? *object.colour : variety_of(object).colour;
}

const char* icon_of(const Object& object) {
    return kind_of(object.part).identity.icon;
}

} // namespace mw
