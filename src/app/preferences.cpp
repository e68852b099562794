#include "src/app/preferences.h"

#include <wx/fileconf.h>
#include <wx/log.h>
#include <wx/stdpaths.h>

namespace mw {
namespace {

struct SizeEntry {
    const char* key;
    int Preferences::*member;
    int least;
    int most;
};

constexpr SizeEntry sizes[] = {
    {"window/width", &Preferences::width, 640, 10000},   {"window/height", &Preferences::height, 400, 10000},
    {"window/left", &Preferences::left_width, 0, 2000},  {"window/right", &Preferences::right_width, 0, 2000},
    {"window/dock", &Preferences::dock_height, 0, 2000}, {"window/gallery", &Preferences::gallery_height, 0, 2000},
};

/// Calls `visit(key, flag)` for each.
template <class Own, class Visit>
void for_each_flag(Own& preferences, const Visit& visit) {
    visit("window/maximised", preferences.maximised);
    visit("window/left-shown", preferences.left_shown);
    visit("window/right-shown", preferences.right_shown);
    visit("window/tools-open", preferences.making.tools_open);
    visit("window/templates-shown", preferences.making.shows_templates);
}

wxString tour_key(Mode mode) {
    return wxString("tours/") + mode_key(mode);
}

} // namespace

Path user_folder() {
    wxStandardPaths::Get().SetFileLayout(wxStandardPaths::FileLayout_XDG);
    Path folder = to_path(wxStandardPaths::Get().GetUserConfigDir()) / "mechwright";
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    return folder;
}

wxConfigBase& settings_file() {
    const wxLogNull quiet;
    if (wxConfigBase::Get(false) == nullptr)
        wxConfigBase::Set(new wxFileConfig({}, {}, to_wx(path_text(user_folder() / "settings.ini")), {},
                                           wxCONFIG_USE_LOCAL_FILE, wxConvUTF8));
    return *wxConfigBase::Get();
}

Preferences Preferences::load() {
    const wxConfigBase& file = settings_file();
    Preferences loaded;
    for (const SizeEntry& size : sizes)
        loaded.*size.member =
            static_cast<int>(std::clamp<long>(file.ReadLong(size.key, loaded.*size.member), size.least, size.most));
    for_each_flag(loaded, [&](const char* key, bool& flag) { flag = file.ReadBool(key, flag); });
    loaded.language = parse_language(to_utf8(file.Read("language")));
    for (const Mode mode : {Mode::mechanism, Mode::l2d})
        loaded.tour_seen[static_cast<size_t>(mode)] = file.ReadBool(tour_key(mode), false);
    return loaded;
}

void Preferences::save() const {
    const wxLogNull quiet; // settings that cannot be kept are no reason to bother the user
    wxConfigBase& file = settings_file();
    for (const SizeEntry& size : sizes)
        file.Write(size.key, this->*size.member);
    for_each_flag(*this, [&](const char* key, bool flag) { file.Write(key, flag); });
    file.Write("language", wxString(language ? language_code(*language) : ""));
    for (const Mode mode : {Mode::mechanism, Mode::l2d})
        file.Write(tour_key(mode), tour_seen[static_cast<size_t>(mode)]);
    file.Flush();
}

} // namespace mw
