#include "model/core/arithmetic.h"

#include "model/core/error.h"
#include "model/core/formula_tokens.h"
#include "model/core/plane.h"
#include "model/core/text.h"

#include <muParser.h>

#include <deque>
#include <map>

namespace mw {
namespace {

/// The exponents of a value's units. Only the first three must agree, since a radius times an angle is a length.
struct Powers {
    double length = 0;
    double mass = 0;
    double time = 0;
    double angle = 0;
    double share = 0;
    /// Of pi, which marks a bare number as radians.
    double pis = 0;

    Powers times(const Powers& other, double power = 1) const {
        return {length + other.length * power, mass + other.mass * power,   time + other.time * power,
                angle + other.angle * power,   share + other.share * power, pis + other.pis * power};
    }
    bool agree_with(const Powers& other) const {
        return std::abs(length - other.length) + std::abs(mass - other.mass) + std::abs(time - other.time) < 1e-9;
    }
    /// An angle over pi has been converted by hand.
    bool is_bare() const { return agree_with({}) && (angle == 0 || angle + pis == 0); }
};

Powers powers_of(Quantity quantity) {
    constexpr Powers all[] = {
        {},         {.share = 1}, {1},        {.angle = 1}, {0, 1},         {0, 0, 1},     {0, 0, -1}, {0, 0, -1},
        {1, 1, -2}, {1, 0, -2},   {1, 0, -1}, {1, 0, -2},   {0, 0, -1, 1},  {0, 0, -2, 1}, {2, 1, -2}, {2, 1},
        {0, 1, -2}, {0, 1, -1},   {2, 1, -2}, {2, 1, -3},   {2, 1, -2, -1}, {2, 1, -1, -1}};
    static_assert(std::size(all) == static_cast<size_t>(last_quantity) + 1);
    return all[static_cast<size_t>(quantity)];
}

std::optional<Quantity> quantity_with(const Powers& powers) {
    for (int i = static_cast<int>(Quantity::length); i <= static_cast<int>(last_quantity); ++i) {
        const Powers own = powers_of(static_cast<Quantity>(i));
        if (own.agree_with(powers) && (own.length != 0 || own.angle == powers.angle))
            return static_cast<Quantity>(i);
    }
    return std::nullopt;
}

/// How tightly a piece of text holds together.
enum class Rank { either, both, comparison, sum, product, negative, power, with_unit, atom };

struct Operand {
    double value = 0;
    Powers powers;
    std::string text;
    Rank rank = Rank::atom;

    std::string within(Rank least) const { return rank >= least ? text : "(" + text + ")"; }
};

/// muparser does the grammar. The numbers that it passes to the operators and functions are places in `operands`.
struct Reckoning {
    std::string typed;
    LengthUnit lengths{};
    std::deque<Operand> operands;

    const Operand& at(double place) const { return operands.at(static_cast<size_t>(place)); }
    double add(Operand operand) {
        operands.push_back(std::move(operand));
        return static_cast<double>(operands.size() - 1);
    }

    Operand in_shown_unit(const Operand& bare, Quantity quantity) const {
        const Powers powers = powers_of(quantity);
        const bool is_in_radians = bare.powers.pis > 0 && powers.angle != 0;
        const Unit unit = !is_in_radians                        ? display_unit(quantity, lengths)
                          : quantity == Quantity::angle         ? Unit{"rad"}
                          : quantity == Quantity::angular_speed ? Unit{"rad/s"}
                                                                : Unit{"rad/s²"};
        if (unit.symbol.empty())
            return bare;
        if (const Unit absolute = display_unit(quantity, lengths.absolute());
            !is_in_radians && absolute.symbol != unit.symbol)
            return {bare.value * unit.si, powers,
                    bare.within(Rank::product) + "*" + exact_text(unit.si / absolute.si) + " " + absolute.symbol,
                    Rank::product};
        const bool is_number = parse_number(bare.text).has_value();
        return {bare.value * unit.si, powers,
                (is_number ? bare.text : "(" + bare.text + ")") + (unit.symbol == "°" ? "" : " ") +
                    (unit.symbol == "/s" ? "Hz" : unit.symbol),
                is_number && bare.value < 0 ? Rank::negative : Rank::with_unit};
    }

    /// Gives the bare ones the unit of the others.
    std::vector<Operand> alike(std::span<const double> places) const {
        std::vector<Operand> all;
        all.reserve(places.size());
        for (const double place : places)
            all.push_back(at(place));
        const auto found = std::ranges::find_if(all, [](const Operand& it) { return !it.powers.is_bare(); });
        if (found == all.end())
            return all;
        const Operand& model = *found;
        for (Operand& operand : all) {
            if (operand.powers.is_bare() && operand.text == "0")
                operand.powers = model.powers;
            else if (const auto quantity = quantity_with(model.powers); quantity && operand.powers.is_bare())
                operand = in_shown_unit(operand, *quantity);
            if (!operand.powers.agree_with(model.powers))
                fail_formula(
                    typed, tr("“{0}” and “{1}” have different units", shortened(model.text), shortened(operand.text)));
        }
        return all;
    }

