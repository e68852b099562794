// The language of the program's text, from gettext catalogues.
#pragma once

#include <optional>
#include <string_view>

namespace mw {

enum class Language { english, chinese };

/// "en" or "zh_CN".
const char* language_code(Language language);
std::optional<Language> parse_language(std::string_view code);

Language system_language();
/// From now on `tr` gives this language, on every thread.
void use_language(Language language);
Language current_language();

} // namespace mw
