// A tool turns pointer events in world coordinates into a preview, a commit or a revert. It knows nothing of wx.
#pragma once

#include "view/draw/scene_drawing.h"
#include "view/editor/actions.h"

namespace mw {

struct Pointer {
    Vec2 at;
    bool shift = false;
    /// This press is the second of a double click.
    bool doubled = false;
};

struct ToolContext {
    /// In the pose on screen. It stays the same throughout a gesture.
    const Scene& scene;
    std::vector<Id>& selection;
    Mode mode = Mode::mechanism;
    Display display = Display::all;
    double pixel = 0.0005;
    /// The spacing to snap to, or 0.
    double grid = 0;
    /// While it plays: the machine that a drag may take hold of.
    Machine* running = nullptr;
    /// Where pins and springs make a figure look other than its pose: the scene as it looks, to pick from.
    const Scene* seen = nullptr;
};

struct Outcome {
    enum class Kind { nothing, preview, commit, revert };

    Kind kind = Kind::nothing;
    Scene scene;
    /// Of the undo step.
    std::string name;
    /// To select afterwards, if anything.
    std::vector<Id> made;
    /// It only moves the mechanism, so the traces still hold.
    bool keeps_shape = false;
    /// An action for the window to run afterwards, such as one that asks for a file.
    std::optional<Action> then;

    static Outcome preview(Scene scene) { return {Kind::preview, std::move(scene)}; }
    static Outcome commit(Scene scene, std::string name, std::vector<Id> made = {}) {
        return {Kind::commit, std::move(scene), std::move(name), std::move(made)};
    }
    static Outcome revert() { return {Kind::revert}; }
};

/// A handler may throw Error: the user is told, and the last good preview stays.
class Tool {
public:
    virtual ~Tool() = default;

    virtual Outcome press(const ToolContext& context, Pointer pointer) = 0;
    virtual Outcome move(const ToolContext& context, Pointer pointer) = 0;
    virtual Outcome release(const ToolContext& context, Pointer pointer) = 0;
    /// Enter or a right click, in the middle of a gesture.
    virtual Outcome finish(const ToolContext& /*context*/) { return Outcome::revert(); }

    /// A gesture has begun and not ended. To cancel it, the tool is replaced by a new one.
    virtual bool busy() const = 0;
    /// What to do next, translated.
    virtual std::string hint() const = 0;
    /// Over the scene as shown.
    virtual void draw(DrawList& /*list*/, const Scene& /*shown*/, std::span<const Id> /*selection*/) const {}

    /// What it is about to act on or attach to.
    std::vector<Id> lit;
    Mode mode = Mode::mechanism;
};

struct ToolEntry {
    Action action;
    bool in_mechanism;
    bool in_l2d;
    std::unique_ptr<Tool> (*make)();

    bool is_in(Mode mode) const { return mode == Mode::mechanism ? in_mechanism : in_l2d; }
};

/// In the order of the sidebar.
std::span<const ToolEntry> tools();
std::unique_ptr<Tool> make_tool(Action action, Mode mode);

} // namespace mw
