// The actions that make a path from a trace and mark one.
#include "view/views/registrar.h"

#include "model/edit/sketching.h"
#include "view/tools/path_tools.h"

namespace mw {
namespace {

void trace_to_path(Editor& editor, Job& job) {
    constexpr double least_duration = 3;
    job.start(
        tr("Tracing the whole cycle"),
        [scene = editor.scene(), joint = editor.selection.ids()[0],
         duration = std::max(editor.playback.player().time(), least_duration)](const Progress& progress) {
            return path_from_trace(scene, joint, duration, progress);
        },
        [&editor](PenPath path) {
            if (editor.scene().get<Joint>(path.pen) == nullptr)
                return;
            Id made;
            if (editor.edit(tr("Path from trace"), [&](Scene& scene) { made = scene.add(path); })) {
                editor.toolbox.put_down();
                editor.selection.set({made});
            }
        },
        [&editor](const Error& error) { editor.say(error.what(), true); });
    job.await();
}

} // namespace

void add_path_actions(const Registrar& actions) {
    actions.add(
        Action::path_from_trace,
        [job = std::make_shared<Job>(actions.editor().host().jobs)](Editor& editor) { trace_to_path(editor, *job); },
        sole([](const Scene&, const Object& object) { return object.is<Joint>() && object.as<Joint>()->traced; }));
    actions.add(
        Action::emphasize, [](Editor& editor) { editor.toolbox.take(marker_tool()); },
        sole([](const Scene&, const Object& object) {
            return object.is<PenPath>() && object.visible && !object.locked;
        }));
}

} // namespace mw
