// The bar at the bottom: degrees of freedom and the last message, with the log behind it.
#pragma once

#include "view/editor/editor.h"
#include "view/widgets/panel.h"

namespace mw {

class Text;

class StatusBar : public Panel {
public:
    StatusBar(wxWindow* parent, Workbench& bench);

    void refresh() override;
    void say(const Message& message);
    /// Takes the last message off the bar, though not out of the log.
    void clear();
    void show_log();
    /// A job has begun or ended.
    void watch_jobs() {}

private:
    Text* freedom_;
    Text* message_;
    std::deque<wxString> log_;
};

} // namespace mw
