#include "model/edit/formula_names.h"

#include "model/core/error.h"
#include "model/core/formula_tokens.h"
#include "model/scene/part_kinds.h"
#include "model/scene/referents.h"
#include "model/script/block_types.h"

namespace mw {
namespace {

template <class Owner, class Visit>
void for_each_formula(const Properties<std::remove_const_t<Owner>>& properties, Owner& owner, const Visit& visit) {
    for (const auto& property : properties)
        if (property.type == ValueType::formula)
            if (const auto text = std::get<std::string>(property.get(owner)); !text.empty())
                visit(property, owner, text);
}

template <class AnyScene, class Visit>
void for_each_formula(AnyScene& scene, const Visit& visit) {
    for (auto& object : scene.objects())
        for_each_formula(kind_of(object.part).properties, object, visit);
    for (auto& stack : scene.script)
        for_each_block(stack.blocks,
                       [&](auto& block, size_t) { for_each_formula(type_of(block).inputs, block, visit); });
}

std::optional<Referent> referent_or_nothing(const Scene& scene, const std::string& name) {
    try {
        return find_referent(scene, name);
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string spelled_constant(const Meaning& meaning, LengthUnit lengths) {
    const Unit unit = display_unit(meaning.quantity, lengths.absolute());
    std::string digits = rounded_text(*meaning.constant / unit.si, 12);
    if (unit.symbol.empty() && *meaning.constant >= 0)
        return digits;
    return "(" + digits + (unit.symbol.empty() ? "" : unit.symbol == "/s" ? " Hz" : " " + unit.symbol) + ")";
}

} // namespace

std::vector<std::string> formulas_of(const Object& object) {
    std::vector<std::string> texts;
    for_each_formula(kind_of(object.part).properties, object,
                     [&](const auto&, const auto&, const std::string& text) { texts.push_back(text); });
    return texts;
}

std::vector<std::string> formulas_of(const Scene& scene) {
    std::vector<std::string> texts;
    for_each_formula(scene, [&](const auto&, const auto&, const std::string& text) { texts.push_back(text); });
    return texts;
}

std::vector<Id> objects_named_in(const Scene& scene, const std::string& formula) {
    std::vector<Id> ids;
    for (const std::string& name : names_in(formula))
        if (const auto referent = referent_or_nothing(scene, name))
            ids.push_back(referent->object);
    return ids;
}

void check_unread(const Scene& scene, const std::function<bool(Id)>& goes) {
    const auto missed_by = [&](const std::string& formula) -> const Object* {
        for (const Referent& input : inputs_in(scene, formula))
            if (goes(input.object))
                return &scene.object(input.object);
        return nullptr;
    };
    for (const Object& object : scene.objects())
        for (const std::string& formula : goes(object.id) ? std::vector<std::string>() : formulas_of(object))
            if (const Object* missed = missed_by(formula))
                throw Error(tr("{0} cannot be deleted while the formula of {1} uses it: {2}", shortened(missed->name),
                               shortened(object.name), shortened(formula)));
    for (const Stack& stack : scene.script)
        for_each_block(stack.blocks, [&](const Block& block, size_t) {
            for (const std::string& formula : block.formulas)
                if (const Object* missed = missed_by(formula))
                    throw Error(tr("{0} cannot be deleted while a block uses it: {1}", shortened(missed->name),
                                   shortened(formula)));
        });
}

void follow_names(Scene& scene, const Scene& before, const Scene& after, const std::function<Id(Id)>& new_id) {
    const auto respelled = [&](const std::string& name) -> std::optional<std::string> {
        const std::optional<Referent> old = referent_or_nothing(before, name);
        if (!old)
            return std::nullopt;
        const Object* object = after.find(new_id ? new_id(old->object) : old->object);
        if (object == nullptr)
            return old->meaning.constant ? std::optional(spelled_constant(old->meaning, before.settings.length_unit))
                                         : std::nullopt;
        if (const auto now = referent_or_nothing(after, name); now && now->object == object->id)
            return std::nullopt;
        std::string key = old->is_bare && !is_reserved_name(object->name) ? "" : old->key;
        std::ranges::replace(key, '-', '_');
        return formula_name(object->name, key);
    };
    for_each_formula(scene, [&](const auto& property, auto& owner, const std::string& text) {
        property.set(owner, with_names_replaced(text, respelled));
    });
    scene.erase_if(
        [](const Object& object) { return object.is<Binding>() && names_in(object.as<Binding>()->formula).empty(); });
}

} // namespace mw
