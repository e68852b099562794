#include "view/editor/copying.h"

#include "doc/format/templates.h"
#include "model/edit/copies.h"
#include "model/edit/structure.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"

namespace mw {
namespace {

Vec2 step_aside(const Editor& editor) {
    return Vec2{30, -30} * editor.camera.pixel;
}

/// Of a joint, a picture, a note or an aim.
Vec2 spot_of(const Scene& scene, const Object& object) {
    if (const auto* note = object.as<Note>())
        return note->position;
    if (object.has(Trait::aim))
        return bounds_of(scene, object).centre();
    return object.is<Joint>() ? object.as<Joint>()->position : pixel_frame(scene, *object.as<Picture>()).origin;
}

/// Where the parts were, if that is in view; and then a little aside, for as long as that place is taken.
Vec2 offset_for(const Editor& editor, const Scene& fragment) {
    const Vec2 centre = bounds_of(fragment).centre();
    Vec2 offset = editor.camera.view().contains(centre) ? Vec2{} : editor.camera.centre - centre;
    const auto first = std::ranges::find_if(fragment.objects(), [](const Object& object) {
        return object.is<Joint, Picture, Note>() || object.has(Trait::aim);
    });
    if (first == fragment.objects().end())
        return {};
    const Scene& scene = editor.edits.in_own_pose();
    const auto is_in_the_way = [&](const Object& object) {
        return object.part.index() == first->part.index() &&
               distance(spot_of(scene, object), spot_of(fragment, *first) + offset) < 4 * editor.camera.pixel;
    };
    while (std::ranges::any_of(scene.objects(), is_in_the_way))
        offset += step_aside(editor);
    return offset;
}

void leave_out_figure_parts(const Editor& editor, Scene& fragment) {
    std::vector<Id> unfit;
    for (const Object& object : fragment.objects())
        if (needs_figure(object))
            unfit.push_back(object.id);
    if (unfit.empty())
        return;
    editor.say(tr("These work only in L2D mode, and were left out: {0}.", names_of(fragment, unfit)));
    remove_objects(fragment, unfit);
}

void add_and_select(Editor& editor, const std::string& name, const std::function<std::vector<Id>(Scene&)>& add) {
    std::vector<Id> added;
    if (!editor.edit(name, {[&](Scene& scene) { added = add(scene); }, Basis::own_pose}))
        return;
    const auto is_value = [&](Id id) {
        const Object* object = editor.scene().find(id);
        return object == nullptr || object->is<NamedValue, Binding>();
    };
    if (!std::ranges::all_of(added, is_value))
        std::erase_if(added, is_value);
    editor.selection.set(added);
}

bool is_of_a_template(const Image& image) {
    static const std::vector<Image> images = [] {
        std::vector<Image> all;
        for (const Template& entry : templates()) {
            const Project project = load_template(entry.name);
            for (const Object& object : project.scene(entry.mode).objects())
                if (const auto* picture = object.as<Picture>())
                    all.push_back(picture->image);
        }
        return all;
    }();
    return std::ranges::count(images, image) > 0;
}

} // namespace

Scene copy_parts(Editor& editor) {
    editor.keying.copied.clear();
    const Scene& home = editor.edits.in_own_pose();
    editor.selection.copied = {extract(home, editor.selection.ids()), home};
    return editor.selection.copied.parts;
}

void remove_copied(Editor& editor) {
    std::vector<Id> ids = editor.selection.ids();
    for (const Object& object : editor.selection.copied.parts.objects())
        if (is_layer(object) && !object.locked && editor.selection.contains(target_of(object)))
            ids.push_back(object.id);
    editor.edit(tr("Delete"), {[&](Scene& scene) { remove_objects(scene, ids); }, Basis::own_pose});
}

void paste_parts(Editor& editor, Scene fragment) {
    const Selection::Copied& own = editor.selection.copied;
    const bool is_own = std::ranges::equal(fragment.objects(), own.parts.objects());
    if (!editor.host().leader)
        leave_out_figure_parts(editor, fragment);
    const Vec2 offset = offset_for(editor, fragment);
    add_and_select(editor, tr("Paste"), [&](Scene& scene) {
        return is_own ? insert_copies(scene, own.home, fragment, offset) : insert_strangers(scene, fragment, offset);
    });
}

void duplicate_parts(Editor& editor) {
    add_and_select(editor, tr("Duplicate"), [&](Scene& scene) {
        const Scene home = scene;
        return insert_copies(scene, home, extract(home, editor.selection.ids()), step_aside(editor));
    });
}

void apply_template(Editor& editor, const Scene& scene) {
    const auto is_own = [](const Picture& picture) { return !is_of_a_template(picture.image); };
    const bool had_parts = any_has(editor.scene(), Trait::body | Trait::aim);
    editor.replace_scene(tr("Use Template"), with_keepsakes(scene, editor.scene(), is_own));
    if (had_parts)
        editor.say(tr("The template took the place of the parts that were here. Undo brings them back."));
}

} // namespace mw
