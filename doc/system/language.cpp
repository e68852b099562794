#include "doc/system/language.h"

#include "doc/system/files.h"

#include <wx/intl.h>
#include <wx/translation.h>

#include <cstdlib>
#include <memory>
#include <wx/arrstr.h>

namespace mw {
namespace {

class CatalogueLoader final : public wxTranslationsLoader {
public:
    wxMsgCatalog* LoadCatalog(const wxString& domain, const wxString& language) override {
        const Path file = resource_path("locale") / to_path(language + ".mo");
        if (std::error_code ignored; !std::filesystem::exists(file, ignored))
            return nullptr; // wx also tries variants of the name
        const std::string bytes = read_file(file);
        return wxMsgCatalog::CreateFromData(wxScopedCharBuffer::CreateNonOwned(bytes.data(), bytes.size()), domain);
    }

    wxArrayString GetAvailableTranslations(const wxString& /*domain*/) const override {
        wxArrayString languages;
        languages.Add(language_code(Language::chinese));
        return languages;
    }
};

Language& language_in_use() {
    static Language language = Language::english;
    return language;
}

} // namespace

const char* language_code(Language language) {
    return language == Language::chinese ? "zh_CN" : "en";
}

std::optional<Language> parse_language(std::string_view code) {
    for (const Language language : {Language::english, Language::chinese})
        if (code == language_code(language))
            return language;
    return std::nullopt;
}

Language system_language() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0')
            return std::string_view(value).starts_with("zh") ? Language::chinese : Language::english;
    const int system = wxLocale::GetSystemLanguage();
    return system != wxLANGUAGE_UNKNOWN && wxLocale::GetLanguageCanonicalName(system).StartsWith("zh")
               ? Language::chinese
               : Language::english;
}

void use_language(Language language) {
    language_in_use() = language;
    set_translator({});
    if (language == Language::english)
        return;
    const auto catalogue = std::make_shared<wxTranslations>();
    catalogue->SetLoader(new CatalogueLoader);
    catalogue->SetLanguage(language_code(language));
    catalogue->AddCatalog("mechwright");
    set_translator([catalogue](const char* text) {
        const wxString* found = catalogue->GetTranslatedString(to_wx(text));
        return found != nullptr ? to_utf8(*found) : text;
    });
}

Language current_language() {
    return language_in_use();
}

} // namespace mw
