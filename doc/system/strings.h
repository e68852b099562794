// Conversions between our UTF-8, wxString and paths. None of them depends on the locale.
#pragma once

#include "model/core/text.h"

#include <wx/string.h>

#include <filesystem>
#include <mutex>

namespace mw {

using Path = std::filesystem::path;

inline wxString to_wx(std::string_view text) {
    return wxString::FromUTF8(text.data(), text.size());
}
inline std::string to_utf8(const wxString& text) {
    return text.utf8_string();
}

/// To be held while a wxCSConv is made or used, since those share tables that wx fills as it goes.
inline std::unique_lock<std::mutex> lock_code_pages() {
    static std::mutex in_use;
    return std::unique_lock(in_use);
}

inline Path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}
inline Path to_path(const wxString& text) {
    return path_from_utf8(to_utf8(text));
}
inline std::string path_text(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}
/// In lower case and without the dot.
inline std::string extension_of(const Path& path) {
    return path.has_extension() ? lowered(path_text(path.extension())).substr(1) : std::string();
}

/// `tr` for widgets.
template <class... Arguments>
wxString wx_tr(const char* text, const Arguments&... arguments) {
    return to_wx(tr(text, arguments...));
}

} // namespace mw
