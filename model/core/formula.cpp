#include "model/core/formula.h"

#include "model/core/error.h"
#include "model/core/limits.h"
#include "model/core/plane.h"
#include "model/core/text.h"
#include "model/core/units.h"

#include <muParser.h>

#include <mutex>

namespace mw {
namespace {

/// The formula as muparser reads it. Its assignments, comparisons and strings are not arithmetic, so they are kept out.
std::string arithmetic_only(const std::string& typed) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789+-*/^(),. \t\r\n";
    std::string text = lowered(ascii_forms(typed));
    if (const size_t at = text.find_first_not_of(allowed); at != std::string::npos)
        throw Error(
            tr("the formula “{0}” has a sign that is not arithmetic at character {1}", shortened(typed), at + 1));
    std::string result;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text.compare(i, 2, "**") == 0) {
            result += '^';
            ++i;
        } else if (text[i] > ' ') {
            result += text[i];
        } else if (i + 1 < text.size() && text[i + 1] > ' ' && text[i + 1] != '(') {
            result += ' ';
        } // muparser rejects "sin (t)"
    }
    return result;
}

std::string fault_text(const mu::Parser::exception_type& error) {
    if (error.GetCode() == mu::ecUNASSIGNABLE_TOKEN)
        return tr("“{0}” is not known", shortened(trimmed(error.GetToken())));
    if (error.GetCode() == mu::ecMISSING_PARENS)
        return tr("a bracket is not closed");
    if (error.GetCode() == mu::ecUNEXPECTED_EOF || error.GetCode() == mu::ecEMPTY_EXPRESSION)
        return tr("it ends too soon");
    return tr("it goes wrong near character {0}", std::max(error.GetPos(), 1));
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
};

Formula::Formula(const std::string& text, const char* variable, AngleUnit angles)
    : parser_(std::make_shared<Parser>()) {
    if (text.size() > limits::formula_characters)
        throw Error(tr("a formula may have at most {0} characters", limits::formula_characters));
    try {
        mu::Parser& parser = parser_->parser;
        parser.DefineVar(variable, &parser_->t);
        parser.DefineConst("pi", pi);
        parser.DefineFun(
            "pow", +[](double base, double exponent) { return std::pow(base, exponent); });
        if (angles == AngleUnit::degree)
            use_degrees(parser);
        parser.SetExpr(arithmetic_only(text));
        parser.Eval();
        if (parser.GetNumResults() != 1)
            throw Error(
                tr("the formula “{0}” has a comma outside a function; write decimals with a point", shortened(text)));
    } catch (const mu::Parser::exception_type& error) {
        throw Error(tr("the formula “{0}” cannot be read: {1}", shortened(text), fault_text(error)));
    }
}

double Formula::operator()(double t) const {
    const std::lock_guard lock(parser_->in_use);
    parser_->t = t;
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

} // namespace mw
