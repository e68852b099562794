#include "model/edit/bindings.h"

#include "model/core/error.h"
#include "model/core/formula_tokens.h"
#include "model/core/limits.h"
#include "model/edit/formula_names.h"
#include "model/edit/morphing.h"
#include "model/scene/referents.h"

#include <map>

namespace mw {
namespace {

/// Each is checked with every edit.
constexpr size_t most_bindings = 1000;

const Object* binding_for(const Scene& scene, const NumberRef& number) {
    for (const Object& object : scene.objects())
        if (object.is<Binding>() && object.as<Binding>()->number == number)
            return &object;
    return nullptr;
}

bool has_bindings(const Scene& scene) {
    return std::ranges::any_of(scene.objects(), &Object::is<Binding>);
}

/// What each formula gives once those that it refers to have been followed.
class Wanted {
public:
    explicit Wanted(const Scene& scene) : scene_(scene) {}

    /// Nothing if its number is gone.
    std::optional<double> of(const Object& object) {
        if (const auto known = values_.find(object.id); known != values_.end())
            return known->second;
        const Binding& binding = *object.as<Binding>();
        if (const auto first = std::ranges::find(open_, binding.number); first != open_.end())
            fail_for_circle({first, open_.end()});
        if (open_.size() >= limits::nesting)
            throw Error(tr("Formulas may refer to each other at most {0} deep.", limits::nesting));
        const std::optional<NumberInfo> number = describe(scene_, binding.number);
        if (!number)
            return std::nullopt;
        open_.push_back(binding.number);
        const double value = work_out(binding.formula, number->info.quantity, scene_.settings.length_unit,
                                      [this](const std::string& name) { return meaning_of(name); })
                                 .value;
        open_.pop_back();
        return values_[object.id] = value;
    }

private:
    std::optional<Meaning> meaning_of(const std::string& name) {
        std::optional<Referent> referent = find_referent(scene_, name);
        if (!referent)
            return std::nullopt;
        if (const Object* binding = binding_for(scene_, {referent->object, referent->key});
            binding != nullptr && referent->meaning.constant)
            referent->meaning.constant = of(*binding);
        return referent->meaning;
    }

    [[noreturn]] void fail_for_circle(std::span<const NumberRef> circle) const {
        const std::string first = title_of(scene_, circle[0]);
        std::vector<std::string> others;
        for (const NumberRef& number : circle.subspan(1))
            others.push_back(title_of(scene_, number));
        throw Error(others.empty()
                        ? tr("The formula of “{0}” refers to itself.", first)
                        : tr("The formula of “{0}” refers to itself, by way of {1}.", first, listed(others)));
    }

    const Scene& scene_;
    std::map<Id, double> values_;
    std::vector<NumberRef> open_;
};

/// A number on its way to what its formula gives.
struct Following {
    NumberRef number;
    NumberInfo described;
    std::string formula;
    double from = 0;
    double to = 0;

    /// Dimensions are measured between joints, which the solver places to about 1e-10.
    bool is_at(const Scene& scene, double value) const {
        const Quantity quantity = described.info.quantity;
        const double miss = get_number(scene, number) - value;
        if (quantity == Quantity::angle && scene.get<NamedValue>(number.owner) == nullptr)
            return std::abs(std::remainder(miss, 2 * pi)) < 1e-7;
        return std::abs(miss) <=
               1e-9 * std::abs(value) + (quantity == Quantity::length ? 1e-7 * scene.settings.part_size : 0);
    }

