// One description of a property, read by the file formats, validation, undo and the inspector alike.
#pragma once

#include "model/core/image.h"
#include "model/core/mode.h"
#include "model/core/plane.h"
#include "model/core/text.h"
#include "model/core/trait.h"
#include "model/core/units.h"

#include <typeinfo>
#include <variant>

namespace mw {

struct Record;
using Records = std::vector<Record>;

/// A choice is its index; a colour is "#rrggbb" or empty.
using Value = std::variant<bool, int, double, std::string, Id, std::vector<Id>, Image, Records>;

/// An item of a list, such as a point or a segment.
struct Record {
    /// In the order of its table's properties.
    std::vector<Value> values;

    bool operator==(const Record& other) const;
};

enum class ValueType { flag, integer, number, text, formula, colour, choice, reference, references, image, list };

struct Range {
    double low = -1e9;
    double high = 1e9;
};

namespace range {
inline constexpr Range any{};
inline constexpr Range not_negative{0, 1e9};
inline constexpr Range coordinate{-1e6, 1e6};
inline constexpr Range positive_length{1e-9, 1e6};
inline constexpr Range optional_length{0, 1e6};
inline constexpr Range half_turn{-pi, pi};
inline constexpr Range figure_scale{0.01, 100};
/// A negative one mirrors.
inline constexpr Range axis_scale{-100, 100};
} // namespace range

struct Choice {
    const char* key;
    const char* label;
    /// The first version of the format that has it.
    int version = 1;
};

/// What a reference may name: one kind, or those with any of some traits. With neither, anything.
struct Targets {
    const std::type_info* kind = nullptr;
    Trait traits = Trait::none;
};

/// What happens to a reference's owner, which is a part or an item of a list, when there is no target.
enum class Dependence {
    /// It may have none, and outlives it.
    loose,
    /// It may have none, but is deleted with it.
    attached,
    /// It must have one, and is deleted with it.
    required,
};

struct RecordTable;

struct PropertyInfo {
    const char* key = "";
    /// Untranslated. Empty for a property that the inspector does not show.
    const char* label = "";
    ValueType type = ValueType::number;
    Quantity quantity = Quantity::plain;
    /// Values outside are refused.
    Range limits;
    /// The reach of its slider. Lengths are in part sizes, so that it suits any scale.
    Range reach;
    /// Its slider moves by factors, not by steps.
    bool logarithmic = false;
    std::vector<Choice> choices;
    Targets targets;
    /// What to call the choice of no target; untranslated.
    const char* none_label = translatable("Nothing");
    Dependence dependence = Dependence::loose;
    /// If not, it is worked out from other properties and files leave it out.
    bool stored = true;
    /// Only keys change it. A document's own scene has its default, and files leave it out.
    bool only_keyed = false;
    /// Changing it changes where joints can be.
    bool geometric = false;
    /// The only mode in which the inspector shows it.
    std::optional<Mode> mode;
    /// Describes the items of a list.
    const RecordTable* items = nullptr;
    /// The least number of items or references. An owner that is left with fewer is deleted.
    size_t fewest = 0;
    /// Its text may have line breaks.
    bool has_lines = false;
    /// It belongs to the items of a list.
    bool in_list = false;
    /// For one that version 1 of the format lacks: what its files mean. Files leave it out while it has this value.
    std::optional<Value> unwritten;
};

struct RecordTable {
    /// As files spell an item.
    const char* key;
    std::vector<PropertyInfo> properties;
    /// Holds the default of every property.
    Record prototype;
};

/// Throws Error, with a phrase that follows the property's name, unless `value` is one that the property may have.
void check_value(const PropertyInfo& property, const Value& value);
/// The same, with the key of the property at fault in front.
void check_keyed_value(const PropertyInfo& property, const Value& value);
/// For a list, or a list of references.
bool is_too_short(const PropertyInfo& property, const Value& value);

// These look into lists too.

/// Whether version 1 of the format has no way to say it.
bool is_new_value(const PropertyInfo& property, const Value& value);

bool holds_references(const PropertyInfo& property);
bool holds_lengths(const PropertyInfo& property);
using ReferenceVisitor = std::function<void(const PropertyInfo&, Id)>;
void for_each_reference(const PropertyInfo& property, const Value& value, const ReferenceVisitor& visit);
/// Replaces each reference with what `map` gives. Nothing drops it from a list, and drops an item that depends on it.
Value remapped(const PropertyInfo& property, Value value, const std::function<Id(Id)>& map);
/// With each length multiplied by `factor`.
Value scaled(const PropertyInfo& property, Value value, double factor);

template <class Owner>
struct Property : PropertyInfo {
    std::function<Value(const Owner&)> get;
    std::function<void(Owner&, const Value&)> set;
    /// Whether it matters, given the owner's other values; null means always.
    std::function<bool(const Owner&)> applies;

    Property&& measures(Quantity what, Range allowed, Range slider) && {
        quantity = what;
        limits = allowed;
        reach = slider;
        return std::move(*this);
    }
    Property&& by_factors() && {
        logarithmic = true;
        return std::move(*this);
    }
    Property&& one_of(std::vector<Choice> list) && {
        choices = std::move(list);
        return std::move(*this);
    }
    Property&& depends(Dependence how) && {
        dependence = how;
        return std::move(*this);
    }
    Property&& none_means(const char* meaning) && {
        none_label = meaning;
        return std::move(*this);
    }
    Property&& as_formula() && {
        type = ValueType::formula;
        return std::move(*this);
    }
    Property&& with_lines() && {
        has_lines = true;
        return std::move(*this);
    }
    Property&& only_in(Mode which) && {
        mode = which;
        return std::move(*this);
    }
    Property&& shapes() && {
        geometric = true;
        return std::move(*this);
    }
    Property&& new_unless(Value usual) && {
        unwritten = std::move(usual);
        return std::move(*this);
    }
    Property&& by_keys() && {
        this->only_keyed = true;
        this->stored = false;
        return std::move(*this);
    }
    Property&& at_least(size_t count) && {
        fewest = count;
        return std::move(*this);
    }
    Property&& when(bool (*condition)(const Owner&)) && {
        applies = condition;
        return std::move(*this);
    }
};

template <class Owner>
using Properties = std::vector<Property<Owner>>;

template <class Owner>
const Property<Owner>* find_property(const Properties<Owner>& properties, std::string_view key) {
    for (const auto& property : properties)
        if (key == property.key)
            return &property;
    return nullptr;
}

template <class Owner>
void check_values(const Properties<Owner>& properties, const Owner& owner) {
    for (const auto& property : properties)
        if (property.stored)
            check_keyed_value(property, property.get(owner));
}

template <class Owner>
void scale_lengths(const Properties<Owner>& properties, Owner& owner, double factor) {
    for (const auto& property : properties)
        if (property.stored && holds_lengths(property))
            property.set(owner, scaled(property, property.get(owner), factor));
}

/// For a list of points: "x" and "y", both lengths.
const Properties<Vec2>& point_properties();

} // namespace mw
