#include "src/app/file_actions.h"

#include "doc/image/binding.h"
#include "doc/image/image_file.h"
#include "doc/image/image_header.h"
#include "doc/image/picture_checks.h"
#include "doc/image/slicing.h"
#include "model/core/error.h"
#include "model/edit/pictures.h"
#include "model/edit/reshaping.h"
#include "model/edit/structure.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"
#include "src/app/loading.h"
#include "src/app/main_frame.h"
#include "view/forms/inspector.h"

#include <wx/dnd.h>
#include <wx/filedlg.h>
#include <wx/msgdlg.h>
#include <wx/textdlg.h>

namespace mw {
namespace {

/// GTK's patterns are case-sensitive.
wxString wildcard(const wxString& title, std::span<const char* const> extensions) {
    wxString patterns;
    for (const char* extension : extensions)
        patterns += (patterns.empty() ? "*." : ";*.") + wxString(extension) + ";*." + wxString(extension).Upper();
    return title + "|" + patterns + "|" + wx_tr("All files") + "|" + wxFileSelectorDefaultWildcardStr;
}

constexpr std::array document_extensions{"mechdoc", "xml", "json", "psd", "psb", "ora"};

wxString document_wildcard() {
    return wildcard(wx_tr("Documents and layered drawings"), document_extensions);
}

wxString import_wildcard() {
    std::vector<const char*> extensions(document_extensions.begin(), document_extensions.end());
    extensions.insert(extensions.end(), image_extensions.begin(), image_extensions.end());
    return wildcard(wx_tr("Documents, drawings and pictures"), extensions);
}

std::vector<Path> ask_for_files(MainFrame& frame, const wxString& title, const wxString& filter, bool several) {
    wxFileDialog dialog(&frame, title, frame.documents().GetLastDirectory(), {}, filter,
                        wxFD_OPEN | wxFD_FILE_MUST_EXIST | (several ? wxFD_MULTIPLE : 0));
    if (dialog.ShowModal() != wxID_OK)
        return {};
    wxArrayString names;
    dialog.GetPaths(names);
    if (names.empty())
        names.push_back(dialog.GetPath());
    std::vector<Path> paths;
    for (const wxString& name : names)
        paths.push_back(to_path(name));
    frame.documents().SetLastDirectory(to_wx(path_text(paths[0].parent_path())));
    return paths;
}

std::vector<Path> ask_for_images(MainFrame& frame, bool several) {
    return ask_for_files(frame, wx_tr("Choose a picture"), wildcard(wx_tr("Images"), image_extensions), several);
}

/// Has a job read something for the view in front, which `use` gets once that view is in front again.
template <class Read, class Use>
void read_for_view(MainFrame& frame, const Path& path, const wxString& failure, Read read, Use use) {
    frame.file_jobs().start(
        tr("Reading “{0}”", path_text(path.filename())), failure, std::move(read),
        [&frame, use, serial = frame.document()->serial(), mode = frame.editor().mode()](auto result) {
            for (MechDocument* document : frame.documents().all()) {
                if (document->serial() != serial)
                    continue;
                frame.bring_to_front(view_of(*document, mode));
                use(std::move(result));
                return;
            }
        });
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
                        own->image = read.images[0].image;
                        own->source.clear();
                    }
                    check_pixel_total(images_in(scene));
                });
                tell_warnings(frame, {}, read.lacks);
            });
}

void import_artwork(MainFrame& frame, const Artwork& artwork, std::vector<std::string> warnings) {
    frame.switch_to(Mode::l2d);
    Editor& editor = frame.editor();
    int answer = wxID_YES;
    if (would_update_another(editor.scene(), artwork)) {
        wxMessageDialog question(
            &frame,
            wx_tr("“{0}” has layers with the same names as a drawing that is here. Is it a newer version of that?",
                  artwork.file),
            wx_tr("Import"), wxYES_NO | wxCANCEL | wxICON_QUESTION);
        question.SetYesNoCancelLabels(wx_tr("Update the pictures"), wx_tr("Add as new"), wx_tr("Cancel"));
        answer = question.ShowModal();
    }
    Placed placed;
    const auto place = [&](Scene& scene) {
        placed = place_artwork(scene, artwork, answer == wxID_YES);
        check_pixel_total(images_in(scene));
        if (std::ranges::any_of(placed.updated,
                                [&](Id id) { return static_cast<bool>(scene.get<Picture>(id)->target); }))
            bind_at_rest(scene, placed.added);
    };
    if (answer == wxID_CANCEL || !editor.edit(tr("Import"), place))
        return;
    if (editor.options.display == Display::parts)
        editor.options.display = Display::all;
    editor.selection.set({});
    if (placed.updated.empty())
        editor.fit();
    if (!placed.left.empty())
        warnings.push_back(
            tr("These have no layer in the file, and stay as they were: {0}.", names_of(editor.scene(), placed.left)));
    tell_warnings(frame,
                  placed.updated.empty()
                      ? tr("Layers added: {0}.", placed.added.size())
                      : tr("Layers updated: {0}. Added: {1}.", placed.updated.size(), placed.added.size()),
                  warnings);
}

