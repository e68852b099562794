#include "src/app/picture_actions.h"

#include "doc/image/cutting_slices.h"
#include "doc/image/image_file.h"
#include "doc/image/image_header.h"
#include "doc/image/picture_checks.h"
#include "doc/image/skin_making.h"
#include "doc/image/slicing.h"
#include "model/edit/pictures.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"
#include "src/app/file_choice.h"
#include "src/app/loading.h"
#include "view/forms/inspector.h"

namespace mw {
namespace {

std::vector<Path> ask_for_images(MainFrame& frame, bool several) {
    return ask_for_files(frame, wx_tr("Choose a picture"), wildcard(wx_tr("Images"), image_extensions), several);
}

/// Pictures that have been read, and a sentence for each that is drawn in part.
struct ReadImages {
    std::vector<NamedImage> images;
    std::vector<std::string> lacks;

    void add(const std::string& name, const Image& image) {
        images.push_back(with_content(name, image));
        if (const auto lack = picture_lack(name, image))
            lacks.push_back(*lack);
    }
};

ReadImages read_images(const std::vector<Path>& paths, const Progress& progress) {
    ReadImages read;
    for (const Image& image : load_images(paths, progress))
        read.add(path_text(paths[read.images.size()].stem()), image);
    return read;
}

void place_images(MainFrame& frame, const ReadImages& read, Id part) {
    Editor& editor = frame.editor();
    const std::vector<NamedImage>& images = read.images;
    if (editor.scene().find(part) == nullptr)
        part = {};
    const Box view = editor.camera.view();
    std::vector<Id> added;
    const auto add = [&](Scene& scene) {
        added = add_pictures(scene, images, part, {lerp(view.low, view.high, 0.15), lerp(view.low, view.high, 0.85)},
                             editor.mode());
        check_pixel_total(images_in(scene));
    };
    if (!editor.edit(tr("Add Image"), add))
        return;
    if (editor.options.display == Display::parts)
        editor.options.display = Display::all;
    editor.selection.set(added);
    std::erase_if(added, [&](Id id) { return editor.scene().get<Picture>(id)->target; });
    if (std::ranges::any_of(editor.scene().objects(), is_bone) && images.size() > 1 && !added.empty())
        editor.say(tr("These match no bone's name, so they are not bound: {0}.", names_of(editor.scene(), added)));
    tell_warnings(frame, {}, read.lacks);
}

void add_images(MainFrame& frame, const std::vector<Path>& paths, Id part) {
    read_for_view(
        frame, paths[0], wx_tr("Cannot use the picture"),
        [paths](const Progress& progress) { return read_images(paths, progress); },
        [&frame, part](const ReadImages& read) { place_images(frame, read, part); });
}

/// The part that a picture would go to, given the object that the user pointed at.
Id picture_target(const Scene& scene, Id object) {
    if (const auto* picture = scene.get<Picture>(object))
        return picture->target;
    return scene.find(object) != nullptr && !joints_of(scene.object(object)).empty() ? object : Id{};
}

Id selected_target(const Editor& editor) {
    const Object* selected = editor.selection.sole();
    return picture_target(editor.scene(), selected != nullptr ? selected->id : Id{});
}

void replace_image(MainFrame& frame) {
    const Id picture = picture_in_focus(frame.editor());
    for (const Path& path : ask_for_images(frame, false))
        read_for_view(
            frame, path, wx_tr("Cannot use the picture"),
            [path](const Progress& progress) { return read_images({path}, progress); },
            [&frame, picture](const ReadImages& read) {
                frame.editor().edit(tr("Replace Image"), [&](Scene& scene) {
                    if (auto* own = scene.get<Picture>(picture)) {
                        if (const Ref<Skin> skin =
                                attached_to<Skin>(scene, picture)) // the picture keeps its width, not its pixels
                            for (SkinVertex& vertex : scene[skin].vertices)
                                vertex.place = lerp(own->source_centre, vertex.place,
                                                    1.0 * read.images[0].image->width / own->image->width);
                        own->image = read.images[0].image;
                        own->source.clear();
                        forget_cuts(scene, picture);
                        cover_again(scene, std::array{picture});
                    }
                    check_pixel_total(images_in(scene));
                });
                tell_warnings(frame, {}, read.lacks);
            });
}

} // namespace

void add_picture_actions(MainFrame& frame) {
    auto& actions = frame.behaviours;
    actions[Action::add_image] = {[&frame] {
        const Id part = selected_target(frame.editor());
        if (const auto paths = ask_for_images(frame, true); !paths.empty())
            add_images(frame, paths, part);
    }};
    actions[Action::replace_image] = {[&frame] { replace_image(frame); },
                                      [&frame] { return static_cast<bool>(picture_in_focus(frame.editor())); }};
}

void add_picture_files(MainFrame& frame, const std::vector<Path>& paths, std::optional<Vec2> at) {
    if (paths.empty())
        return;
    Editor& editor = frame.editor();
    const auto takes_picture = [&](const Object& object) {
        return static_cast<bool>(picture_target(editor.scene(), object.id));
    };
    const Id pointed = at                                   ? editor.toolbox.object_at(*at, takes_picture)
                       : editor.selection.sole() != nullptr ? editor.selection.ids()[0]
                                                            : Id{};
    add_images(frame, paths, picture_target(editor.scene(), pointed));
}

void add_pasted_image(MainFrame& frame, const std::string& bytes) {
    const auto read = [bytes](const Progress&) {
        ReadImages pasted;
        pasted.add(tr("Image"), checked_image(tr("Image"), bytes));
        return pasted;
    };
    read_for_view(frame, path_from_utf8(tr("Image")), wx_tr("Cannot use the picture"), read,
                  [&frame, part = selected_target(frame.editor())](const ReadImages& pasted) {
                      place_images(frame, pasted, part);
                  });
}

} // namespace mw
