// The actions on a figure's groups and slices, and on the frame that it is exported in.
#include "doc/image/cutting_slices.h"
#include "model/edit/grouping.h"
#include "view/export/export_frame.h"
#include "view/tools/slice_tools.h"
#include "view/views/registrar.h"

namespace mw {

void add_layer_actions(const Registrar& actions) {
    actions.add(
        Action::group,
        [](Editor& editor) {
            const std::vector<Id> layers = editor.selection.ids();
            make_from_selected(
                editor, tr("Group"), [&](Scene& scene, Id) { return std::vector<Id>{group_layers(scene, layers)}; },
                Basis::own_pose);
        },
        [](Editor& editor) { return outermost_layers(editor.scene(), editor.selection.ids()).size() > 1; });
    actions.add(
        Action::ungroup,
        [](Editor& editor) {
            make_from_selected(
                editor, tr("Ungroup"), [](Scene& scene, Id group) { return ungroup(scene, group); }, Basis::own_pose);
        },
        sole([](const Scene&, const Object& object) { return object.is<LayerGroup>(); }));
    actions.add(
        Action::edit_outline, [](Editor& editor) { editor.toolbox.take(outline_tool()); },
        sole([](const Scene& scene, const Object& object) { return static_cast<bool>(cut_of(scene, object.id)); }));
    actions.add(
        Action::export_frame,
        [](Editor& editor) {
            Id frame;
            if (!editor.edit(tr("Export frame"),
                             {[&](Scene& scene) { frame = fit_export_frame(scene, editor.playback.setup().mechanism); },
                              Basis::own_pose}))
                return;
            editor.selection.set({frame});
            editor.fit();
        },
        [](Editor& editor) { return std::ranges::any_of(editor.scene().objects(), &Object::is<Bone, Picture>); });
}

} // namespace mw
