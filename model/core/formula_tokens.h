// The words of a formula: what people type is split here into numbers, units, names and signs for muparser.
#pragma once

#include "model/core/units.h"

#include <functional>
#include <optional>
#include <vector>

namespace mu {
class Parser;
} // namespace mu

namespace mw {

struct FormulaToken {
    enum class Kind { number, unit, name, function, sign };

    Kind kind;
    /// A name has no quotes, a function is in lower case, and a sign is as muparser spells it.
    std::string text;
    /// Its bytes in `ascii_forms` of the formula.
    size_t begin = 0;
    size_t end = 0;
    /// Of a unit.
    Quantity quantity = Quantity::plain;
    double si = 1;
};

/// A word is a unit only after a number or a bracket, so a name may be `m` or `s`. Throws Error for a formula that is
/// too long or has a sign that means nothing.
std::vector<FormulaToken> formula_tokens(const std::string& formula);

/// Gives `parser` the formula and returns its first value. `operand` spells a number, a name or a unit, which follows
/// the operator `#`. Throws Error, naming the fault and its place.
double parse_tokens(mu::Parser& parser, const std::string& formula,
                    const std::function<std::string(const FormulaToken&)>& operand);
[[noreturn]] void fail_formula(const std::string& formula, const std::string& reason);

/// What a formula refers to, such as `crank` and `Ram.vx`, each once. The time and pi are left out.
std::vector<std::string> names_in(const std::string& formula);
/// Puts what `map` gives, if anything, in the place of each of those.
std::string with_names_replaced(const std::string& formula,
                                const std::function<std::optional<std::string>(const std::string&)>& map);
/// How a formula spells the name of a value, or with a key that of a part's quantity: `Ram.vx`, `"Rod (left)".angle`.
std::string formula_name(const std::string& name, const std::string& key = {});
/// `t`, `pi`, `and` and `or`, in any case.
bool is_reserved_name(std::string_view name);

/// Whether Mechwright 1.0 reads it: it has no names but `t`, no units, comparisons or later functions.
bool is_first_version_formula(const std::string& formula);

} // namespace mw
