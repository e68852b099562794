// Runs the real window in this process, and works it with the system's own mouse and keyboard events.
#pragma once

#include "src/app/application.h"

#include <wx/evtloop.h>
#include <wx/uiaction.h>

namespace mw::test {

/// Starts wx with a display and with settings of its own, for the life of the program.
class Desktop {
public:
    Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// The failed assertions of wx, the warnings of GTK and the unexpected dialogs since the last call.
    static std::vector<std::string> take_failures();

private:
    Path home_;
    std::unique_ptr<wxEventLoop> loop_;
};

class Window {
public:
    explicit Window(const StartOptions& options = {}, bool with_tours = false);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    MainFrame& frame() const { return *frame_; }
    Editor& editor() const { return frame_->editor(); }
    const Scene& scene() const { return frame_->document()->project().scene(editor().mode()); }

    /// Lets the program run for this long.
    static void wait(int milliseconds = 30);
    /// Lets it run until `done`, for ten seconds at most.
    static bool wait_until(const std::function<bool()>& done);

    /// Lets it run until no job is left.
    void settle() const;

    /// The control of this name, scrolled into view. Throws if there is none on screen.
    wxWindow& control(const std::string& name) const;
    wxPoint middle_of(const std::string& name) const;
    wxPoint on_canvas(Vec2 world) const;

    void move_to(wxPoint screen);
    void click(wxPoint screen);
    void click(const std::string& name) { click(middle_of(name)); }
    /// Brings a page of a notebook forward, as a click on its tab does.
    void open_page(const std::string& notebook, size_t page);
    void click_at(Vec2 world) { click(on_canvas(world)); }
    void drag(wxPoint from, wxPoint to, int button = wxMOUSE_BTN_LEFT);
    void drag_at(Vec2 from, Vec2 to) { drag(on_canvas(from), on_canvas(to)); }
    /// Drags once around an ellipse.
    void draw_loop(wxPoint centre, wxSize radii);
    void key(int code, int modifiers = wxMOD_NONE);
    void type(const char* text);
    /// Clicks into a box, replaces its text and presses Enter.
    void type_into(const std::string& name, const char* text);
    /// Runs `action`, answering the file or folder dialog that it opens with `path`.
    void with_file(const Path& path, const std::function<void()>& action);
    /// Runs `action`, answering its message box with `answer`, and returns the message.
    std::string with_answer(int answer, const std::function<void()>& action);

private:
    MainFrame* frame_;
    wxUIActionSimulator input_;
};

} // namespace mw::test
