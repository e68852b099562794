// Text for users, always UTF-8: translation, and numbers that read and print alike in every locale.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mw {

/// Marks a literal for the message catalogue where it is stored; `tr` translates it where it is shown.
constexpr const char* translatable(const char* text) {
    return text;
}

using Translator = std::function<std::string(const char*)>;
/// Installs the program's catalogue. Without one, text stays English. It may be changed while other threads
/// translate, and must bear being called by several at once.
void set_translator(Translator translator);
std::string translate(const char* text);

/// Replaces `{0}` to `{9}` in `pattern`. Braces inside the arguments stay as they are.
std::string fill(std::string_view pattern, std::span<const std::string> arguments);

/// The shortest text that reads back as the same double.
std::string exact_text(double value);
/// At most `decimals` places, without trailing zeros.
std::string rounded_text(double value, int decimals);
/// A finite number in C notation, with optional blanks around it.
std::optional<double> parse_number(std::string_view text);

std::string_view trimmed(std::string_view text);
/// Split at each line break. Empty text has none.
std::vector<std::string> lines_of(std::string_view text);
/// Typed or pasted text as it is kept: with no control characters but line breaks, and no blanks at its end.
std::string tidied_lines(std::string_view text);
/// Lowers ASCII letters only.
std::string lowered(std::string_view text);
/// "A, B, C", cut short after a few names.
std::string listed(const std::vector<std::string>& names);
/// The start of a long text, for quoting in a message.
std::string shortened(std::string_view text);
bool is_utf8(std::string_view text);

namespace detail {
inline std::string argument_text(std::string_view text) {
    return std::string(text);
}
template <class Number>
requires std::is_arithmetic_v<Number> std::string argument_text(Number value) {
    if constexpr (std::is_integral_v<Number>)
        return std::to_string(value);
    else
        return exact_text(value);
}
} // namespace detail

/// Translates `text` and fills in its numbered places.
template <class... Arguments>
std::string tr(const char* text, const Arguments&... arguments) {
    return fill(translate(text), std::vector<std::string>{detail::argument_text(arguments)...});
}

} // namespace mw
