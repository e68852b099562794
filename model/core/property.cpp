#include "model/core/property.h"

#include "model/core/error.h"
#include "model/core/formula.h"
#include "model/core/stored.h"
#include "model/core/text.h"

namespace mw {
namespace {

void check_range(double value, Range limits) {
    if (!std::isfinite(value))
        throw Error(tr("it is not a finite number"));
    if (value < limits.low || value > limits.high)
        throw Error(tr("{0} is not between {1} and {2}", value, limits.low, limits.high));
}

void check_text(const std::string& text, bool has_lines) {
    constexpr std::ptrdiff_t longest = 5000;
    if (has_lines && std::ranges::count_if(text, [](unsigned char c) { return (c & 0xC0U) != 0x80; }) > longest)
        throw Error(tr("it has more than {0} characters", longest));
    const bool has_control =
        std::ranges::any_of(text, [&](unsigned char c) { return c < ' ' && !(has_lines && c == '\n'); });
    // XML cannot hold the last two.
    if (has_control || !is_utf8(text) || text.find("\xEF\xBF\xBE") != std::string::npos ||
        text.find("\xEF\xBF\xBF") != std::string::npos)
        throw Error(tr("it has a character that is not text"));
}

/// Calls `visit(property, value)` for all that the items of a list hold.
template <class List, class Visit>
void for_each_value(const RecordTable& table, List& list, const Visit& visit) {
    for (auto& record : std::get<Records>(list))
        for (size_t i = 0; i < table.properties.size(); ++i)
            visit(table.properties[i], record.values[i]);
}

/// Returns false if the record has lost what it depends on.
bool remap_record(const RecordTable& table, Record& record, const std::function<Id(Id)>& map) {
    for (size_t i = 0; i < table.properties.size(); ++i) {
        const PropertyInfo& property = table.properties[i];
        Value& value = record.values[i];
        const bool depends =
            property.type == ValueType::reference && property.dependence != Dependence::loose && std::get<Id>(value);
        value = remapped(property, std::move(value), map);
        if (depends && !std::get<Id>(value))
            return false;
    }
    return true;
}

} // namespace

bool Record::operator==(const Record& other) const {
    return values == other.values;
}

void check_value(const PropertyInfo& property, const Value& value) {
    switch (property.type) {
    case ValueType::integer:
        check_range(std::get<int>(value), property.limits);
        break;
    case ValueType::number:
        check_range(std::get<double>(value), property.limits);
        break;
    case ValueType::choice:
        check_range(std::get<int>(value), {0, static_cast<double>(property.choices.size()) - 1});
        break;
    case ValueType::text:
        check_text(std::get<std::string>(value), property.has_lines);
        break;
    case ValueType::formula:
        if (const auto& text = std::get<std::string>(value); !text.empty())
            check_syntax(text);
        break;
    case ValueType::colour:
        if (const auto& text = std::get<std::string>(value); !text.empty() && !parse_colour(text))
            throw Error(tr("“{0}” is not a colour like #0e9f9f", shortened(text)));
        break;
    case ValueType::reference:
        if (property.dependence == Dependence::required && !std::get<Id>(value))
            throw Error(tr("it is missing"));
        break;
    case ValueType::image:
        if (!std::get<Image>(value))
            throw Error(tr("it is missing"));
        break;
    case ValueType::list:
        for_each_value(*property.items, value, check_keyed_value);
        break;
    case ValueType::flag:
    case ValueType::references:
        break;
    }
}

void check_keyed_value(const PropertyInfo& property, const Value& value) {
    try {
        check_value(property, value);
    } catch (const Error& error) {
        if (property.type == ValueType::list)
            throw;
        throw Error(tr("“{0}”: {1}", property.key, error.what()));
    }
}

bool is_too_short(const PropertyInfo& property, const Value& value) {
    const size_t count =
        property.type == ValueType::list ? std::get<Records>(value).size() : std::get<std::vector<Id>>(value).size();
    return count < property.fewest;
}

bool is_new_value(const PropertyInfo& property, const Value& value) {
    bool is_new = property.unwritten && *property.unwritten != value;
    if (property.type == ValueType::list)
        for_each_value(*property.items, value, [&](const PropertyInfo& inner, const Value& held) {
            is_new = is_new || is_new_value(inner, held);
        });
    return is_new || (property.type == ValueType::choice &&
                      property.choices[static_cast<size_t>(std::get<int>(value))].version > 1);
}

bool holds_references(const PropertyInfo& property) {
    if (property.type == ValueType::list)
        return std::ranges::any_of(property.items->properties, holds_references);
    return property.type == ValueType::reference || property.type == ValueType::references;
}

bool holds_lengths(const PropertyInfo& property) {
    if (property.type == ValueType::list)
        return std::ranges::any_of(property.items->properties, holds_lengths);
    return property.quantity == Quantity::length;
}

void for_each_reference(const PropertyInfo& property, const Value& value, const ReferenceVisitor& visit) {
    if (property.type == ValueType::reference) {
        if (const Id id = std::get<Id>(value))
            visit(property, id);
    } else if (property.type == ValueType::references) {
        for (const Id id : std::get<std::vector<Id>>(value))
            visit(property, id);
    } else if (property.type == ValueType::list) {
        for_each_value(*property.items, value,
                       [&](const PropertyInfo& inner, const Value& held) { for_each_reference(inner, held, visit); });
    }
}

Value remapped(const PropertyInfo& property, Value value, const std::function<Id(Id)>& map) {
    if (property.type == ValueType::reference) {
        if (const Id id = std::get<Id>(value))
            value = map(id);
    } else if (property.type == ValueType::references) {
        auto& ids = std::get<std::vector<Id>>(value);
        std::ranges::transform(ids, ids.begin(), map);
        std::erase(ids, Id{});
    } else if (property.type == ValueType::list) {
        Records kept;
        for (Record& record : std::get<Records>(value))
            if (remap_record(*property.items, record, map))
                kept.push_back(std::move(record));
        value = std::move(kept);
    }
    return value;
}

Value scaled(const PropertyInfo& property, Value value, double factor) {
    if (property.type == ValueType::list)
        for_each_value(*property.items, value,
                       [&](const PropertyInfo& inner, Value& held) { held = scaled(inner, std::move(held), factor); });
    else if (property.quantity == Quantity::length)
        std::get<double>(value) *= factor;
    return value;
}

const Properties<Vec2>& point_properties() {
    static const Properties<Vec2> properties{
        stored<&Vec2::x>("x", translatable("Position x")).measures(Quantity::length, range::coordinate, {-40, 40}),
        stored<&Vec2::y>("y", translatable("Position y")).measures(Quantity::length, range::coordinate, {-40, 40}),
    };
    return properties;
}

} // namespace mw
