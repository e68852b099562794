// Typing on the canvas: into a dimension that was clicked, or the length and angle of what is being drawn.
// It knows nothing of wx. The window shows its boxes, and hands it their texts and the pointer.
#pragma once

#include "model/edit/dimension_sets.h"
#include "view/draw/tag_layout.h"
#include "view/editor/editor.h"

namespace mw {

class DimensionEntry {
public:
    struct Slot {
        std::string label;
        std::string text;
        std::string unit;
    };

    explicit DimensionEntry(Editor& editor) : editor_(editor) {}

    /// For each frame of the canvas.
    void prepare(Appearance& appearance);
    /// For a frame that shows something else.
    void forget_tags() { tags_ = {}; }
    std::span<const TagMemory::Button> buttons() const { return tags_.buttons; }

    /// In place of the toolbox's.
    void move(Pointer pointer);
    bool is_over_dimension() const { return tags_.lit.has_value(); }

    // Each of these returns whether there was something to open.

    bool open_at(Vec2 screen);
    /// The first dimension of the selection.
    bool open_selected();
    bool open_drawing();

    /// Something is being drawn, and a named value starts with this small letter.
    bool could_begin_name(char letter) const;
    bool is_open() const;
    bool is_drawing() const { return base_.has_value(); }
    /// One for a dimension; a length and an angle for drawing.
    std::span<const Slot> slots() const { return slots_; }
    /// On the screen: the middle of the dimension's tag, or where the pointer was.
    Vec2 place();
    /// Why the text was refused, or which values are waiting.
    const std::string& remark() const { return remark_; }
    bool is_refused() const { return is_refused_; }

    /// What a box holds now. A drawing follows it.
    void set_text(size_t slot, const std::string& text);
    /// Enter. Returns false, and stays open, if the text is refused.
    bool accept();
    /// Tab in a dimension: takes it and opens the next. A value that the other dimensions do not allow yet waits, and
    /// is tried again with each that follows.
    bool go_on(bool backwards = false);
    void close();

private:
    /// Where a driver was before it had to give way, and where that left it.
    struct Displaced {
        double wanted = 0;
        double left_at = 0;
    };

    bool is_offered() const;
    std::optional<NumberRef> dimension_at(Vec2 screen);
    void open(const NumberRef& number);
    bool take_dimension(bool may_wait);
    /// One undo step. Throws Error and changes nothing if it cannot be made.
    void commit(const std::function<void(Scene&)>& change);
    void try_waiting();
    void refuse(const std::string& reason);
    /// Throws Error if a text is no such value.
    Vec2 typed_place() const;
    void preview();

    Editor& editor_;
    TagMemory tags_;
    Vec2 pointer_;
    Vec2 place_;
    std::vector<Slot> slots_;
    std::string remark_;
    bool is_refused_ = false;

    std::optional<TypingBase> base_;
    std::optional<NumberRef> number_;
    /// It may have been rounded for showing, so it is not read back.
    std::string opened_text_;
    /// Those of the selection that typing began in, all of which Tab visits.
    std::vector<NumberRef> first_numbers_;
    std::vector<TypedDimension> waiting_;
    std::map<Id, Displaced> displaced_;
};

} // namespace mw
