#include "model/parts/note.h"

#include "model/parts/base/define.h"

namespace mw {
namespace {

struct NoteKind {
    static constexpr Identity identity =
        Identity{"note", "notes", translatable("Note"), "note", rgb(0x1e293b), 95}.since(2);
    static constexpr None variety{}, add_terms{}, add_quantities{}, plotted{}, rescale{};

    static Properties<Note> properties() {
        const auto coordinate = [](Property<Note> property) {
            return std::move(property).measures(Quantity::length, range::coordinate, {});
        };
        return {
            stored<&Note::text>("text").with_lines(),
            coordinate(stored<&Note::position, &Vec2::x>("x")),
            coordinate(stored<&Note::position, &Vec2::y>("y")),
            stored<&Note::size>("size", translatable("Text size"))
                .measures(Quantity::length, range::positive_length, {0.2, 3}),
            stored<&Note::is_title>("title", translatable("Title size")),
            stored<&Note::has_arrow>("arrow", translatable("With an arrow")),
            stored<&Note::tip, &Spot::part>("tip"),
            coordinate(stored<&Note::tip, &Spot::offset, &Vec2::x>("tip-x")),
            coordinate(stored<&Note::tip, &Spot::offset, &Vec2::y>("tip-y")),
        };
    }

    static void check(const Note& note, const Surroundings& /*scene*/) {
        if (trimmed(note.text).empty() && !note.has_arrow)
            throw Error(tr("it needs text or an arrow"));
    }

    /// Without its text, whose width only the view knows.
    static Box bounds(const Note& note, const Surroundings& scene) {
        Box box;
        box.add(note.position);
        if (note.has_arrow)
            box.add(place_of(scene, note.tip));
        return box;
    }

    static void adjust_fields(const Note& note, const Surroundings& /*scene*/, FieldList& list) {
        if (note.text.empty())
            list.drop({"size", "title", "arrow"});
    }

    /// A new arrow starts beside the text, from where its tip can be dragged.
    static void follow_up(Note& note, const Surroundings& /*scene*/, const Note& before, std::string_view /*key*/) {
        if (note.has_arrow != before.has_arrow)
            note.tip = note.has_arrow ? Spot{{}, note.position - Vec2{4, 3} * note.size} : Spot();
    }
};

} // namespace

Definition<Note> Note::definition() {
    return define<Note, NoteKind>();
}

} // namespace mw
