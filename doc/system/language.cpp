#include "doc/system/language.h"

#include "doc/system/files.h"

#include <wx/arrstr.h>
#include <wx/intl.h>
#include <wx/translation.h>

#include <atomic>
#include <cstdlib>
#include <memory>
#include <mutex>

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

class Catalogue {
public:
    explicit Catalogue(Language language) {
        translations_.SetLoader(new CatalogueLoader);
        translations_.SetLanguage(language_code(language));
        translations_.AddCatalog("mechwright");
    }

    std::string translate(const char* text) {
        const std::lock_guard lock(mutex_); // even reading a wxString as UTF-8 writes to it
        const wxString* found = translations_.GetTranslatedString(to_wx(text));
        return found != nullptr ? to_utf8(*found) : text;
    }

private:
    std::mutex mutex_;
    wxTranslations translations_;
};

std::atomic<Language>& language_in_use() {
    static std::atomic<Language> language = Language::english;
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
    if (language == Language::english) {
        set_translator({});
        return;
    }
    const auto catalogue = std::make_shared<Catalogue>(language);
    set_translator([catalogue](const char* text) { return catalogue->translate(text); });
}

Language current_language() {
    return language_in_use();
}

} // namespace mw
