#include "model/script/block_formulas.h"

#include "model/core/error.h"
#include "model/core/formula_tokens.h"
#include "model/parts/base/formulas.h"
#include "model/scene/queries.h"
#include "model/scene/referents.h"
#include "model/script/block_types.h"

namespace mw {
namespace {

// Arithmetic checks units and fills in those of bare numbers, but takes only constants. So it is given stand-ins for
// what changes, and the time under a name that is not reserved.

constexpr std::string_view time_stand_in = "time_of_the_run";

std::string with_time_renamed(const std::string& typed) {
    std::string text = ascii_forms(typed);
    std::vector<FormulaToken> tokens = formula_tokens(typed);
    std::ranges::reverse(tokens);
    for (const FormulaToken& token : tokens)
        if (token.kind == FormulaToken::Kind::name && token.text == "t")
            text.replace(token.begin, token.end - token.begin, time_stand_in);
    return text;
}

std::string with_time_restored(std::string text) {
    for (size_t place = text.find(time_stand_in); place != std::string::npos; place = text.find(time_stand_in))
        text.replace(place, time_stand_in.size(), "t");
    return text;
}

/// Calls `use` with such a text and glossary.
template <class Use>
auto with_stand_ins(const Scene& scene, const std::string& typed, const Use& use) {
    // Each is less than the last, so that no difference is zero.
    const Glossary glossary = [&, last = 1.0](const std::string& name) mutable {
        std::optional<Meaning> meaning = name == time_stand_in ? Meaning{Quantity::time} : scene.glossary()(name);
        if (meaning && !meaning->constant)
            meaning->constant = last *= 0.61;
        return meaning;
    };
    try {
        return use(with_time_renamed(typed), glossary);
    } catch (const Error& error) {
        throw Error(with_time_restored(error.what()));
    }
}

} // namespace

Quantity quantity_of_formula(const Scene& scene, const std::string& formula) {
    return with_stand_ins(scene, formula, [&](const std::string& text, const Glossary& glossary) {
        return quantity_of_typed(text, scene.settings.length_unit, glossary);
    });
}

WorkedOut worked_out_for_block(const Scene& scene, const std::string& typed, Quantity quantity) {
    const LengthUnit lengths = scene.settings.length_unit;
    if (const auto value = plain_quantity(typed, quantity, lengths))
        return {*value};
    WorkedOut result = with_stand_ins(scene, typed, [&](const std::string& text, const Glossary& glossary) {
        return work_out(text, quantity, lengths, glossary);
    });
    result.formula = with_time_restored(result.formula);
    return result;
}

void check_formulas(const Scene& scene, const Block& block) {
    if (has_condition(block) && (block.formulas[left_side].empty() || block.formulas[right_side].empty()))
        throw Error(tr("A condition needs something on each side."));
    for (const std::string& formula : block.formulas) {
        check_motion_formula(formula, scene.glossary());
        if (!formula.empty() && !inputs_in(scene, formula).empty() && std::ranges::any_of(scene.objects(), is_bone))
            throw Error(tr("A figure is posed, not solved, so its blocks can use only the time t and named values."));
    }
}

Quantity compared_quantity(const Scene& scene, const Block& block) {
    try {
        return quantity_of_formula(scene, block.formulas[left_side]);
    } catch (const Error&) { // a file may have one whose units do not fit, which is then in SI
        return Quantity::plain;
    }
}

std::string spelled_value(double value, Quantity quantity, LengthUnit lengths) {
    const Unit unit = display_unit(quantity, lengths.absolute());
    const std::string symbol = unit.symbol == "/s" ? "Hz" : unit.symbol;
    return rounded_text(value / unit.si, 10) + (symbol.empty() || symbol == "°" ? "" : " ") + symbol;
}

void suggest_condition(const Scene& scene, Block& block, Id preferred) {
    if (std::ranges::any_of(scene.objects(), is_bone))
        return;
    const auto rank = [&](const Object& object) {
        if (object.is<Joint>() && object.as<Joint>()->fixed)
            return 0;
        return object.id == preferred                                             ? 3
               : object.has(Trait::body) && attached_to<Driver>(scene, object.id) ? 2
               : can_drive(object)                                                ? 1
                                                                                  : 0;
    };
    int best = 0;
    for (const Object& object : scene.objects()) {
        const int own = best < 2 || object.id == preferred ? rank(object) : 0;
        const std::vector<Measured> quantities =
            own > best ? readable_quantities(scene, object) : std::vector<Measured>();
        if (quantities.empty())
            continue;
        best = own;
        const Quantity quantity = quantities[0].quantity;
        block.formulas[left_side] = formula_name(object.name, quantities[0].key);
        block.formulas[right_side] =
            spelled_value(quantity == Quantity::angle ? pi : 0, quantity, scene.settings.length_unit);
    }
}

void scale_formulas(const Scene& scene, Block& block, double factor) {
    const LengthUnit lengths = scene.settings.length_unit;
    const Quantity compared = has_condition(block) ? compared_quantity(scene, block) : Quantity::plain;
    for (size_t i = 0; i < block.formulas.size(); ++i) {
        std::string& formula = block.formulas[i];
        if (formula.empty())
            continue;
        const Quantity quantity = has_condition(block) ? compared : quantity_of(scene, block, type_of(block).inputs[i]);
        const double gain = scale_of(quantity, factor);
        if (const auto value = plain_quantity(formula, quantity, lengths); value && gain != 1)
            formula = spelled_value(Formula(formula, scene.glossary())(0) * gain, quantity, lengths);
        else
            scale_formula(formula, scene.glossary(), factor, gain);
    }
}

} // namespace mw
