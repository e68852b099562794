// An editor on a real document with undo, and no window.
#pragma once

#include "doc/document/mech_document.h"
#include "tests/support/scenes.h"
#include "view/editor/editor.h"

#include <wx/cmdproc.h>

namespace mw::test {

class Desk : public Workbench {
public:
    explicit Desk(Scene start = {}, Mode mode = Mode::mechanism)
        : Desk(mode == Mode::l2d ? Project{{}, std::move(start), mode} : Project{std::move(start)}) {}
    explicit Desk(const Project& project) : mode_(project.mode) {
        const Mode mode = mode_;
        document.SetCommandProcessor(new wxCommandProcessor);
        document.start_with(project);
        editor_ = std::make_unique<Editor>(
            mode,
            EditorHost{[this]() -> const Scene& { return scene(); },
                       [this](const Scene& result, const std::string& name) {
                           document.edit(mode_, result, name);
                           editor_->edits.scene_changed();
                       },
                       [](Change) {}, [this](const Message& message) { last_message = message.text; }, [] {}, jobs,
                       mode == Mode::l2d
                           ? std::function([this]() -> const Scene& { return document.project().mechanism; })
                           : nullptr});
        editor_->camera.pixel = 0.0005;
        add_editor_actions(*this);
    }

    Editor& editor() override { return *editor_; }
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

    void hover(Vec2 at) { editor_->toolbox.move({editor_->camera.to_screen(at)}); }
    void press(Vec2 at, bool shift = false) {
        hover(at);
        editor_->toolbox.press({editor_->camera.to_screen(at), shift});
    }
    void release(Vec2 at, bool shift = false) { editor_->toolbox.release({editor_->camera.to_screen(at), shift}); }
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
        const auto found = std::ranges::find(editor_->toolbox.tools(), tool, &ToolInfo::name);
        if (found == editor_->toolbox.tools().end())
            throw std::logic_error("no tool is called " + std::string(tool));
        editor_->toolbox.take(*found);
    }
    void select(std::string_view name) { editor_->selection.set({named(scene(), name)}); }

    bool undo() { return history(&wxCommandProcessor::Undo); }
    bool redo() { return history(&wxCommandProcessor::Redo); }

    JobRunner jobs{[] {}, std::chrono::hours(1)};
    MechDocument document;
    std::string last_message;

private:
    bool history(bool (wxCommandProcessor::*go)()) {
        editor_->toolbox.cancel();
        const bool went = (document.GetCommandProcessor()->*go)();
        editor_->edits.scene_changed();
        return went;
    }

    Mode mode_;
    std::unique_ptr<Editor> editor_;
};

} // namespace mw::test