void import_scene(MainFrame& frame, Loaded loaded) {
    if (loaded.artwork) {
        import_artwork(frame, *loaded.artwork, loaded.warnings);
        return;
    }
    Editor& editor = frame.editor();
    const Scene& same_mode = loaded.project.scene(editor.mode());
    Scene incoming = same_mode.objects().empty() ? loaded.project.scene(loaded.project.mode) : same_mode;
    std::vector<Id> of_figure;
    for (Object& object : incoming.objects()) {
        if (auto* follower = object.as<Follower>())
            follower->source = 0; // its mechanism stays behind
        if (needs_figure(object) && !editor.host().leader)
            of_figure.push_back(object.id);
    }
    if (!of_figure.empty()) {
        loaded.warnings.push_back(
            tr("These work only in L2D mode, and were left out: {0}.", names_of(incoming, of_figure)));
        remove_objects(incoming, of_figure);
    }
    std::vector<Id> added;
    const auto insert = [&](Scene& scene) {
        added = insert_beside(scene, incoming);
        if (!images_in(incoming).empty())
            check_pixel_total(images_in(scene));
    };
    if (!editor.edit(tr("Import"), insert))
        return;
    editor.selection.set(added);
    editor.fit();
    tell_warnings(frame, {}, loaded.warnings);
}

void import_file(MainFrame& frame, const Path& path) {
    read_for_view(
        frame, path, wx_tr("Cannot open the file"),
        [path, mode = frame.editor().mode()](const Progress& progress) { return load_to_show(path, mode, progress); },
        [&frame](Loaded loaded) { import_scene(frame, std::move(loaded)); });
}

void ask_for_scale(MainFrame& frame) {
    wxTextEntryDialog dialog(&frame, wx_tr("Multiply every size by:"), wx_tr("Scale mechanism"), "2");
    if (dialog.ShowModal() != wxID_OK)
        return;
    showing_errors(frame, wx_tr("Scale mechanism"), [&] {
        const double factor = parse_quantity(to_utf8(dialog.GetValue()), Quantity::plain, {});
        if (!(factor > 0))
            throw Error(tr("It must be more than zero."));
        if (frame.editor().edit(tr("Scale"), [factor](Scene& scene) { scale_scene(scene, factor); }))
            frame.editor().fit();
    });
}

class FileDropTarget final : public wxFileDropTarget {
public:
    FileDropTarget(MainFrame& frame, wxWindow& window) : frame_(frame), window_(window) {}

    bool OnDropFiles(wxCoord x, wxCoord y, const wxArrayString& names) override {
        std::vector<Path> paths;
        for (const wxString& name : names)
            paths.push_back(to_path(name));
        const wxPoint place = frame_.canvas().ScreenToClient(window_.ClientToScreen({x, y}));
        const auto at = frame_.canvas().GetClientRect().Contains(place)
                            ? std::optional(frame_.canvas().to_editor(place))
                            : std::nullopt;
        // Later, since a dialog now would hang the program that the files came from.
        frame_.CallAfter([&frame = frame_, paths, at] { drop_files(frame, paths, at); });
        return true;
    }

private:
    MainFrame& frame_;
    wxWindow& window_;
};

} // namespace

void add_file_actions(MainFrame& frame) {
    const auto save_with = [&frame](bool (wxDocument::*save)()) {
        focus_canvas(frame); // takes in what is being typed
        if ((frame.document()->*save)())
            frame.say({tr("Saved “{0}”.", to_utf8(frame.document()->GetUserReadableName()))});
    };
    auto& actions = frame.behaviours;
    actions[Action::new_document] = {[&frame] { frame.documents().create({.mode = frame.editor().mode()}); }};
    actions[Action::open] = {[&frame] {
        for (const Path& path : ask_for_files(frame, wx_tr("Open"), document_wildcard(), true))
            frame.documents().CreateDocument(to_wx(path_text(path)), wxDOC_SILENT);
    }};
    actions[Action::import_file] = {[&frame] {
        std::vector<Path> images;
        for (const Path& path : ask_for_files(frame, wx_tr("Import"), import_wildcard(), true)) {
            if (is_image_file(path))
                images.push_back(path);
            else
                import_file(frame, path);
        }
        if (!images.empty())
            add_images(frame, images, selected_target(frame.editor()));
    }};
    actions[Action::save] = {[=] { save_with(&wxDocument::Save); }};
    actions[Action::save_as] = {[=] { save_with(&wxDocument::SaveAs); }};
    actions[Action::close] = {[&frame] {
        focus_canvas(frame);
        frame.documents().CloseDocument(frame.document());
    }};
    actions[Action::scale_scene] = {[&frame] { ask_for_scale(frame); }};
    actions[Action::add_image] = {[&frame] {
        const Id part = selected_target(frame.editor());
        if (const auto paths = ask_for_images(frame, true); !paths.empty())
            add_images(frame, paths, part);
    }};
    actions[Action::replace_image] = {[&frame] { replace_image(frame); },
                                      [&frame] { return static_cast<bool>(picture_in_focus(frame.editor())); }};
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

void accept_dropped_files(MainFrame& frame) {
    wxWindow* root = frame.FindWindow("root");
    root->SetDropTarget(new FileDropTarget(frame, *root));
}

void drop_files(MainFrame& frame, const std::vector<Path>& paths, std::optional<Vec2> at) {
    std::vector<Path> images;
    for (const Path& path : paths) {
        if (is_image_file(path))
            images.push_back(path);
        else if (is_layered_file(path))
            import_file(frame, path);
        else
            frame.documents().CreateDocument(to_wx(path_text(path)), wxDOC_SILENT);
    }
    if (images.empty())
        return;
    Editor& editor = frame.editor();
    const auto takes_picture = [&](const Object& object) {
        return static_cast<bool>(picture_target(editor.scene(), object.id));
    };
    const Id pointed = at                                   ? editor.toolbox.object_at(*at, takes_picture)
                       : editor.selection.sole() != nullptr ? editor.selection.ids()[0]
                                                            : Id{};
    add_images(frame, images, picture_target(editor.scene(), pointed));
}

} // namespace mw
