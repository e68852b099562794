// Makes a Property from a pointer to a member, deducing its type and, for a reference, the kinds that it may name.
#pragma once

#include "model/scene/property.h"

namespace mw {
namespace detail {

template <class... Kinds>
KindSet kinds_of(const Ref<Kinds...>& /*ref*/) {
    KindSet kinds;
    (kinds.set(Part(Kinds{}).index()), ...);
    return kinds;
}

template <class Class, class Member>
Class class_of(Member Class::*);

/// The struct that holds the member: the owner itself, or the part inside an Object.
template <class Holder, class Owner>
auto& holder(Owner& owner) {
    if constexpr (std::is_same_v<Holder, std::remove_const_t<Owner>>)
        return owner;
    else
        return std::get<Holder>(owner.part);
}

template <auto First, auto... Rest, class Owner>
auto& member(Owner& owner) {
    return ((holder<decltype(class_of(First))>(owner).*First).*....*Rest);
}

template <class T>
Value to_value(const T& field) {
    if constexpr (std::is_enum_v<T>)
        return static_cast<int>(field);
    else if constexpr (std::is_base_of_v<Id, T>)
        return Id{field.value};
    else if constexpr (std::is_same_v<T, std::vector<JointRef>>)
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
    else if constexpr (std::is_same_v<T, std::vector<JointRef>>)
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
    else if constexpr (std::is_same_v<T, std::vector<JointRef>>)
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

/// `Path` leads from the owner, or from its part, to the member: `field<Object, &Joint::position, &Vec2::x>`.
template <class Owner, auto... Path>
Property<Owner> field(const char* key, const char* label = "") {
    using T = std::remove_reference_t<decltype(detail::member<Path...>(std::declval<Owner&>()))>;
    Property<Owner> property;
    property.key = key;
    property.label = label;
    property.type = detail::type_of<T>();
    property.get = [](const Owner& owner) { return detail::to_value(detail::member<Path...>(owner)); };
    property.set = [](Owner& owner, const Value& value) { detail::from_value(detail::member<Path...>(owner), value); };
    if constexpr (detail::type_of<T>() == ValueType::references)
        property.kinds = detail::kinds_of(JointRef{});
    else if constexpr (std::is_same_v<T, Id>)
        property.kinds.set();
    else if constexpr (std::is_base_of_v<Id, T>)
        property.kinds = detail::kinds_of(T{});
    return property;
}

/// A vector of items that `Table()` describes, each of which files call `item_key`. Given `SortKey`, a member of the
/// item, the items are kept in its order.
template <class Owner, auto Member, auto Table, auto SortKey = nullptr>
Property<Owner> stored_list(const char* key, const char* item_key, const char* label = "") {
    static const RecordTable items = detail::record_table(item_key, Table());
    Property<Owner> property;
    property.key = key;
    property.label = label;
    property.type = ValueType::list;
    property.items = &items;
    property.get = [](const Owner& owner) {
        Records records;
        for (const auto& item : detail::member<Member>(owner))
            records.push_back(detail::to_record(Table(), item));
        return Value(std::move(records));
    };
    property.set = [](Owner& owner, const Value& value) {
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
