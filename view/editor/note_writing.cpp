#include "view/editor/note_writing.h"

#include "model/edit/structure.h"
#include "view/draw/look.h"

namespace mw {
namespace {

/// A new arrow that points to the right would start by running through its own text.
void clear_of_own_arrow(Scene& scene, Ref<Note> ref) {
    Note& note = scene[ref];
    if (note.has_arrow && place_of(scene, note.tip).x > note.position.x)
        note.position.x -= look_of(scene.object(ref)).drawn_bounds(scene.object(ref), scene, 0).size().x;
}

} // namespace

const Object* note_to_write(const Editor& editor) {
    const Object* object = editor.toolbox.note_to_write ? &*editor.toolbox.note_to_write : editor.selection.sole();
    return object != nullptr && object->is<Note>() && !object->locked ? object : nullptr;
}

NoteWriting::NoteWriting(Editor& editor) : editor_(editor), start_(*note_to_write(editor)) {
    editor.toolbox.note_to_write.reset();
    editor.set_playing(false);
}

void NoteWriting::show(const std::string& typed, bool is_title) {
    Note written = note();
    written.text = tidied_lines(typed);
    written.is_title = is_title;
    editor_.edits.attempt([&](Scene& scene) {
        written_ = {};
        if (written.text.empty() && !written.has_arrow) {
            if (start_.id)
                remove_objects(scene, std::array{start_.id});
        } else if (start_.id) {
            written_ = start_.id;
            scene.object(written_).part = written;
        } else {
            written_ = scene.add(written);
            clear_of_own_arrow(scene, written_);
        }
    });
    editor_.changed(Change::picture);
}

void NoteWriting::finish() {
    editor_.edits.finish(!start_.id ? tr("Add Note") : written_ ? tr("Edit Note") : tr("Delete"));
    if (written_)
        editor_.selection.set({written_});
}

} // namespace mw
