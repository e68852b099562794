// Makes a Property from a pointer to a member, deducing its type and, for a reference, the kinds that it may name.
#pragma once

#include "model/core/colour.h"
#include "model/core/property.h"

namespace mw {
namespace detail {

template <class Class, class Member>
Class class_of(Member Class::*);

template <auto Member>
using OwnerOf = decltype(class_of(Member));

template <auto... Path, class Owner>
auto& member(Owner& owner) {
    return (owner.*....*Path);
}

template <class T>
concept ReferenceList =
    std::is_base_of_v<Id, typename T::value_type> && std::is_same_v<T, std::vector<typename T::value_type>>;

template <class T>
Targets targets_of() {
    if constexpr (ReferenceList<T>)
        return targets_of<typename T::value_type>();
    else if constexpr (requires { T::wanted; })
        return {.traits = T::wanted};
    else if constexpr (requires { typename T::Target; })
        return {&typeid(typename T::Target)};
    else
        return {};
}

template <class T>
Value to_value(const T& field) {
    if constexpr (std::is_enum_v<T>)
        return static_cast<int>(field);
    else if constexpr (std::is_base_of_v<Id, T>)
        return Id{field.value};
    else if constexpr (ReferenceList<T>)
        return std::vector<Id>(field.begin(), field.end());
    else if constexpr (std::is_same_v<T, std::optional<Colour>>)
        return field ? colour_text(*field) : std::string();
    else
        return field;
}

template <class T>
void from_value(T& field, const Value& value) {
    if constexpr (std::is_enum_v<T>)
        field = static_cast<T>(std::get<int>(value));
    else if constexpr (std::is_base_of_v<Id, T>)
        field = std::get<Id>(value);
    else if constexpr (ReferenceList<T>)
        field.assign(std::get<std::vector<Id>>(value).begin(), std::get<std::vector<Id>>(value).end());
    else if constexpr (std::is_same_v<T, std::optional<Colour>>)
        field = parse_colour(std::get<std::string>(value));
    else
        field = std::get<T>(value);
}

template <class T>
constexpr ValueType type_of() {
    if constexpr (std::is_enum_v<T>)
        return ValueType::choice;
    else if constexpr (std::is_base_of_v<Id, T>)
        return ValueType::reference;
    else if constexpr (ReferenceList<T>)
        return ValueType::references;
    else if constexpr (std::is_same_v<T, std::optional<Colour>>)
        return ValueType::colour;
    else if constexpr (std::is_same_v<T, bool>)
        return ValueType::flag;
    else if constexpr (std::is_same_v<T, int>)
        return ValueType::integer;
    else if constexpr (std::is_same_v<T, std::string>)
        return ValueType::text;
    else if constexpr (std::is_same_v<T, Image>)
        return ValueType::image;
    else
        return ValueType::number;
}

template <class Item>
Record to_record(const Properties<Item>& properties, const Item& item) {
    Record record;
    record.values.reserve(properties.size());
    for (const auto& property : properties)
        record.values.push_back(property.get(item));
    return record;
}

template <class Item>
RecordTable record_table(const char* key, const Properties<Item>& properties) {
    RecordTable table{key, {properties.begin(), properties.end()}, to_record(properties, Item{})};
    for (PropertyInfo& property : table.properties)
        property.in_list = true;
    return table;
}

} // namespace detail

/// The path leads from the owner to the member: `stored<&Joint::position, &Vec2::x>("x")`.
template <auto First, auto... Rest>
auto stored(const char* key, const char* label = "") {
    using Owner = detail::OwnerOf<First>;
    using T = std::remove_reference_t<decltype(detail::member<First, Rest...>(std::declval<Owner&>()))>;
    Property<Owner> property;
    property.key = key;
    property.label = label;
    property.type = detail::type_of<T>();
    property.targets = detail::targets_of<T>();
    // As plain function pointers, all the members of an owner share one instance of std::function.
    property.get = +[](const Owner& owner) { return detail::to_value(detail::member<First, Rest...>(owner)); };
    property.set =
        +[](Owner& owner, const Value& value) { detail::from_value(detail::member<First, Rest...>(owner), value); };
    return property;
}

/// A reference that its owner cannot be without, and that shapes the mechanism.
template <auto Member>
auto needed(const char* key) {
    return stored<Member>(key).depends(Dependence::required).shapes();
}

/// A vector of items that `Table()` describes, each of which files call `item_key`. Given `SortKey`, a member of the
/// item, the items are kept in its order.
template <auto Member, auto Table, auto SortKey = nullptr>
auto stored_list(const char* key, const char* item_key, const char* label = "") {
    using Owner = detail::OwnerOf<Member>;
    static const RecordTable items = detail::record_table(item_key, Table());
    Property<Owner> property;
    property.key = key;
    property.label = label;
    property.type = ValueType::list;
    property.items = &items;
    property.get = +[](const Owner& owner) {
        Records records;
        for (const auto& item : detail::member<Member>(owner))
            records.push_back(detail::to_record(Table(), item));
        return Value(std::move(records));
    };
    property.set = +[](Owner& owner, const Value& value) {
        auto& list = detail::member<Member>(owner);
        list.clear();
        for (const Record& record : std::get<Records>(value)) {
            auto& item = list.emplace_back();
            for (size_t i = 0; i < record.values.size(); ++i)
                Table()[i].set(item, record.values[i]);
        }
        if constexpr (!std::is_null_pointer_v<decltype(SortKey)>)
            std::ranges::stable_sort(list, {}, SortKey);
    };
    return property;
}

} // namespace mw
