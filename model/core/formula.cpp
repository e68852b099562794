#include "model/core/formula.h"

#include "model/core/error.h"
#include "model/core/formula_tokens.h"
#include "model/core/plane.h"
#include "model/core/text.h"
#include "model/core/units.h"

#include <muParser.h>

#include <deque>
#include <mutex>

namespace mw {
namespace {

void add_functions(mu::Parser& parser) {
    constexpr std::pair<const char*, double (*)(double)> of_one[] = {
        {"floor", [](double x) { return std::floor(x); }},    {"ceil", [](double x) { return std::ceil(x); }},
        {"round", [](double x) { return std::round(x); }},    {"lg", [](double x) { return std::log10(x); }},
        {"not", [](double x) { return x == 0 ? 1.0 : 0.0; }},
    };
    constexpr std::pair<const char*, double (*)(double, double)> of_two[] = {
        {"pow", [](double base, double exponent) { return std::pow(base, exponent); }},
        {"hypot", [](double x, double y) { return std::hypot(x, y); }},
        {"mod", [](double x, double y) { return x - y * std::floor(x / y); }},
    };
    for (const auto& [name, function] : of_one)
        parser.DefineFun(name, function);
    for (const auto& [name, function] : of_two)
        parser.DefineFun(name, function);
    parser.DefineFun(
        "if", +[](double condition, double then, double otherwise) { return condition != 0 ? then : otherwise; });
    parser.DefineOprt(
        "#", +[](double number, double unit) { return number * unit; }, mu::prPOW + 1, mu::oaLEFT, true);
}

/// `Ram.x > 50` would mean 50 m, and `Crank.angle > 180` radians, which nobody intends.
void check_compared_units(const std::string& text, const Glossary& glossary) {
    using enum FormulaToken::Kind;
    std::vector<FormulaToken> tokens = formula_tokens(text);
    const auto is_comparison = [](const FormulaToken& token) {
        return token.kind == sign && token.text.find_first_of("<>=") != std::string::npos;
    };
    for (size_t i = 1; i < tokens.size(); ++i)
        if (tokens[i].text == "-" && (tokens[i - 1].kind == sign && tokens[i - 1].text != ")"))
            tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(i));
    const auto ends_side = [&](size_t i) {
        return i >= tokens.size() || (tokens[i].kind == sign && tokens[i].text.find_first_of("(),&|") == 0);
    };
    for (size_t i = 1; i + 1 < tokens.size(); ++i) {
        if (!is_comparison(tokens[i]) || !ends_side(i - 2) || !ends_side(i + 2))
            continue;
        const bool number_is_first = tokens[i - 1].kind == number;
        const FormulaToken& bare = tokens[number_is_first ? i - 1 : i + 1];
        const FormulaToken& other = tokens[number_is_first ? i + 1 : i - 1];
        if (bare.kind != number || parse_number(bare.text) == 0 || other.kind != name || is_reserved_name(other.text))
            continue;
        const Unit shown = display_unit(glossary(other.text).value_or(Meaning()).quantity, LengthUnit::millimetre);
        if (shown.si != 1)
            fail_formula(text, tr("“{0}” needs a unit, as in {0} {1}", bare.text, shown.symbol));
    }
}

void use_degrees(mu::Parser& parser) {
    constexpr double degree = radians(1);
    constexpr std::pair<const char*, double (*)(double)> functions[] = {
        {"sin", [](double x) { return std::sin(x * degree); }},
        {"cos", [](double x) { return std::cos(x * degree); }},
        {"tan", [](double x) { return std::tan(x * degree); }},
        {"asin", [](double x) { return std::asin(x) / degree; }},
        {"acos", [](double x) { return std::acos(x) / degree; }},
        {"atan", [](double x) { return std::atan(x) / degree; }},
    };
    for (const auto& [name, function] : functions)
        parser.DefineFun(name, function);
    parser.DefineFun(
        "atan2", +[](double y, double x) { return std::atan2(y, x) / degree; });
}

} // namespace

