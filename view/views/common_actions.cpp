// The actions that both views have: on the clock, on what the canvas shows, and on the selection.
#include "view/views/registrar.h"

#include "model/edit/locks.h"
#include "model/edit/structure.h"
#include "model/edit/values.h"
#include "model/edit/waypoints.h"
#include "model/scene/queries.h"
#include "model/script/script_edits.h"
#include "view/editor/copying.h"
#include "view/editor/playback_speeds.h"
#include "view/views/scene_view.h"

#include <utility>

namespace mw {
namespace {

bool has_selection(Editor& editor) {
    return !editor.selection.empty();
}

void add_clock_actions(const Registrar& actions) {
    actions.add(
        Action::play, [](Editor& editor) { editor.set_playing(!editor.playback.playing()); }, {},
        [](Editor& editor) { return editor.playback.playing(); });
    actions.add(Action::reset, [](Editor& editor) {
        editor.set_playing(false);
        editor.reset();
    });
    actions.add(Action::step_back, [](Editor& editor) { editor.step(-1); });
    actions.add(Action::step_forward, [](Editor& editor) { editor.step(1); });
    for (const auto& step : {std::pair(Action::slower, -1), {Action::faster, 1}})
        actions.add(step.first, [=](Editor& editor) {
            editor.playback.set_speed(stepped_speed(editor.playback.player().speed, step.second));
        });
    actions.add(Action::clear_traces, [](Editor& editor) { editor.playback.clear_traces(); });
    actions.add(Action::run_script, [](Editor& editor) {
        editor.reset();
        editor.set_playing(true);
    });
    actions.add(Action::stop_script, [](Editor& editor) {
        editor.playback.stop_script();
        editor.set_playing(false);
    });
    actions.add(Action::example_script, [](Editor& editor) {
        const Mode mode = editor.mode();
        const bool is_empty = editor.scene().objects().empty();
        Scene scene = is_empty ? load_template(example_for(mode).name).scene(mode) : editor.scene();
        Stack example = example_script(scene, mode);
        for (const Stack& stack : scene.script)
            example.x = std::max(example.x, stack.x + 300);
        scene.script.push_back(std::move(example));
        if (is_empty)
            editor.replace_scene(tr("Add Block"), scene);
        else
            editor.edit(tr("Add Block"), [&](Scene& now) { now.script = scene.script; });
    });
}

void add_view_actions(const Registrar& actions) {
    for (const auto& choice : {std::pair(Action::show_all, Display::all),
                               {Action::show_parts, Display::parts},
                               {Action::show_images, Display::images}})
        actions.add(
            choice.first,
            [=](Editor& editor) {
                editor.options.display = choice.second;
                editor.playback.forget_display();
                editor.changed();
            },
            {}, [=](Editor& editor) { return editor.display() == choice.second; });
    actions.option(Action::grid, actions.editor().options.grid);
    actions.option(Action::snap, actions.editor().options.snap);
    actions.option(Action::names, actions.editor().options.names);
    actions.option(Action::dimensions, actions.editor().options.dimensions);
    actions.add(Action::fit, &Editor::fit);
    for (const auto& zoom : {std::pair(Action::zoom_in, 1.25), {Action::zoom_out, 0.8}})
        actions.add(zoom.first, [=](Editor& editor) {
            editor.camera.zoom(zoom.second, editor.camera.size / 2);
            editor.changed();
        });
}

/// The picked point of a path goes in place of the whole.
void remove_selected(Editor& editor) {
    const std::vector<Id> ids = editor.selection.ids();
    if (editor.selection.waypoint(editor.scene()) == nullptr) {
        editor.edit(tr("Delete"), {[&](Scene& scene) { remove_objects(scene, ids); }, Basis::own_pose});
        return;
    }
    const size_t point = std::exchange(editor.selection.point, std::nullopt).value_or(0);
    editor.edit(tr("Delete point"), [&](Scene& scene) {
        require_unlocked(scene.object(ids[0]));
        remove_waypoint(*scene.get<PenPath>(ids[0]), point);
    });
}

void add_selection_actions(const Registrar& actions) {
    actions.add(Action::remove, remove_selected, has_selection);
    actions.add(Action::duplicate, duplicate_parts, has_selection);
    actions.add(Action::select_all, [](Editor& editor) {
        std::vector<Id> ids;
        for (const Object& object : editor.scene().objects())
            if (object.visible && !object.locked && !object.has(Trait::unlisted) && !object.is<Viewfinder>())
                ids.push_back(object.id);
        editor.selection.set(ids);
    });
}

void add_part_actions(const Registrar& actions) {
    actions.add(
        Action::spin,
        [](Editor& editor) {
            make_from_selected(editor, tr("Add Driver"), [](Scene& scene, Id part) {
                ensure_driver(scene, part);
                return std::vector{part};
            });
            editor.toolbox.put_down();
            editor.set_playing(true);
        },
        sole([](const Scene& scene, const Object& object) {
            const auto indexes = [&](const Object& other) {
                return other.is<Pawl>() && other.as<Pawl>()->ratchet == object.id &&
                       !scene[other.as<Pawl>()->hinge].fixed;
            };
            // A steady speed would only fight what moves it in steps.
            return object.has(Trait::turnable) && !attached_to<Driver>(scene, object.id) && !object.is<Geneva>() &&
                   std::ranges::none_of(scene.objects(), indexes);
        }));
    actions.add(
        Action::use_as_driver,
        [](Editor& editor) {
            make_from_selected(editor, tr("Add Driver"),
                               [](Scene& scene, Id part) { return std::vector<Id>{ensure_driver(scene, part)}; });
        },
        sole([](const Scene&, const Object& object) { return can_drive(object); }));
    actions.flag(Action::trace, "traced");
    actions.flag(Action::hold, "held");
}

} // namespace

void add_common_actions(const Registrar& actions) {
    add_clock_actions(actions);
    add_view_actions(actions);
    add_selection_actions(actions);
    add_part_actions(actions);
}

} // namespace mw
