// The wxApp: reads the command line, and opens the window with what it asks for.
#pragma once

#include "src/app/main_frame.h"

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

class Application : public wxApp {
public:
    Application();
    bool OnInit() override;
    int OnRun() override;
    int OnExit() override;
    bool OnExceptionInMainLoop() override;

    /// Opens a window, as a start of the program does.
    MainFrame& start(const StartOptions& options);

private:
    void open(const StartOptions& options);

    std::unique_ptr<Documents> documents_;
    MainFrame* frame_ = nullptr;
    /// Set where the command line ends the program before it has a window.
    std::optional<int> exit_status_;
};

} // namespace mw
