// The bar at the bottom: degrees of freedom, the last message with the log behind it, work in hand, and where the
// pointer is.
#pragma once

#include "view/editor/editor.h"
#include "view/widgets/panel.h"

#include <wx/timer.h>

#include <deque>

class wxGauge;

namespace mw {

class Text;

class StatusBar : public Panel {
public:
    StatusBar(wxWindow* parent, Workbench& bench, JobRunner& jobs);

    void refresh() override;
    void say(const Message& message);
    /// Takes the last message off the bar, though not out of the log.
    void clear();
    void show_log();
    /// A job has begun or ended. One that takes a while is shown, with a button to cancel it.
    void watch_jobs();
    void cancel_job();
    /// `pointer` is a place on the editor's screen; nothing while it is off the canvas.
    void show_place(std::optional<Vec2> pointer);

private:
    JobRunner& jobs_;
    ControlRow* bar_;
    Text* freedom_;
    Text* message_;
    Text* work_;
    wxGauge* gauge_;
    Button* cancel_;
    Text* place_;
    Text* zoom_;
    wxTimer timer_;
    std::deque<wxString> log_;
};

} // namespace mw
