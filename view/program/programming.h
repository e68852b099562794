// The work of the dock of motion programs: which cam or driver it is about, and the edits that it makes. It uses no wx.
#pragma once

#include "model/edit/programs.h"
#include "view/editor/editor.h"
#include "view/program/program_diagram.h"

namespace mw {

/// The cam or driver that a program for this object would belong to: itself, its cam or its driver.
Id program_owner(const Scene& scene, const Object& object);

class Programming {
public:
    explicit Programming(Editor& editor) : editor_(editor) {}

    /// Takes up the selection and the scene, after any change. It stays with its subject until another is selected.
    void follow();
    Editor& editor() const { return editor_; }
    /// All cams and drivers.
    std::vector<Id> candidates() const;
    /// Null if there are none.
    const Object* subject() const { return editor_.scene().find(subject_); }
    /// Each is null unless the subject follows such a thing.
    const MotionSegments* segments() const;
    const std::vector<TimedPosition>* table() const;
    const ProgramUnits& units() const { return units_; }
    const MotionCurves& curves() const { return curves_; }

    /// The segment or row in hand.
    size_t picked() const { return picked_; }
    void pick(size_t index);

    // The diagram, in its pixels

    Vec2 size{560, 240};
    ProgramDiagram diagram() const { return {curves_, size, held_}; }
    DrawList draw() const;
    /// Returns whether it has taken hold of a grip.
    bool press(Vec2 place);
    /// It goes by round numbers unless `is_free`.
    void drag(Vec2 place, bool is_free = false);
    void release();

    // These show a change to the segment in hand, or throw Error. `finish` makes it an undo step.

    void attempt_span(double span);
    /// As the user means it; see ProgramUnits.
    void attempt_level(double level);
    void attempt_law(std::optional<Law> law);
    void finish();

    // Each of these is one undo step. If it is refused, the user is told and it returns false.

    bool split();
    bool remove();
    bool use_profile(Profile profile);
    bool use_table(const std::string& text);
    bool use_least_base_circle();

private:
    void choose_subject();
    std::optional<double> cursor() const;
    Edit edit_of(const std::function<void(MotionSegments&)>& change) const;
    void move_end(Vec2 to, double least_span);
    void move_row(Vec2 to, double least_span);

    Editor& editor_;
    Id subject_;
    size_t picked_ = 0;
    ProgramUnits units_;
    /// What the curves were made from.
    std::variant<std::monostate, CamDesign, Driver> source_;
    MotionCurves curves_;

    /// While a grip is dragged: the scale of the diagram, and where the pointer and the grip were.
    std::optional<LaneFrame> held_;
    Vec2 pressed_at_;
    Vec2 grip_was_;
};

} // namespace mw
