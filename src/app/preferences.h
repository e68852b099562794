// What is remembered between runs.
#pragma once

#include "doc/system/language.h"
#include "doc/system/strings.h"
#include "view/panels/panels.h"

#include <array>

class wxConfigBase;

namespace mw {

/// The user's own folder for settings and recovery files. It is made if it is missing.
Path user_folder();
wxConfigBase& settings_file();

/// Sizes are in device-independent pixels.
struct Preferences {
    int width = 1280;
    int height = 800;
    bool maximised = false;
    int left_width = 236;
    int right_width = 288;
    int dock_height = 290;
    /// One row of cards needs less than the other docks.
    int gallery_height = 250;
    bool left_shown = true;
    bool right_shown = true;
    MakingState making;
    /// Nothing follows the system.
    std::optional<Language> language;
    std::array<bool, 2> tour_seen{};

    static Preferences load();
    void save() const;
};

} // namespace mw