    const Operand& unitless(double place) const {
        if (!at(place).powers.agree_with({}))
            fail_formula(typed, tr("“{0}” must have no unit", shortened(at(place).text)));
        return at(place);
    }

    double joined(const Operand& a, const std::string& sign, const Operand& b, Rank rank, double value,
                  Powers powers = {}) {
        const auto tighter = static_cast<Rank>(static_cast<int>(rank) + 1);
        return add({value, powers, a.within(rank) + sign + b.within(tighter), rank});
    }

    double called(const char* name, std::span<const Operand> arguments, double value, Powers powers = {}) {
        std::string text = name;
        for (const Operand& argument : arguments)
            text += (&argument == arguments.data() ? "(" : ", ") + argument.text;
        return add({value, powers, text + ")"});
    }
};

/// muparser's callbacks carry no context.
thread_local Reckoning reckoning;

/// Calls `define` with each index of a table as a constant, which a callback can have as a template's argument.
template <size_t Count, class Define>
void for_each_index(const Define& define) {
    if constexpr (Count > 0) {
        for_each_index<Count - 1>(define);
        define(std::integral_constant<size_t, Count - 1>());
    }
}

struct OnAlike {
    enum class Form { sum, comparison, function, gives_angle };

    const char* name;
    Form form;
    double (*of)(double, double);
};

constexpr OnAlike on_alike[] = {
    {"+", OnAlike::Form::sum, [](double a, double b) { return a + b; }},
    {"-", OnAlike::Form::sum, [](double a, double b) { return a - b; }},
    {"<", OnAlike::Form::comparison, [](double a, double b) -> double { return a < b; }},
    {">", OnAlike::Form::comparison, [](double a, double b) -> double { return a > b; }},
    {"<=", OnAlike::Form::comparison, [](double a, double b) -> double { return a <= b; }},
    {">=", OnAlike::Form::comparison, [](double a, double b) -> double { return a >= b; }},
    {"==", OnAlike::Form::comparison, [](double a, double b) -> double { return a == b; }},
    {"!=", OnAlike::Form::comparison, [](double a, double b) -> double { return a != b; }},
    {"hypot", OnAlike::Form::function, [](double x, double y) { return std::hypot(x, y); }},
    {"mod", OnAlike::Form::function, [](double x, double y) { return x - y * std::floor(x / y); }},
    {"atan2", OnAlike::Form::gives_angle, [](double y, double x) { return std::atan2(y, x); }},
};

double applied_to_alike(const OnAlike& operation, double a, double b) {
    using enum OnAlike::Form;
    const auto both = reckoning.alike(std::array{a, b});
    const double value = operation.of(both[0].value, both[1].value);
    if (operation.form >= function)
        return reckoning.called(operation.name, both, value,
                                operation.form == function ? both[0].powers : Powers{.angle = 1});
    return reckoning.joined(both[0], " " + std::string(operation.name) + " ", both[1],
                            operation.form == sum ? Rank::sum : Rank::comparison, value,
                            operation.form == sum ? both[0].powers : Powers());
}

template <size_t Index>
double call_on_alike(double a, double b) {
    return applied_to_alike(on_alike[Index], a, b);
}

double raised(double base, double exponent) {
    const Operand& a = reckoning.at(base);
    const Operand& b = reckoning.unitless(exponent);
    return reckoning.add({std::pow(a.value, b.value), Powers().times(a.powers, b.value),
                          a.within(Rank::atom) + "^" + b.within(Rank::atom), Rank::power});
}

void define_operators(mu::Parser& parser) {
    parser.EnableBuiltInOprt(false);
    parser.ClearInfixOprt();
    for_each_index<std::size(on_alike)>([&](auto index) {
        const OnAlike& operation = on_alike[index];
        if (operation.form >= OnAlike::Form::function)
            parser.DefineFun(operation.name, call_on_alike<decltype(index)::value>);
        else
            parser.DefineOprt(operation.name, call_on_alike<decltype(index)::value>,
                              operation.form == OnAlike::Form::sum ? mu::prADD_SUB : mu::prCMP);
    });
    const auto define = [&](const char* sign, unsigned priority, mu::fun_type2 apply) {
        parser.DefineOprt(sign, apply, priority, apply == raised ? mu::oaRIGHT : mu::oaLEFT);
    };
    define("^", mu::prPOW, raised);
    define("*", mu::prMUL_DIV, [](double x, double y) {
        const Operand &a = reckoning.at(x), &b = reckoning.at(y);
        // After a unit, "N*m" would read as another.
        return reckoning.joined(a, a.text.ends_with(" N") ? " * " : "*", b, Rank::product, a.value * b.value,
                                a.powers.times(b.powers));
    });
    define("/", mu::prMUL_DIV, [](double x, double y) {
        const Operand &a = reckoning.at(x), &b = reckoning.at(y);
        return reckoning.joined(a, a.rank == Rank::atom ? "/" : " / ", b, Rank::product, a.value / b.value,
                                a.powers.times(b.powers, -1));
    });
    define("&&", mu::prLAND, [](double x, double y) {
        const Operand &a = reckoning.at(x), &b = reckoning.at(y);
        return reckoning.joined(a, " and ", b, Rank::both, a.value != 0 && b.value != 0);
    });
    define("||", mu::prLOR, [](double x, double y) {
        const Operand &a = reckoning.at(x), &b = reckoning.at(y);
        return reckoning.joined(a, " or ", b, Rank::either, a.value != 0 || b.value != 0);
    });
    define("#", mu::prPOW + 1, [](double x, double y) {
        const Operand &a = reckoning.unitless(x), &unit = reckoning.at(y);
        const std::string number = parse_number(a.text) && a.rank == Rank::atom ? a.text : "(" + a.text + ")";
        return reckoning.add(
            {a.value * unit.value, unit.powers, number + (unit.text == "°" ? "" : " ") + unit.text, Rank::with_unit});
    });
    parser.DefineInfixOprt(
        "+", +[](double x) { return x; });
    parser.DefineInfixOprt(
        "-", +[](double x) {
            const Operand& a = reckoning.at(x);
            return reckoning.add({-a.value, a.powers, "-" + a.within(Rank::power), Rank::negative});
        });
}

enum class Signature { angle_to_number, number_to_angle, number_to_number, root, keeps_unit, rounds, any_to_number };

struct OfOne {
    const char* name;
    Signature signature;
    double (*of)(double);
};

constexpr OfOne of_one[] = {
    {"sin", Signature::angle_to_number, [](double x) { return std::sin(x); }},
    {"cos", Signature::angle_to_number, [](double x) { return std::cos(x); }},
    {"tan", Signature::angle_to_number, [](double x) { return std::tan(x); }},
    {"asin", Signature::number_to_angle, [](double x) { return std::asin(x); }},
    {"acos", Signature::number_to_angle, [](double x) { return std::acos(x); }},
    {"atan", Signature::number_to_angle, [](double x) { return std::atan(x); }},
    {"exp", Signature::number_to_number, [](double x) { return std::exp(x); }},
    {"ln", Signature::number_to_number, [](double x) { return std::log(x); }},
    {"lg", Signature::number_to_number, [](double x) { return std::log10(x); }},
    {"log10", Signature::number_to_number, [](double x) { return std::log10(x); }},
    {"sqrt", Signature::root, [](double x) { return std::sqrt(x); }},
    {"abs", Signature::keeps_unit, [](double x) { return std::abs(x); }},
    {"floor", Signature::rounds, [](double x) { return std::floor(x + 1e-12 * std::abs(x)); }},
    {"ceil", Signature::rounds, [](double x) { return std::ceil(x - 1e-12 * std::abs(x)); }},
    {"round", Signature::rounds, [](double x) { return std::round(x); }},
    {"sign", Signature::any_to_number, [](double x) { return x > 0   ? 1.0
                                                             : x < 0 ? -1.0
                                                                     : 0.0; }},
    {"not", Signature::any_to_number, [](double x) { return x == 0 ? 1.0 : 0.0; }},
};

double applied_to_one(const OfOne& function, double place) {
    using enum Signature;
    const Signature signature = function.signature;
    Operand x = signature >= root ? reckoning.at(place) : reckoning.unitless(place);
    if (signature == angle_to_number && x.powers.is_bare())
        x = reckoning.in_shown_unit(x, Quantity::angle);
    if (signature == rounds && !x.powers.is_bare())
        fail_formula(reckoning.typed, tr("“{0}” must have no unit", shortened(x.text)));
    const Powers powers = signature == number_to_angle ? Powers{.angle = 1}
                          : signature == root          ? Powers().times(x.powers, 0.5)
                          : signature == keeps_unit    ? x.powers
                                                       : Powers();
    return reckoning.called(function.name, {&x, 1}, function.of(x.value), powers);
}

template <size_t Index>
double call_of_one(double place) {
    return applied_to_one(of_one[Index], place);
}

template <bool IsMax>
double extreme_of(const double* places, int count) {
    const auto all = reckoning.alike({places, static_cast<size_t>(count)});
    const auto [least, most] = std::ranges::minmax(all, {}, &Operand::value);
    return reckoning.called(IsMax ? "max" : "min", all, (IsMax ? most : least).value, all[0].powers);
}

void define_functions(mu::Parser& parser) {
    for_each_index<std::size(of_one)>(
        [&](auto index) { parser.DefineFun(of_one[index].name, call_of_one<decltype(index)::value>); });
    parser.DefineFun("min", extreme_of<false>);
    parser.DefineFun("max", extreme_of<true>);
    parser.DefineFun("pow", raised);
    parser.DefineFun(
        "if", +[](double condition, double then, double otherwise) {
            std::vector<Operand> all = reckoning.alike(std::array{then, otherwise});
            all.insert(all.begin(), reckoning.at(condition));
            return reckoning.called("if", all, all[all[0].value != 0 ? 1 : 2].value, all[1].powers);
        });
}

Operand operand_for(const FormulaToken& token, const std::string& typed, const Glossary& glossary) {
    if (token.kind == FormulaToken::Kind::unit)
        return {token.si, powers_of(token.quantity), token.text};
    if (token.kind == FormulaToken::Kind::number)
        return {parse_number(token.text).value_or(infinity), {}, token.text};
    if (token.text == "pi")
        return {pi, {.pis = 1}, token.text};
    const std::optional<Meaning> meaning = token.text == "t" ? Meaning()
                                           : glossary        ? glossary(token.text)
                                                             : std::nullopt;
    if (!meaning)
        fail_formula(typed, tr("“{0}” is not known", shortened(token.text)));
    if (!meaning->constant)
        fail_formula(typed, tr("“{0}” changes as the scene plays, and this value cannot", shortened(token.text)));
    return {*meaning->constant, powers_of(meaning->quantity), formula_name(token.text)};
}

Operand reckoned(const std::string& typed, LengthUnit lengths, const Glossary& glossary) {
    thread_local const auto parser = [] { // making one takes longer than most formulas do
        auto made = std::make_unique<mu::Parser>();
        made->ClearFun();
        define_operators(*made);
        define_functions(*made);
        return made;
    }();
    // The glossary may work out other formulas, so it is asked before the parser is in use.
    std::map<size_t, Operand> operands;
    for (const FormulaToken& token : formula_tokens(typed))
        if (token.kind != FormulaToken::Kind::sign && token.kind != FormulaToken::Kind::function)
            operands[token.begin] = operand_for(token, typed, glossary);
    reckoning = {typed, lengths};
    return reckoning.at(parse_tokens(
        *parser, typed, [&](const FormulaToken& token) { return exact_text(reckoning.add(operands[token.begin])); }));
}

} // namespace

Quantity quantity_of_typed(const std::string& typed, LengthUnit lengths, const Glossary& glossary) {
    for (int i = 0; i <= static_cast<int>(last_quantity); ++i)
        if (plain_quantity(typed, static_cast<Quantity>(i), lengths))
            return static_cast<Quantity>(i);
    const Powers powers = reckoned(typed, lengths, glossary).powers;
    if (const auto quantity = powers.is_bare() ? Quantity::plain : quantity_with(powers))
        return *quantity;
    throw Error(tr("“{0}” has a unit that no value here can have.", shortened(typed)));
}

WorkedOut work_out(const std::string& typed, Quantity quantity, LengthUnit lengths, const Glossary& glossary) {
    if (const auto value = plain_quantity(typed, quantity, lengths))
        return {*value};
    if (trimmed(typed).empty())
        return {parse_quantity(typed, quantity, lengths)};
    Operand result = reckoned(typed, lengths, glossary);
    const Powers wanted = powers_of(quantity);
    if (result.powers.is_bare() && (wanted.share == 0 || result.powers.share == 0))
        result = reckoning.in_shown_unit(result, quantity);
    if (!result.powers.agree_with(wanted) || (wanted.is_bare() && !result.powers.is_bare())) {
        const std::string symbol = display_unit(quantity, lengths).symbol;
        throw Error(symbol.empty() ? tr("“{0}” has a unit, but a plain number is needed.", shortened(typed))
                                   : tr("“{0}” cannot be given in {1}.", shortened(typed), symbol));
    }
    if (!std::isfinite(result.value))
        throw Error(tr("“{0}” has no value: it divides by zero, or a function is given what it cannot take.",
                       shortened(typed)));
    return {result.value, names_in(typed).empty() ? "" : result.text};
}

} // namespace mw
