// The actions on pictures that bend.
#include "doc/image/skin_making.h"
#include "model/edit/grouping.h"
#include "model/edit/structure.h"
#include "model/scene/queries.h"
#include "view/tools/skin_tools.h"
#include "view/views/registrar.h"

namespace mw {
namespace {

/// The selected layers, or with none selected the figure's only picture.
std::vector<Id> layers_to_bend(const Editor& editor) {
    const Scene& scene = editor.scene();
    std::vector<Id> layers = outermost_layers(scene, editor.selection.ids());
    if (editor.selection.empty() && std::ranges::count_if(scene.objects(), &Object::is<Picture>) == 1 &&
        !first_of<Skin>(scene) && first_of<Bone>(scene))
        layers.push_back(first_of<Picture>(scene));
    return layers;
}

void bend_selected(Editor& editor) {
    const std::vector<Id> layers = layers_to_bend(editor);
    std::vector<Id> bones = editor.selection.ids();
    std::erase_if(bones, [&](Id id) { return !is_bone(editor.scene().object(id)); });
    std::string news;
    const auto bend = [&](Scene& scene) {
        for (const Id layer : layers) {
            news.clear();
            for (const std::string& sentence : make_bend(scene, pictures_in(scene, layer), bones))
                news += sentence + " ";
        }
    };
    if (!editor.edit(tr("Make it bend"), {bend, Basis::own_pose}))
        return;
    editor.toolbox.put_down();
    editor.selection.set(layers);
    editor.say(news);
}

bool has_skins(Editor& editor) {
    return !skins_within(editor.scene(), editor.selection.ids()).empty();
}

} // namespace

void add_skin_actions(const Registrar& actions) {
    actions.add(Action::make_bend, bend_selected, [](Editor& editor) { return !layers_to_bend(editor).empty(); });
    actions.add(
        Action::make_rigid,
        [](Editor& editor) {
            editor.toolbox.put_down();
            editor.edit(tr("Make it rigid"),
                        {[&](Scene& scene) { remove_objects(scene, skins_within(scene, editor.selection.ids())); },
                         Basis::own_pose});
        },
        has_skins);
    actions.add(
        Action::paint_weights,
        [](Editor& editor) {
            editor.toolbox.take(weight_tool(), [bone = std::make_shared<Id>()] { return make_weight_tool(bone); });
        },
        has_skins, [](Editor& editor) { return &editor.toolbox.current() == &weight_tool(); });
    actions.add(
        Action::move_vertices, [](Editor& editor) { editor.toolbox.take(vertex_tool()); }, has_skins,
        [](Editor& editor) { return &editor.toolbox.current() == &vertex_tool(); });
}

} // namespace mw
