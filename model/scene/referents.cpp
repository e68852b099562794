#include "model/scene/referents.h"

#include "model/core/error.h"
#include "model/core/formula_tokens.h"
#include "model/parts/base/field_list.h"
#include "model/parts/base/formulas.h"
#include "model/scene/members.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

std::string folded_name(std::string_view name) {
    std::string text = lowered(ascii_forms(name));
    std::erase(text, ' ');
    return text;
}

/// Exact matches go first, and then named values or parts, as asked.
const Object* object_called(const Scene& scene, const std::string& name, bool prefers_values) {
    if (const Object* exact = scene.find_named(name); exact != nullptr && !exact->has(Trait::unlisted))
        return exact;
    const Object* best = nullptr;
    int best_score = 0;
    const std::string folded = folded_name(name);
    for (const Object& object : scene.objects()) {
        if (object.has(Trait::unlisted) || folded_name(object.name) != folded)
            continue;
        const int score = 1 + (ascii_forms(object.name) == name ? 2 : 0) + (object.is<NamedValue>() == prefers_values);
        if (score > best_score) {
            best = &object;
            best_score = score;
        }
    }
    return best;
}

std::vector<Measured> quantities_named_on(const Scene& scene, const Object& object) {
    QuantityList list;
    if (const auto add_quantities = kind_of(object.part).add_quantities)
        add_quantities(object, scene, list);
    // Such as a pressure angle: it is found with the forces, too late for a formula.
    std::erase_if(list.items, [](const Measured& it) { return it.topic == Topic::forces && can_be_read(it.quantity); });
    if (object.has(Trait::slides))
        for (Measured& measured : readable_quantities(scene, scene.object(joints_of(object)[0])))
            list.add(std::move(measured));
    return std::move(list.items);
}

/// Its quantities, and then the numbers that it stores and shows.
std::vector<Referent> referents_on(const Scene& scene, const Object& object) {
    const PartKind& kind = kind_of(object.part);
    std::vector<Referent> all;
    if (const auto* joint = object.as<Joint>(); joint != nullptr && joint->fixed) {
        all.push_back({object.id, "x", {Quantity::length, joint->position.x}});
        all.push_back({object.id, "y", {Quantity::length, joint->position.y}});
        all.push_back({object.id, "speed", {Quantity::linear_speed, 0}});
    }
    for (const Measured& measured : quantities_named_on(scene, object))
        all.push_back({object.id, measured.key, {measured.quantity}});

    FieldList fields(object.id, Mode::mechanism);
    for (const Property<Object>& property : kind.properties)
        if (*property.label != '\0' && (property.type == ValueType::number || property.type == ValueType::integer))
            fields.items.push_back({property, object.id});
    if (kind.adjust_fields != nullptr)
        kind.adjust_fields(object, scene, fields);
    for (const FieldInfo& field : fields.items) {
        if (const Property<Object>* property = find_property(kind.properties, field.info.key)) {
            const Value value = property->get(object);
            const double number = std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value);
            all.push_back({object.id, field.info.key, {field.info.quantity, number}});
        }
    }
    return all;
}

[[noreturn]] void fail_for_key(const Scene& scene, const Object& object, const std::string& name) {
    std::string keys;
    for (const Referent& referent : referents_on(scene, object))
        if (referent.key.find('.') == std::string::npos && keys.find(" " + referent.key + ",") == std::string::npos)
            keys += " " + referent.key + ",";
    throw Error(keys.empty() ? tr("“{0}” is no value", shortened(name))
                             : tr("“{0}” is no value. After “{1}.” write one of:{2}", shortened(name),
                                  shortened(formula_name(object.name)), keys.substr(0, keys.size() - 1)));
}

} // namespace

std::optional<Referent> find_referent(const Scene& scene, const std::string& name) {
    const Object* near_miss = object_called(scene, name, true);
    if (const auto* named = near_miss != nullptr ? near_miss->as<NamedValue>() : nullptr)
        return Referent{near_miss->id, "value", {named->quantity, named->value}, true};
    if (near_miss != nullptr && near_miss->has(Trait::bar))
        return Referent{near_miss->id, "length", {Quantity::length, *stored_length(*near_miss)}, true};
    // Both a name and a key may have points in them.
    for (size_t point = name.find('.'); point != std::string::npos; point = name.find('.', point + 1)) {
        const Object* object = object_called(scene, name.substr(0, point), false);
        if (object == nullptr)
            continue;
        near_miss = object;
        std::string key = folded_name(name.substr(point + 1));
        std::ranges::replace(key, '_', '-');
        for (Referent& referent : referents_on(scene, *object))
            if (folded_name(referent.key) == key)
                return std::move(referent);
    }
    if (near_miss != nullptr)
        fail_for_key(scene, *near_miss, name);
    return std::nullopt;
}

std::vector<Measured> readable_quantities(const Scene& scene, const Object& object) {
    std::vector<Measured> all = quantities_named_on(scene, object);
    std::erase_if(all, [](const Measured& measured) { return !can_be_read(measured.quantity); });
    return all;
}

std::vector<Referent> inputs_in(const Scene& scene, const std::string& formula) {
    std::vector<Referent> inputs;
    for (const std::string& name : names_in(formula)) {
        try {
            if (std::optional<Referent> referent = find_referent(scene, name); referent && !referent->meaning.constant)
                inputs.push_back(std::move(*referent));
        } catch (const Error&) { // validation tells of it
        }
    }
    return inputs;
}

std::vector<std::string> acting_formulas(const Object& object) {
    std::vector<std::string> formulas;
    if (object.has(Trait::load) && *load_switch(object))
        for (const auto& property : kind_of(object.part).properties)
            if (property.type == ValueType::formula && property.get(object) != Value(std::string()))
                formulas.push_back(std::get<std::string>(property.get(object)));
    return formulas;
}

} // namespace mw
