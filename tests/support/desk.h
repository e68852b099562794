// The two views on a real document with undo, and no window.
#pragma once

#include "doc/document/mech_document.h"
#include "tests/support/scenes.h"
#include "view/views/figure_view.h"
#include "view/views/mechanism_view.h"

#include <wx/cmdproc.h>

namespace mw::test {

class Desk : public ViewHost {
public:
    explicit Desk(const Scene& start = {}, Mode mode = Mode::mechanism)
        : Desk(mode == Mode::l2d ? Project{{}, start, mode} : Project{start}) {}
    explicit Desk(const Project& project) : mode_(project.mode) {
        document.SetCommandProcessor(new wxCommandProcessor);
        document.start_with(project);
        for (SceneView* view : std::initializer_list<SceneView*>{&mechanism_, &figure_}) {
            view->SetDocument(&document);
            view->attach(*this, document);
        }
        editor().camera.pixel = 0.0005;
        use_workspace(document);
    }

    SceneView& front() override { return view_of(document, mode_); }
    void bring_to_front(SceneView& /*view*/) override {}
    void view_changed(SceneView& /*view*/, Change /*change*/) override {}
    void view_closing(SceneView& /*view*/) override {}
    JobRunner& jobs() override { return jobs_; }
    void say(const Message& message) override { last_message = message.text; }
    void run_soon(Action /*action*/) override {}
    void show_context_menu() override {}
    void open_project(Project /*project*/) override {}
    void export_file(const std::string& /*extension*/, std::function<void(const Path&)> /*write*/) override {}

    Analysis& analysis() { return mechanism_.analysis(); }
    void show_timeline(bool shown) {
        if (checked(Action::timeline) != shown)
            run(Action::timeline);
    }
    const Scene& scene() const { return document.project().scene(mode_); }
    template <class Kind>
    const Kind& part(std::string_view name) const {
        return std::get<Kind>(scene().object(named(scene(), name)).part);
    }
    Vec2 place(std::string_view joint) const { return part<Joint>(joint).position; }
    template <class Kind>
    std::ptrdiff_t count() const {
        return std::ranges::count_if(scene().objects(), &Object::is<Kind>);
    }
    std::string last_step() const { return to_utf8(document.GetCommandProcessor()->GetCurrentCommand()->GetName()); }
    size_t steps() const { return document.GetCommandProcessor()->GetCommands().size(); }

    void hover(Vec2 at) { editor().toolbox.move({editor().camera.to_screen(at)}); }
    void press(Vec2 at, bool shift = false) {
        hover(at);
        editor().toolbox.press({editor().camera.to_screen(at), shift});
    }
    void release(Vec2 at, bool shift = false) { editor().toolbox.release({editor().camera.to_screen(at), shift}); }
    void click(Vec2 at, bool shift = false) {
        press(at, shift);
        release(at, shift);
    }
    void drag(Vec2 from, Vec2 to) {
        press(from);
        for (int i = 1; i <= 4; ++i)
            hover(lerp(from, to, i / 4.0));
        release(to);
    }
    void use(std::string_view tool) {
        const auto found = std::ranges::find(editor().toolbox.tools(), tool, &ToolInfo::name);
        if (found == editor().toolbox.tools().end())
            throw std::logic_error("no tool is called " + std::string(tool));
        editor().toolbox.take(*found);
    }
    void select(std::string_view name) { editor().selection.set({named(scene(), name)}); }

    bool undo() { return history(&Keying::undo, &wxCommandProcessor::Undo); }
    bool redo() { return history(&Keying::redo, &wxCommandProcessor::Redo); }

    /// It outlives its views, where a wxDocument would delete itself with the last.
    struct : MechDocument {
        void OnChangedViewList() override {}
    } document;
    std::string last_message;

private:
    bool history(bool (Keying::*in_pose)(), bool (wxCommandProcessor::*go)()) {
        editor().toolbox.cancel();
        return (editor().keying.*in_pose)() || (document.GetCommandProcessor()->*go)();
    }

    Mode mode_;
    /// Patient enough that every result is there when it is asked for.
    JobRunner jobs_{[] {}, std::chrono::hours(1)};
    MechanismView mechanism_;
    FigureView figure_;
};

} // namespace mw::test
