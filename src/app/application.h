// The wxApp: reads the command line, and opens the window with what it asks for.
#pragma once

#include "src/app/main_frame.h"
#include "src/app/single_instance.h"

#include <wx/app.h>

namespace mw {

struct StartOptions {
    std::vector<Path> files;
    std::optional<Mode> mode;
    std::string template_name;
    bool play = false;
    bool tours = true;
    bool script = false;
    std::optional<Language> language;
};

/// What --version prints.
const char* version_line();

class Application : public wxApp {
public:
    Application();
    bool OnInit() override;
    int OnRun() override;
    int OnExit() override;
    bool OnExceptionInMainLoop() override;
    /// wxWidgets would end the program on an exception from a call that was put off, as the result of a job is.
    void ProcessPendingEvents() override;
#ifdef __WXOSX__
    void MacOpenFiles(const wxArrayString& names) override {
        for (const wxString& name : names)
            open_later(to_path(name), true);
    }
#endif

    /// Opens a window, as a start of the program does.
    MainFrame& start(const StartOptions& options);

private:
    void open(const StartOptions& options);

    /// For a file that the desktop hands over while the program runs.
    void open_later(const Path& file, bool play);

    std::unique_ptr<SingleInstance> instance_;
    std::unique_ptr<Documents> documents_;
    MainFrame* frame_ = nullptr;
    /// Set where the command line ends the program before it has a window.
    std::optional<int> exit_status_;
};

} // namespace mw
