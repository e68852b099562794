// Move by, Rotate, Mirror and Copy with a phase: what the user has chosen, and what would come of it.
#pragma once

#include "model/edit/isometry.h"
#include "view/editor/actions.h"
#include "view/editor/editor.h"

namespace mw {

class Transforming {
public:
    enum class Line { vertical, horizontal, along_rail };

    struct Choices {
        Action action = Action::move_by;
        /// If not, it works on the selection.
        bool takes_all = false;
        Vec2 shift;
        double angle = pi / 2;
        /// What it turns about, or what the mirror goes through. With no joint, that is the point.
        JointRef joint;
        Vec2 point;
        Line line = Line::vertical;
        Id rail;
        bool keeps_original = false;
        int copies = 1;
        bool shares_shaft = true;
        Id shaft;

        bool operator==(const Choices&) const = default;
    };

    struct Result {
        Scene scene;
        std::vector<Id> added;
        /// The parts that had to change shape.
        std::vector<Id> reshaped;
        /// If it is not empty, the scene is as it was.
        std::string refusal;
    };

    explicit Transforming(Editor& editor) : editor_(editor) {}

    Editor& editor() const { return editor_; }
    /// With choices that suit the selection. It stays open until another tool is taken.
    void open(Action action);
    bool is_open() const;
    void close() { editor_.toolbox.put_down(); }

    /// Of the page and of the undo step.
    std::string title() const;
    /// Less any object that is gone.
    Choices choices() const;
    void choose(const std::function<void(Choices&)>& change);
    /// Whether the copies could be worked by the chosen shaft.
    bool can_share_shaft() const;
    bool makes_copies() const { return choices_.keeps_original || choices_.action == Action::copy_with_phase; }

    /// Of the pose on screen.
    const Result& result() const;
    /// As one undo step.
    void apply();
    /// The result over the faded original, and the centre or the line.
    void draw(DrawList& list, Appearance appearance) const;

private:
    Isometry isometry(const Scene& scene) const;
    Result made_of(Scene scene) const;
    void draw_reference(DrawList& list) const;

    Editor& editor_;
    Choices choices_;
    struct Cached {
        Scene scene;
        std::vector<Id> selection;
        Choices choices;
        Result result;
    };
    mutable std::optional<Cached> cached_;
};

} // namespace mw
