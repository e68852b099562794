#include "model/parts/base/formulas.h"

#include "model/core/error.h"
#include "model/core/formula_tokens.h"
#include "model/core/text.h"

namespace mw {
namespace {

Meaning meaning_or_zero(const Glossary& glossary, const std::string& name) {
    try {
        return glossary(name).value_or(Meaning{.constant = 0});
    } catch (const Error&) {
        return {.constant = 0};
    }
}

} // namespace

bool is_speed(Quantity quantity) {
    return quantity == Quantity::linear_speed || quantity == Quantity::angular_speed;
}

bool can_be_read(Quantity quantity) {
    return quantity == Quantity::length || quantity == Quantity::angle || is_speed(quantity);
}

void check_motion_formula(const std::string& formula, const Glossary& glossary) {
    if (formula.empty())
        return;
    const Formula parsed(formula, glossary);
    for (const std::string& name : parsed.inputs())
        if (!can_be_read(glossary(name)->quantity))
            throw Error(tr("“{0}” is an acceleration or a force, which follows from the loads. A formula can use "
                           "positions, angles and speeds.",
                           shortened(name)));
}

void check_time_formula(const std::string& formula, const Glossary& glossary) {
    if (formula.empty())
        return;
    if (const Formula parsed(formula, glossary); !parsed.inputs().empty())
        throw Error(tr("“{0}” changes as the scene plays, but a driver's speed can use only the time t and named "
                       "values. Blocks can set a speed from it.",
                       shortened(parsed.inputs()[0])));
}

Formula compiled_formula(const std::string& formula, const Glossary& glossary) {
    return {formula, [&](const std::string& name) { return std::optional(meaning_or_zero(glossary, name)); }};
}

double scale_of(Quantity quantity, double factor) {
    using enum Quantity;
    if (quantity == length || quantity == linear_speed || quantity == linear_acceleration || quantity == force)
        return factor;
    return quantity == torque || quantity == inertia || quantity == torsion_stiffness || quantity == torsion_damping
               ? factor * factor
               : 1;
}

void scale_formula(std::string& formula, const Glossary& glossary, double factor, double gain) {
    if (formula.empty())
        return;
    const auto scale_for = [&](const std::string& name) {
        return scale_of(meaning_or_zero(glossary, name).quantity, factor);
    };
    if (const std::vector<std::string> names = names_in(formula);
        names.size() == 1 && formula_tokens(formula).size() == 1 && scale_for(names[0]) == gain)
        return; // what it names is scaled already
    formula = with_names_replaced(formula, [&](const std::string& name) {
        const double scale = scale_for(name);
        return scale != 1 ? std::optional("(" + formula_name(name) + "/" + exact_text(scale) + ")") : std::nullopt;
    });
    if (gain != 1)
        formula = exact_text(gain) + "*(" + formula + ")";
}

} // namespace mw
