// The tool in hand. It is given the pointer's events, and its answers become previews and edits.
#pragma once

#include "view/editor/edits.h"
#include "view/editor/view_options.h"
#include "view/tools/picking.h"

namespace mw {

class Toolbox {
public:
    /// The other parts of its editor.
    struct Siblings {
        const EditorHost& host;
        const Camera& camera;
        const ViewOptions& options;
        Playback& playback;
        Selection& selection;
        const Keying& keying;
        Edits& edits;
    };
    /// Has the next click pick an object, in place of using the tool.
    struct Question {
        std::string hint;
        Filter filter;
        std::function<void(Id)> then;
        /// It picks from the mechanism that the figure may follow.
        bool of_leader = false;
    };

    Toolbox(std::span<const ToolInfo> tools, const Siblings& siblings);

    std::span<const ToolInfo> tools() const { return tools_; }
    const ToolInfo& current() const { return *info_; }
    void take(const ToolInfo& tool) { take(tool, tool.make); }
    /// For one that works on something outside it, which `make` hands over.
    void take(const ToolInfo& tool, std::function<std::unique_ptr<Tool>()> make);
    /// Goes back to the first tool.
    void put_down() { take(tools_[0]); }
    void ask(Question question);
    bool is_busy() const { return tool_->busy(); }
    bool is_asking() const { return question_.has_value(); }
    bool asks_of_leader() const { return question_ && question_->of_leader; }

    /// What to do next, or why the last thing could not be done.
    std::string hint() const;
    bool hint_is_refusal() const { return !refusal_.empty(); }
    const std::vector<Id>& lit() const { return tool_->lit; }
    /// The scene as the tool would make it; null if it shows none.
    const Scene* preview() const { return preview_ ? &*preview_ : nullptr; }
    /// The same, only in the middle of a gesture that changes the mechanism and does not just move it.
    const Scene* reshaped() const { return tool_->busy() && !preview_only_moves_ ? preview() : nullptr; }
    /// Its handles and readings, over the scene as shown.
    void draw(DrawList& list, const Scene& shown) const;

    /// These take places on the screen.
    void press(Pointer pointer);
    void move(Pointer pointer);
    void release(Pointer pointer);
    void leave();
    Id object_at(Vec2 screen, const Filter& filter = {});
    /// Nothing unless the tool takes a typed place just now.
    std::optional<TypingBase> typing_base();
    /// These point or click at exactly this place in the scene.
    void move_exactly(Vec2 at);
    /// `amend` may add to an edit that the click commits.
    void click_exactly(Vec2 at, const std::function<void(Outcome&)>& amend);
    /// Ends a gesture of several clicks. Returns false if there is none.
    bool finish();
    /// Drops a gesture, a question or an edit in progress. Returns false if there is none.
    bool cancel();

    /// What the last gesture left for the user to type into, until the window takes it.
    std::optional<Object> note_to_write;

private:
    using Event = std::function<Outcome(const ToolContext&)>;

    /// Tools work on a figure as it is before its sway and whole-figure transform, which is this frame.
    Frame figure_frame() const {
        return current().stands_still ? Frame() : siblings_.playback.player().moment().figure().frame();
    }
    Pointer in_scene(Pointer pointer) const;
    Scene unframed(Scene shown) const;
    void with_context(const std::function<void(const ToolContext&)>& use);
    Id answer_at(Vec2 screen);
    void handle(const Event& event, bool is_final);
    void apply(Outcome outcome);
    void show_preview(Outcome outcome);

    Siblings siblings_;
    std::span<const ToolInfo> tools_;
    const ToolInfo* info_;
    std::function<std::unique_ptr<Tool>()> make_;
    std::unique_ptr<Tool> tool_;
    std::optional<Question> question_;
    std::optional<Scene> preview_;
    bool preview_only_moves_ = false;
    std::string refusal_;
};

} // namespace mw