    void set(Scene& scene, double share) const {
        const double value = share < 1 ? std::lerp(from, to, share) : to;
        try {
            set_number(scene, number,
                       described.info.type == ValueType::integer && share < 1 ? std::round(value) : value);
        } catch (const Error& error) {
            // How far it could go by itself says nothing while others change with it.
            const auto* unmet = dynamic_cast<const Unmet*>(&error);
            throw Error(tr("“{0}” cannot be {1}, as {2} would make it. {3}", title_of(scene, number),
                           display_text(to, described.info.quantity, scene.settings.length_unit), shortened(formula),
                           unmet != nullptr ? unmet->cause.what() : error.what()));
        }
    }
};

/// One length at a time may not fit the others until those have changed too, so a step that fails is halved.
void go_together(Scene& scene, std::span<const Following> all) {
    double done = 0;
    double step = 1;
    for (int failures = 0; done < 1;) {
        Scene trial = scene;
        try {
            for (const Following& following : all)
                following.set(trial, done + step);
            scene = std::move(trial);
            done += step;
        } catch (const Error&) {
            if (++failures > 6 || all.size() == 1)
                throw;
            step /= 2;
        }
    }
}

/// `crank = 40`, split at the sign.
std::optional<std::pair<std::string, std::string>> as_definition(const std::string& typed) {
    const std::string text = ascii_forms(typed);
    const size_t sign = text.find('=');
    if (sign == std::string::npos || text.substr(0, sign + 2).find_first_of("(<>!") < sign || text[sign + 1] == '=')
        return std::nullopt;
    // The sign that opens a box on the canvas may stand before a definition.
    if (auto inner = sign == 0 ? as_definition(text.substr(1)) : std::nullopt; inner && !inner->first.empty())
        return inner;
    return std::pair{std::string(trimmed(text.substr(0, sign))), text.substr(sign + 1)};
}

/// A plain number that no formula has relied on yet can still become a length, say. Returns false if it cannot.
bool give_quantity(Scene& scene, Id named, Quantity quantity) {
    const auto uses_it = [&](const std::string& formula) {
        return std::ranges::count(objects_named_in(scene, formula), named) > 0;
    };
    if (binding_for(scene, {named, "value"}) != nullptr || std::ranges::any_of(formulas_of(scene), uses_it))
        return false;
    const LengthUnit lengths = scene.settings.length_unit;
    NamedValue& value = *scene.get<NamedValue>(named);
    value = named_value(quantity, value.value * display_unit(quantity, lengths).si, lengths);
    return true;
}

/// For `crank = 40`, once `crank` alone is typed for a length, or `40 mm` for it.
void settle_quantity(Scene& scene, const NumberRef& number, const std::string& typed) {
    const auto is_plain = [&](Id id) {
        return scene.get<NamedValue>(id) != nullptr && scene.get<NamedValue>(id)->quantity == Quantity::plain;
    };
    const Quantity wanted = describe(scene, number).value().info.quantity;
    if (const Object* named = scene.find_named(std::string(trimmed(typed)));
        named != nullptr && is_plain(named->id) && wanted != Quantity::plain)
        give_quantity(scene, named->id, wanted);
    if (!is_plain(number.owner) || number.key != "value")
        return;
    const Quantity given = quantity_of_typed(typed, scene.settings.length_unit, scene.glossary());
    if (given != Quantity::plain && given != Quantity::share && !give_quantity(scene, number.owner, given))
        throw Error(
            tr("Formulas use “{0}” as a plain number, so type it without a unit.", scene.object(number.owner).name));
}

/// A new value gets `quantity`, or else that of the text's units.
Id give_value(Scene& scene, const std::string& name, const std::string& text, std::optional<Quantity> quantity) {
    const Object* known = scene.find_named(name);
    Id named = known != nullptr && known->is<NamedValue>() ? known->id : Id();
    if (!named) {
        check_value_name(scene, name);
        if (std::ranges::count(names_in(text), ascii_forms(name)) > 0)
            throw Error(tr("The formula of “{0}” refers to itself.", name));
        const LengthUnit lengths = scene.settings.length_unit;
        const Quantity own = quantity ? *quantity : quantity_of_typed(text, lengths, scene.glossary());
        const Scene before = scene;
        named = scene.add(named_value(own, work_out(text, own, lengths, scene.glossary()).value, lengths), name);
        follow_names(scene, before, scene); // a formula may have called a part so, in another case
    }
    type_into(scene, {named, "value"}, text);
    return named;
}

} // namespace

Id define_value(Scene& scene, const std::string& typed) {
    const auto definition = as_definition(typed);
    if (!definition)
        throw Error(tr("Type a name and its value, such as {0}.", "crank = 40 mm"));
    return give_value(scene, definition->first, definition->second, {});
}

std::string formula_of(const Scene& scene, const NumberRef& number) {
    const Object* binding = binding_for(scene, number);
    return binding != nullptr ? binding->as<Binding>()->formula : "";
}

void check_value_name(const Scene& scene, const std::string& name) {
    if (is_reserved_name(name))
        throw Error(tr("“{0}” means something else in formulas. Choose another name.", name));
    if (name.empty() || name.find('.') != std::string::npos || formula_name(name) != ascii_forms(name))
        throw Error(tr("A value's name is one word of letters, digits and _, and starts with no digit."));
    if (scene.find_named(name) != nullptr)
        throw Error(tr("The name “{0}” is taken.", shortened(name)));
}

WorkedOut preview_typed(const Scene& scene, const std::string& typed, Quantity quantity) {
    const auto definition = as_definition(typed);
    WorkedOut result =
        work_out(definition ? definition->second : typed, quantity, scene.settings.length_unit, scene.glossary());
    if (definition && !definition->first.empty())
        result.formula = definition->first;
    return result;
}

void type_into(Scene& scene, const NumberRef& number, const std::string& typed) {
    const auto quantity = [&] { return describe(scene, number).value().info.quantity; };
    const auto definition = as_definition(typed);
    if (definition && !definition->first.empty()) {
        const auto& [name, text] = *definition;
        const Id named = give_value(scene, name, text, quantity());
        if (number != NumberRef{named, "value"})
            type_into(scene, number, name);
        return;
    }
    // Spreadsheets start a formula with the sign.
    const std::string& text = definition ? definition->second : typed;
    settle_quantity(scene, number, text);
    const WorkedOut result = work_out(text, quantity(), scene.settings.length_unit, scene.glossary());
    const Object* old = binding_for(scene, number);
    const Id old_id = old != nullptr ? old->id : Id();
    if (result.formula.empty()) {
        scene.erase_if([&](const Object& object) { return object.id == old_id; });
        set_number(scene, number, result.value);
        return;
    }
    if (old_id)
        scene.get<Binding>(old_id)->formula = result.formula;
    else
        scene.add(Binding{number, result.formula});
    check_bindings(scene);
    if (const double was = get_number(scene, number); std::abs(result.value - was) > 1e-12 * std::abs(was))
        set_number(scene, number, result.value);
}

std::vector<std::string> follow_bindings(const Scene& before, Scene& scene) {
    if (!has_bindings(scene))
        return {};
    std::vector<std::string> freed;
    // A number that the edit has changed is freed first, so that those which refer to it take its new value.
    Wanted earlier(before);
    std::vector<Id> doomed;
    for (const Object& object : scene.objects()) {
        const auto* binding = object.as<Binding>();
        if (binding == nullptr)
            continue;
        const std::optional<NumberInfo> described = describe(scene, binding->number);
        const auto* old = before.get<Binding>(object.id);
        if (!described) {
            doomed.push_back(object.id);
        } else if (!described->moves && old != nullptr && *old == *binding && describe(before, old->number)) {
            const Following held{binding->number, *described};
            if (!held.is_at(scene, get_number(before, held.number)) && !held.is_at(scene, *Wanted(scene).of(object))) {
                doomed.push_back(object.id);
                freed.push_back(title_of(scene, held.number));
            }
        }
    }
    scene.erase_if([&](const Object& object) { return std::ranges::count(doomed, object.id) > 0; });

    Wanted wanted(scene);
    std::vector<Following> held;
    std::vector<Following> changing;
    for (const Object& object : scene.objects()) {
        const auto* binding = object.as<Binding>();
        if (binding == nullptr)
            continue;
        const Following following{binding->number, describe(scene, binding->number).value(), binding->formula,
                                  get_number(scene, binding->number), wanted.of(object).value()};
        // What moves is set when its formula changes, and is free to move in between.
        const auto* old = before.get<Binding>(object.id);
        if (following.described.moves && old != nullptr && earlier.of(before.object(object.id)) == following.to)
            continue;
        held.push_back(following);
        if (!following.is_at(scene, following.to) || scene.get<NamedValue>(following.number.owner) != nullptr)
            changing.push_back(following);
    }
    // Poses are set last, when the lengths are right.
    for (auto* list : {&changing, &held})
        std::ranges::stable_sort(*list, {}, [](const Following& it) { return it.described.moves; });
    go_together(scene, changing);

    // Setting one dimension may disturb another, which is then set again.
    for (int round = 0;; ++round) {
        std::vector<Following> off = held;
        std::erase_if(off, [&](const Following& it) { return it.described.moves || it.is_at(scene, it.to); });
        if (off.empty())
            return freed;
        if (round == 8)
            throw Error(tr("“{0}” cannot be {1} while the other formulas hold.", title_of(scene, off[0].number),
                           shortened(off[0].formula)));
        for (const Following& following : off)
            following.set(scene, 1);
    }
}

void set_named_values(Project& project, std::span<const std::string> settings) {
    const Project before = project;
    for (const std::string& setting : settings) {
        const size_t sign = setting.find('=');
        const std::string name(trimmed(setting.substr(0, sign)));
        std::vector<std::string> known;
        std::pair<Scene*, Id> found;
        for (Scene* scene :
             {&project.scene(project.mode), project.mode == Mode::l2d ? &project.mechanism : &project.l2d}) {
            for (const Object& object : scene->objects()) {
                if (!object.is<NamedValue>())
                    continue;
                known.push_back(object.name);
                if (found.first == nullptr ? lowered(object.name) == lowered(name)
                                           : found.first == scene && object.name == name)
                    found = {scene, object.id};
            }
        }
        if (found.first == nullptr)
            throw Error(
                known.empty()
                    ? tr("There is no value “{0}”: the document has no named values.", shortened(name))
                    : tr("There is no value “{0}”. The named values are: {1}.", shortened(name), listed(known)));
        try {
            type_into(*found.first, {found.second, "value"}, setting.substr(sign + 1));
        } catch (const Error& error) {
            throw Error(tr("{0}: {1}", name, error.what()));
        }
    }
    for (const Mode mode : {Mode::mechanism, Mode::l2d})
        follow_bindings(before.scene(mode), project.scene(mode));
}

void check_bindings(const Scene& scene) {
    if (static_cast<size_t>(std::ranges::count_if(scene.objects(), &Object::is<Binding>)) > most_bindings)
        throw Error(tr("At most {0} numbers of a scene may follow formulas.", most_bindings));
    Wanted wanted(scene);
    for (const Object& object : scene.objects()) {
        const auto* binding = object.as<Binding>();
        if (binding == nullptr)
            continue;
        if (binding_for(scene, binding->number) != &object)
            throw Error(tr("“{0}” has two formulas.", title_of(scene, binding->number)));
        wanted.of(object);
    }
}

} // namespace mw
