#include "model/core/formula_tokens.h"

#include "model/core/error.h"
#include "model/core/limits.h"
#include "model/core/text.h"

#include <muParser.h>

namespace mw {
namespace {

using TokenKind = FormulaToken::Kind;

/// As typed, and as muparser has them. The longer come first.
constexpr std::pair<std::string_view, const char*> formula_signs[] = {
    {"**", "^"}, {"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="}, {"<>", "!="}, {"&&", "&&"}, {"||", "||"},
    {"≤", "<="}, {"≥", ">="},  {"≠", "!="},  {"·", "*"},   {"=", "=="},  {"<", "<"},   {">", ">"},   {"+", "+"},
    {"-", "-"},  {"*", "*"},   {"/", "/"},   {"^", "^"},   {"(", "("},   {")", ")"},   {",", ","}};

bool is_ascii_digit(char c) {
    return c >= '0' && c <= '9';
}

size_t characters_in(std::string_view text) {
    return static_cast<size_t>(std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

class FormulaScanner {
public:
    explicit FormulaScanner(const std::string& formula) : formula_(formula), text_(ascii_forms(formula)) {}

    std::vector<FormulaToken> scan() {
        while ((at_ = text_.find_first_not_of(" \t\r\n", at_)) != std::string::npos) {
            if (!take_unit() && !take_sign() && !take_number() && !take_name())
                throw Error(tr("the formula “{0}” has a sign that is not arithmetic at character {1}",
                               shortened(formula_), characters_in(std::string_view(text_).substr(0, at_)) + 1));
        }
        return std::move(tokens_);
    }

private:
    std::string_view from(size_t place) const { return std::string_view(text_).substr(std::min(place, text_.size())); }
    char char_at(size_t place) const { return place < text_.size() ? text_[place] : '\0'; }

    bool add(TokenKind kind, std::string text, size_t end) {
        tokens_.push_back({kind, std::move(text), at_, end});
        at_ = end;
        return true;
    }

    /// Any script's letters and digits may be in a word.
    bool is_in_word(size_t place) const {
        constexpr std::array<std::string_view, 10> marks{"≤", "≥", "≠", "·", "°", "²", "³", "“", "”", "√"};
        const char c = char_at(place);
        if ((c & 0x80) == 0)
            return is_ascii_digit(c) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
        return std::ranges::none_of(marks, [&](std::string_view mark) { return from(place).starts_with(mark); });
    }
    size_t word_end(size_t place) const {
        while (is_in_word(place))
            ++place;
        return place;
    }
    size_t digits_end(size_t place) const {
        while (is_ascii_digit(char_at(place)))
            ++place;
        return place;
    }

    bool take_unit() {
        if (tokens_.empty() || (tokens_.back().kind != TokenKind::number && tokens_.back().text != ")"))
            return false;
        const std::string ahead = lowered(from(at_).substr(0, 16));
        FormulaToken best{TokenKind::unit, {}, at_, at_};
        for (int i = 0; i <= static_cast<int>(last_quantity); ++i) {
            for (const Unit& unit : accepted_units(static_cast<Quantity>(i))) {
                const size_t end = at_ + unit.symbol.size();
                if (end > best.end && unit.symbol[0] != '/' && ahead.starts_with(lowered(unit.symbol)) &&
                    !is_in_word(end))
                    best = {TokenKind::unit, unit.symbol, at_, end, static_cast<Quantity>(i), unit.si};
            }
        }
        if (best.end == at_)
            return false;
        at_ = tokens_.emplace_back(best).end;
        return true;
    }

    bool take_sign() {
        for (const auto& [power, digit] : {std::pair{std::string_view("²"), "2"}, {"³", "3"}})
            if (from(at_).starts_with(power))
                return add(TokenKind::sign, "^", at_) && add(TokenKind::number, digit, at_ + power.size());
        for (const auto& [typed, sign] : formula_signs)
            if (from(at_).starts_with(typed))
                return add(TokenKind::sign, sign, at_ + typed.size());
        return false;
    }

    bool take_number() {
        size_t end = digits_end(at_);
        if (char_at(end) == '.')
            end = digits_end(end + 1);
        if (end == at_)
            return false;
        const size_t exponent = end + (char_at(end + 1) == '-' || char_at(end + 1) == '+' ? 2 : 1);
        if ((char_at(end) | 0x20) == 'e' && is_ascii_digit(char_at(exponent)))
            end = digits_end(exponent);
        return add(TokenKind::number, lowered(from(at_).substr(0, end - at_)), end);
    }

    /// A word, or anything in quotes. A quote inside is doubled.
    std::optional<std::string> read_stem(size_t& end) const {
        if (from(at_).starts_with("“")) {
            const size_t begin = at_ + std::string_view("“").size();
            const size_t close = text_.find("”", begin);
            end = close + std::string_view("”").size();
            return close != std::string::npos ? std::optional(text_.substr(begin, close - begin)) : std::nullopt;
        }
        if (char_at(at_) == '"') {
            std::string stem;
            for (end = at_ + 1; end < text_.size(); stem += text_[end++]) {
                if (text_[end] != '"')
                    continue;
                ++end; // two of them stand for one
                if (char_at(end) != '"')
                    return stem;
            }
            return std::nullopt;
        }
        end = word_end(at_);
        // "Link 1.angle": the names that parts are given need no quotes.
        const size_t number_end = digits_end(end + 1);
        if (end > at_ && char_at(end) == ' ' && number_end > end + 1 && char_at(number_end) == '.' &&
            is_in_word(number_end + 1) && !is_ascii_digit(char_at(number_end + 1)))
            end = number_end;
        return end > at_ ? std::optional(text_.substr(at_, end - at_)) : std::nullopt;
    }

    bool take_name() {
        size_t end = 0;
        std::optional<std::string> name = read_stem(end);
        if (!name)
            return false;
        const std::string word = is_in_word(at_) ? lowered(*name) : "";
        if (word == "and" || word == "or")
            return add(TokenKind::sign, word == "and" ? "&&" : "||", end);
        if (const size_t next = text_.find_first_not_of(" \t\r\n", end); !word.empty() && char_at(next) == '(')
            return add(TokenKind::function, word, end);
        const size_t stem_end = end;
        while (char_at(end) == '.' && is_in_word(end + 1))
            end = word_end(end + 1);
        *name += text_.substr(stem_end, end - stem_end);
        return add(TokenKind::name, *name == "π" ? "pi" : is_reserved_name(*name) ? lowered(*name) : *name, end);
    }

    const std::string& formula_;
    const std::string text_;
    size_t at_ = 0;
    std::vector<FormulaToken> tokens_;
};

bool is_reference(const FormulaToken& token) {
    return token.kind == TokenKind::name && !is_reserved_name(token.text);
}

} // namespace

std::vector<FormulaToken> formula_tokens(const std::string& formula) {
    if (formula.size() > limits::formula_characters)
        throw Error(tr("a formula may have at most {0} characters", limits::formula_characters));
    return FormulaScanner(formula).scan();
}

void fail_formula(const std::string& formula, const std::string& reason) {
    throw Error(tr("the formula “{0}” cannot be read: {1}", shortened(formula), reason));
}

double parse_tokens(mu::Parser& parser, const std::string& formula,
                    const std::function<std::string(const FormulaToken&)>& operand) {
    const std::vector<FormulaToken> tokens = formula_tokens(formula);
    std::string spelled;
    std::vector<size_t> places;
    for (const FormulaToken& token : tokens) {
        if (token.kind == TokenKind::function && !parser.GetFunDef().contains(token.text))
            fail_formula(formula, tr("“{0}” is not known", shortened(token.text)));
        if (token.text == "^" && !places.empty() && tokens[places.size() - 1].kind == TokenKind::unit)
            fail_formula(formula, tr("a value with a unit needs brackets before a power, as in (3 mm)^2"));
        if (token.kind != TokenKind::sign && token.kind != TokenKind::unit && !places.empty())
            if (const FormulaToken& last = tokens[places.size() - 1]; last.kind != TokenKind::sign || last.text == ")")
                fail_formula(formula, tr("a sign is missing before “{0}”; write * to multiply", shortened(token.text)));
        places.push_back(spelled.size());
        spelled += token.kind == TokenKind::unit       ? "#" + operand(token) + " "
                   : token.kind == TokenKind::function ? token.text
                   : token.kind == TokenKind::sign     ? token.text
                                                       : operand(token) + " ";
    }
    try {
        parser.SetExpr(spelled);
        const double value = parser.Eval();
        if (parser.GetNumResults() != 1)
            throw Error(tr("the formula “{0}” has a comma outside a function; write decimals with a point",
                           shortened(formula)));
        return value;
    } catch (const mu::Parser::exception_type& error) {
        const mu::EErrorCodes code = error.GetCode();
        if (code == mu::ecMISSING_PARENS)
            fail_formula(formula, tr("a bracket is not closed"));
        if (code == mu::ecUNEXPECTED_EOF || code == mu::ecEMPTY_EXPRESSION || tokens.empty())
            fail_formula(formula, tr("it ends too soon"));
        if (code == mu::ecTOO_MANY_PARAMS || code == mu::ecTOO_FEW_PARAMS)
            fail_formula(formula, tr("“{0}” is given the wrong number of values", error.GetToken()));
        const auto after = std::ranges::upper_bound(places, static_cast<size_t>(std::max(error.GetPos(), 0)));
        const size_t begin = tokens[static_cast<size_t>(after - places.begin()) - 1].begin;
        fail_formula(formula,
                     tr("it goes wrong near character {0}", characters_in(ascii_forms(formula).substr(0, begin)) + 1));
    }
}

std::vector<std::string> names_in(const std::string& formula) {
    std::vector<std::string> names;
    for (const FormulaToken& token : formula_tokens(formula))
        if (is_reference(token) && std::ranges::count(names, token.text) == 0)
            names.push_back(token.text);
    return names;
}

std::string with_names_replaced(const std::string& formula,
                                const std::function<std::optional<std::string>(const std::string&)>& map) {
    const std::string text = ascii_forms(formula);
    std::string result;
    size_t done = 0;
    for (const FormulaToken& token : formula_tokens(formula)) {
        if (const auto replacement = is_reference(token) ? map(token.text) : std::nullopt) {
            result += text.substr(done, token.begin - done) + *replacement;
            done = token.end;
        }
    }
    return done == 0 ? formula : result + text.substr(done);
}

std::string formula_name(const std::string& name, const std::string& key) {
    const std::string suffix = key.empty() ? "" : "." + key;
    std::string plain = ascii_forms(name) + suffix;
    const auto reads_back = [&] {
        try {
            const std::vector<FormulaToken> tokens = formula_tokens(plain);
            return tokens.size() == 1 && tokens[0].kind == TokenKind::name && tokens[0].text == plain;
        } catch (const Error&) {
            return false;
        }
    };
    if (reads_back())
        return plain;
    std::string quoted = "\"";
    for (const char c : ascii_forms(name))
        quoted.append(c == '"' ? 2 : 1, c);
    return quoted + "\"" + suffix;
}

bool is_reserved_name(std::string_view name) {
    const std::string word = lowered(ascii_forms(name));
    return word == "t" || word == "pi" || word == "π" || word == "and" || word == "or";
}

bool is_first_version_formula(const std::string& formula) {
    constexpr std::array<std::string_view, 8> later{"if", "lg", "not", "floor", "ceil", "round", "mod", "hypot"};
    const std::string text = lowered(ascii_forms(formula));
    if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-*/^(),. \t\r\n") != std::string::npos)
        return false;
    return std::ranges::none_of(formula_tokens(formula), [&](const FormulaToken& token) {
        return is_reference(token) || token.kind == TokenKind::unit || token.text == "&&" || token.text == "||" ||
               std::ranges::count(later, token.text) > 0;
    });
}

} // namespace mw
