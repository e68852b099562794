#include "tests/support/window_driver.h"

#include "view/synthesis/gallery.h"
#include "view/widgets/scroller.h"

#include <wx/confbase.h>
#include <wx/dirdlg.h>
#include <wx/filedlg.h>
#include <wx/modalhook.h>
#include <wx/msgdlg.h>
#include <wx/notebook.h>

#ifdef __WXGTK__
#include <glib.h>
#endif

#include <random>
#include <utility>

namespace mw::test {
namespace {

std::vector<std::string>& failures() {
    static std::vector<std::string> list;
    return list;
}

/// A warning of the toolkit's is a failure, as an assertion of wx is.
void fail_on_toolkit_warnings() {
#ifdef __WXGTK__
    g_log_set_writer_func(
        [](GLogLevelFlags level, const GLogField* fields, gsize count, gpointer /*data*/) {
            gchar* text = g_log_writer_format_fields(level, fields, count, FALSE);
            const std::string_view message = text;
            // Those of other libraries are about the desktop's services, which a test has none of.
            if ((level & (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) != 0 &&
                std::ranges::any_of(std::array{"Gtk-", "Gdk-", "GdkPixbuf-", "GObject-", "Pango-", "Atk-"},
                                    [&](const char* domain) { return message.find(domain) != std::string::npos; }))
                failures().emplace_back(message);
            g_free(text);
            return g_log_writer_default(level, fields, count, nullptr);
        },
        nullptr, nullptr);
#endif
}

/// Answers modal dialogs in the user's place. The latest to be made is asked first.
class Answerer final : public wxModalDialogHook {
public:
    explicit Answerer(std::function<int(wxDialog&)> answer) : answer_(std::move(answer)) { Register(); }
    int count = 0;

private:
    int Enter(wxDialog* dialog) override {
        const int answer = answer_(*dialog);
        count += answer != wxID_NONE ? 1 : 0;
        return answer;
    }

    std::function<int(wxDialog&)> answer_;
};

StartOptions without_tours(StartOptions options, bool with_tours) {
    options.tours = with_tours;
    settings_file().DeleteEntry("window/templates-shown"); // whichever page the last test ended on
    return options;
}

wxWindow* find_shown(wxWindow& parent, const std::string& name) {
    if (to_utf8(parent.GetName()) == name)
        return &parent;
    for (wxWindow* child : parent.GetChildren())
        if (wxWindow* found = child->IsShown() ? find_shown(*child, name) : nullptr)
            return found;
    return nullptr;
}

} // namespace

Desktop::Desktop()
    : home_(std::filesystem::temp_directory_path() / ("mechwright-home-" + std::to_string(std::random_device()()))) {
    std::filesystem::create_directories(home_);
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        wxSetEnv(variable, to_wx(path_text(home_)));
    wxSetEnv("NO_AT_BRIDGE", "1");
    wxSetEnv("LANGUAGE", "en");
    fail_on_toolkit_warnings();
    Gallery::first_effort = 0.3;
    wxApp::SetInstance(new Application);
    int count = 0;
    if (!wxEntryStart(count, static_cast<char**>(nullptr)))
        throw std::runtime_error("there is no display");
    // The usual dialog would hang the test, as would any message box that it does not expect.
    wxSetAssertHandler(
        [](const wxString& file, int line, const wxString&, const wxString& condition, const wxString& message) {
            failures().push_back(to_utf8(file + ":" + std::to_string(line) + ": " + condition + ": " + message));
        });
    static Answerer unexpected([](wxDialog& dialog) -> int {
        const auto* box = dynamic_cast<wxMessageDialog*>(&dialog);
        if (dialog.GetName().EndsWith(" dialog")) // the program's own, which a test works itself
            return wxID_NONE;
        failures().push_back("unexpected dialog: " + to_utf8(box != nullptr ? box->GetMessage() : dialog.GetTitle()));
        return wxID_CANCEL;
    });
    wxTheApp->SetExitOnFrameDelete(false);
    loop_ = std::make_unique<wxEventLoop>();
    wxEventLoopBase::SetActive(loop_.get());
}

Desktop::~Desktop() {
    wxTheApp->OnExit();
    wxEventLoopBase::SetActive(nullptr);
    loop_.reset();
    wxEntryCleanup();
    std::error_code ignored;
    std::filesystem::remove_all(home_, ignored);
}

std::vector<std::string> Desktop::take_failures() {
    return std::exchange(failures(), {});
}

Window::Window(const StartOptions& options, bool with_tours)
    : frame_(&dynamic_cast<Application&>(*wxTheApp).start(without_tours(options, with_tours))) {
    if (!wait_until([this] { return frame_->canvas().frames_drawn() > 0; }))
        throw std::runtime_error("the canvas was never drawn");
    frame_->Raise();
    move_to(frame_->GetScreenRect().GetBottomLeft() + wxPoint(300, -10));
    wait(100);
    settle();
}

void Window::settle() const {
    wait_until([this] { return frame_->jobs().idle() && !frame_->file_jobs().busy(); });
    wait();
}

Window::~Window() {
    for (MechDocument* document : frame_->documents().all())
        document->Modify(false);
    const wxWeakRef<wxWindow> alive(frame_);
    frame_->Close(true);
    wait_until([&] { return !alive; });
}

void Window::wait(int milliseconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds);
    wxEventLoopBase& loop = *wxEventLoopBase::GetActive();
    do {
        // On a busy processor, a window that animates always has another slow event.
        const auto enough = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
        for (int i = 0; i < 100 && loop.Pending() && std::chrono::steady_clock::now() < enough; ++i)
            loop.Dispatch();
        wxTheApp->ProcessPendingEvents();
        wxTheApp->ProcessIdle();
        wxMicroSleep(300);
    } while (std::chrono::steady_clock::now() < end);
}

bool Window::wait_until(const std::function<bool()>& done) {
    for (int i = 0; i < 1000 && !done(); ++i)
        wait(10);
    return done();
}

wxWindow& Window::control(const std::string& name) const {
    wxWindow* found = nullptr;
    if (!wait_until([&] { return (found = find_shown(*frame_, name)) != nullptr; }))
        throw std::runtime_error("no control is called " + name);
    wait(); // until it has its place
    if (Scroller* scroller = Scroller::around(*found);
        scroller != nullptr && !scroller->GetScreenRect().Contains(found->GetScreenRect())) {
        scroller->Scroll(0, found->GetPosition().y / scroller->FromDIP(14));
        wait();
    }
    return *found;
}

wxPoint Window::middle_of(const std::string& name) const {
    const wxRect rect = control(name).GetScreenRect();
    return rect.GetPosition() + rect.GetSize() / 2;
}

wxPoint Window::on_canvas(Vec2 world) const {
    return frame_->canvas().ClientToScreen(frame_->canvas().from_editor(editor().camera.to_screen(world)));
}

void Window::move_to(wxPoint screen) {
    input_.MouseMove(screen);
    wait();
}

void Window::click(wxPoint screen) {
    move_to(screen);
    input_.MouseDown();
    wait();
    input_.MouseUp();
    wait();
    settle();
}

void Window::open_page(const std::string& notebook, size_t page) {
    dynamic_cast<wxNotebook&>(control(notebook)).SetSelection(page);
    wait(100);
}

void Window::drag(wxPoint from, wxPoint to, int button) {
    move_to(from);
    input_.MouseDown(button);
    wait();
    for (int i = 1; i <= 5; ++i)
        move_to(from + (to - from) * i / 5);
    input_.MouseUp(button);
    wait(60);
}

void Window::draw_loop(wxPoint centre, wxSize radii) {
    constexpr int steps = 24;
    move_to(centre + wxPoint(radii.x, 0));
    input_.MouseDown();
    for (int i = 1; i <= steps; ++i) {
        const Vec2 way = polar(1, 2 * pi * i / steps);
        wait(10);
        input_.MouseMove(centre + wxPoint(static_cast<int>(way.x * radii.x), static_cast<int>(way.y * radii.y)));
    }
    wait();
    input_.MouseUp();
    wait(60);
}

void Window::key(int code, int modifiers) {
    input_.Char(code, modifiers);
    wait(60);
}

void Window::type(const char* text) {
    input_.Text(text);
    wait(300);
}

void Window::type_into(const std::string& name, const char* text) {
    click(name);
    key('A', wxMOD_CONTROL);
    input_.Text(text);
    key(WXK_RETURN);
}

void Window::with_file(const Path& path, const std::function<void()>& action) {
    Answerer answerer([&](wxDialog& dialog) -> int {
        if (auto* files = dynamic_cast<wxFileDialog*>(&dialog))
            files->SetPath(to_wx(path_text(path)));
        else if (auto* folders = dynamic_cast<wxDirDialog*>(&dialog))
            folders->SetPath(to_wx(path_text(path)));
        else
            return wxID_NONE;
        wait(300); // GTK's chooser takes a path in its own time
#ifdef __WXGTK__
        if (auto* folders = dynamic_cast<wxDirDialog*>(&dialog))
            folders->GTKOnAccept(); // which is when wxWidgets reads it back
#endif
        return wxID_OK;
    });
    action();
    if (!wait_until([&] { return answerer.count > 0; }))
        throw std::runtime_error("no file dialog opened");
    settle();
}

std::string Window::with_answer(int answer, const std::function<void()>& action) {
    std::string message;
    Answerer answerer([&](wxDialog& dialog) -> int {
        const auto* box = dynamic_cast<wxMessageDialog*>(&dialog);
        if (box != nullptr)
            message = to_utf8(box->GetMessage());
        return box != nullptr ? answer : wxID_NONE;
    });
    action();
    wait_until([&] { return answerer.count > 0; });
    wait();
    return message;
}

} // namespace mw::test
