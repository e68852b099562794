// A note while its text is typed. It shows on the canvas as it grows, and becomes one undo step.
#pragma once

#include "view/editor/editor.h"

namespace mw {

/// The note that a gesture has left to be written, or else the selected one unless that is locked.
const Object* note_to_write(const Editor& editor);

class NoteWriting {
public:
    /// `note_to_write` must give one.
    explicit NoteWriting(Editor& editor);
    NoteWriting(const NoteWriting&) = delete;
    NoteWriting& operator=(const NoteWriting&) = delete;
    /// Drops what has not been finished.
    ~NoteWriting() { editor_.toolbox.cancel(); }

    /// As it was at the start.
    const Note& note() const { return *start_.as<Note>(); }
    /// A note that is left with no text and no arrow is deleted. Throws Error for text that it cannot have.
    void show(const std::string& typed, bool is_title);
    void finish();

private:
    Editor& editor_;
    Object start_;
    Id written_;
};

} // namespace mw