/// Shared between copies. muparser keeps its variable and its stack in the parser, so evaluations take turns.
struct Formula::Parser {
    std::mutex in_use;
    mu::Parser parser;
    double t = 0;
    bool uses_t = false;
    std::vector<std::string> inputs;
    /// The parser points at them.
    std::deque<double> values;
};

Formula::Formula(const std::string& text, const char* variable, AngleUnit angles)
    : Formula(text, variable, angles, [](const std::string&) { return std::nullopt; }) {}

Formula::Formula(const std::string& text, const Glossary& glossary) : Formula(text, "t", AngleUnit::radian, glossary) {}

Formula::Formula(const std::string& text, const char* variable, AngleUnit angles, const Glossary& glossary)
    : parser_(std::make_shared<Parser>()) {
    Parser& own = *parser_;
    add_functions(own.parser);
    if (angles == AngleUnit::degree)
        use_degrees(own.parser);
    own.parser.DefineVar("t", &own.t);
    const auto number = [](double value) { return "(" + exact_text(value) + ")"; };
    parse_tokens(own.parser, text, [&](const FormulaToken& token) -> std::string {
        if (token.kind == FormulaToken::Kind::number)
            return token.text;
        if (token.kind == FormulaToken::Kind::unit)
            return number(angles == AngleUnit::degree && token.quantity == Quantity::angle ? token.si / radians(1)
                                                                                           : token.si);
        if (token.text == "pi")
            return number(pi);
        if (lowered(token.text) == variable) {
            own.uses_t = true;
            return "t";
        }
        const std::optional<Meaning> meaning = glossary(token.text);
        if (!meaning)
            fail_formula(text, tr("“{0}” is not known", shortened(token.text)));
        if (meaning->constant)
            return number(*meaning->constant);
        const auto place = static_cast<size_t>(std::ranges::find(own.inputs, token.text) - own.inputs.begin());
        std::string name = "input" + std::to_string(place);
        if (place == own.inputs.size()) {
            own.inputs.push_back(token.text);
            own.parser.DefineVar(name, &own.values.emplace_back());
        }
        return name;
    });
    check_compared_units(text, glossary);
}

const std::vector<std::string>& Formula::inputs() const {
    return parser_->inputs;
}

bool Formula::uses_variable() const {
    return parser_->uses_t;
}

double Formula::operator()(double t, std::span<const double> inputs) const {
    if (inputs.size() != parser_->values.size())
        throw std::logic_error("a formula needs a value for each of its inputs");
    const std::lock_guard lock(parser_->in_use);
    parser_->t = t;
    std::ranges::copy(inputs, parser_->values.begin());
    return parser_->parser.Eval();
}

Integral Formula::integral(double from, double to) const {
    return integrate(std::cref(*this), from, to);
}

double Formula::derivative(double t) const {
    // Seven-point forward differences over ever shorter steps. The best is the one that agrees most with the two
    // before it, counting its rounding error. The steps are no round numbers, which a round period could hide in.
    constexpr std::array weights{-49.0 / 20, 6.0, -15.0 / 2, 20.0 / 3, -15.0 / 4, 6.0 / 5, -1.0 / 6};
    double best = 0;
    double least_doubt = infinity;
    std::array earlier{infinity, infinity};
    for (int i = 0; i < 28; ++i) {
        const double step = 0.0271828 * std::pow(0.618034, i);
        double estimate = 0;
        double magnitude = 0;
        for (size_t k = 0; k < weights.size(); ++k) {
            const double part = weights[k] * (*this)(t + static_cast<double>(k) * step) / step;
            estimate += part;
            magnitude += std::abs(part);
        }
        const double doubt =
            std::abs(estimate - earlier[1]) + 0.1 * std::abs(earlier[1] - earlier[0]) + 2e-16 * magnitude;
        if (doubt < least_doubt) {
            least_doubt = doubt;
            best = estimate;
        }
        earlier = {earlier[1], estimate};
    }
    return best;
}

void check_syntax(const std::string& text) {
    [[maybe_unused]] const Formula parsed(text, [](const std::string&) { return Meaning(); });
}

} // namespace mw
