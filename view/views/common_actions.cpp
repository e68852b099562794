// What the actions on the scene, the clock and the view do.
#include "view/editor/actions.h"

#include "doc/format/templates.h"
#include "doc/image/binding.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/structure.h"
#include "model/edit/values.h"
#include "model/scene/names.h"
#include "model/scene/part_kinds.h"
#include "model/scene/queries.h"
#include "model/script/script_edits.h"
#include "view/draw/sizes.h"
#include "view/views/registrar.h"

namespace mw {
namespace {

using Test = Registrar::Test;

bool has_selection(Editor& editor) {
    return !editor.selection.empty();
}

Test sole(const std::function<bool(const Scene&, const Object&)>& test, std::optional<Mode> mode = {}) {
    return [=](Editor& editor) {
        return mode.value_or(editor.mode()) == editor.mode() && editor.selection.sole() != nullptr &&
               test(editor.scene(), *editor.selection.sole());
    };
}

/// Makes an edit to the selected object, and selects what that returns.
void make(Editor& editor, const std::string& name, const std::function<std::vector<Id>(Scene&, Id)>& change) {
    std::vector<Id> made;
    if (editor.edit(name, [&, part = editor.selection.ids()[0]](Scene& scene) { made = change(scene, part); }))
        editor.selection.set(made);
}

void add_clock_actions(const Registrar& actions) {
    actions.add(
        Action::play, [](Editor& editor) { editor.set_playing(!editor.playback.playing()); }, {},
        [](Editor& editor) { return editor.playback.playing(); });
    actions.add(Action::reset, [](Editor& editor) {
        editor.set_playing(false);
        editor.reset();
    });
    actions.add(Action::step_back,
                [](Editor& editor) { editor.seek(editor.playback.destination() - 1 / frames_a_second); });
    actions.add(Action::step_forward,
                [](Editor& editor) { editor.seek(editor.playback.destination() + 1 / frames_a_second); });
    actions.add(Action::clear_traces, [](Editor& editor) { editor.playback.clear_traces(); });
    actions.add(Action::stop_script, [](Editor& editor) {
        editor.playback.stop_script();
        editor.set_playing(false);
    });
    actions.add(Action::example_script, [](Editor& editor) {
        const Mode mode = editor.mode();
        const bool is_empty = editor.scene().objects().empty();
        Scene scene = is_empty ? load_template(mode == Mode::l2d ? "puppet" : "fourbar").scene(mode) : editor.scene();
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
    actions.option(Action::grid, &ViewOptions::grid);
    actions.option(Action::snap, &ViewOptions::snap);
    actions.option(Action::names, &ViewOptions::names);
    actions.option(Action::dimensions, &ViewOptions::dimensions);
    actions.option(Action::velocity_arrows, &Editor::velocity_arrows, &Editor::can_measure);
    actions.option(Action::force_arrows, &Editor::force_arrows, &Editor::can_measure);
    actions.add(Action::fit, &Editor::fit);
    for (const auto& zoom : {std::pair(Action::zoom_in, 1.25), {Action::zoom_out, 0.8}})
        actions.add(zoom.first, [=](Editor& editor) {
            editor.camera.zoom(zoom.second, editor.camera.size / 2);
            editor.changed();
        });
}

void add_selection_actions(const Registrar& actions) {
    actions.add(
        Action::remove,
        [](Editor& editor) {
            editor.edit(tr("Delete"), [ids = editor.selection.ids()](Scene& scene) {
                for (const Id id : ids)
                    if (scene.object(id).locked)
                        throw Error(tr("{0} is locked. Unlock it under Layers first.", scene.object(id).name));
                remove_objects(scene, ids);
            });
        },
        has_selection);
    actions.add(
        Action::duplicate,
        [](Editor& editor) {
            make(editor, tr("Duplicate"), [&](Scene& scene, Id) {
                return insert(scene, extract(scene, editor.selection.ids()), Vec2{30, -30} * editor.camera.pixel);
            });
        },
        has_selection);
    actions.add(Action::select_all, [](Editor& editor) {
        std::vector<Id> ids;
        for (const Object& object : editor.scene().objects())
            if (object.visible && !object.locked && !object.is<Clip>())
                ids.push_back(object.id);
        editor.selection.set(ids);
    });
}

void add_part_actions(const Registrar& actions) {
    actions.add(
        Action::spin,
        [](Editor& editor) {
            make(editor, tr("Add Driver"), [](Scene& scene, Id part) {
                ensure_driver(scene, part);
                return std::vector{part};
            });
            editor.toolbox.put_down();
            editor.set_playing(true);
        },
        sole([](const Scene& scene, const Object& object) {
            return object.is<Link, Plate, Gear>() && can_drive(object) && !attached_to<Driver>(scene, object.id);
        }));
    actions.add(
        Action::use_as_driver,
        [](Editor& editor) {
            make(editor, tr("Add Driver"),
                 [](Scene& scene, Id part) { return std::vector<Id>{ensure_driver(scene, part)}; });
        },
        sole([](const Scene&, const Object& object) { return can_drive(object); }));
    actions.add(
        Action::apply_force,
        [](Editor& editor) {
            make(editor, tr("Add Force"), [](Scene& scene, Id part) {
                return std::vector<Id>{
                    scene.add(Force{part, force_for_arrow(scene, 6 * scene.settings.part_size), -pi / 2})};
            });
        },
        sole([](const Scene&, const Object& object) { return can_drive(object) || object.is<Joint>(); },
             Mode::mechanism));
    actions.add(
        Action::apply_torque,
        [](Editor& editor) {
            make(editor, tr("Add Torque"), [](Scene& scene, Id part) {
                const double size = scene.settings.part_size;
                return std::vector<Id>{
                    scene.add(Torque{part, round_step(5 * size * force_for_arrow(scene, 6 * size))})};
            });
        },
        sole([](const Scene&, const Object& object) { return object.is<Link, Plate, Gear>() && !is_bone(object); },
             Mode::mechanism));
    actions.add(
        Action::split,
        [](Editor& editor) {
            make(editor, tr("Split Joint"),
                 [](Scene& scene, Id joint) { return std::vector{split_joint(scene, joint).back()}; });
            editor.say(tr("Each part now has its own joint there. Drag them apart."));
        },
        sole([](const Scene& scene, const Object& object) { return object.is<Joint>() && can_split(scene, object.id); },
             Mode::mechanism));
    actions.flag<Joint>(Action::trace, "traced");
    actions.flag<Joint>(Action::fix, "fixed", Mode::mechanism);
    actions.flag<Gear>(Action::hold, "held");
}

/// The selected pictures, or with none selected all that are unbound and not locked.
std::vector<Id> pictures_to_bind(const Editor& editor) {
    const Scene& scene = editor.scene();
    std::vector<Id> ids = editor.selection.ids();
    std::erase_if(ids, [&](Id id) { return scene.get<Picture>(id) == nullptr; });
    if (!ids.empty())
        return ids;
    for (const Object& object : scene.objects())
        if (object.is<Picture>() && !object.as<Picture>()->target && !object.locked)
            ids.push_back(object.id);
    return ids;
}

void bind_nearest(Editor& editor) {
    std::vector<Id> pictures = pictures_to_bind(editor);
    std::vector<Id> bound;
    if (!editor.edit(tr("Bind to nearest bones"),
                     [&](Scene& scene) { bound = bind_to_nearest_bones(scene, pictures); }))
        return;
    std::erase_if(pictures, [&](Id id) { return std::ranges::count(bound, id) > 0; });
    editor.say(pictures.empty() ? tr("Pictures bound: {0}.", bound.size())
                                : tr("Pictures bound: {0}. Locked as the backdrop: {1}.", bound.size(),
                                     names_of(editor.scene(), pictures)));
    editor.toolbox.put_down();
}

void add_figure_actions(const Registrar& actions) {
    actions.add(Action::bind_nearest, bind_nearest, [](Editor& editor) {
        return std::ranges::any_of(editor.scene().objects(), is_bone) && !pictures_to_bind(editor).empty();
    });
    actions.add(
        Action::follow,
        [](Editor& editor) {
            const auto* follower = editor.selection.sole()->as<Follower>();
            editor.ask_for_source(follower != nullptr ? Id(follower->target) : editor.selection.ids()[0]);
        },
        sole([](const Scene&, const Object& object) { return object.is<Joint, Follower>() || is_bone(object); },
             Mode::l2d));
    actions.flag<Joint>(Action::pin, "pinned", Mode::l2d);
    actions.add(
        Action::set_root,
        [](Editor& editor) {
            editor.edit(tr("Set root"), [&](Scene& scene) { set_root(scene, editor.selection.ids()[0]); });
        },
        sole([](const Scene& scene, const Object& object) { return object.is<Joint>() && root_of(scene) != object.id; },
             Mode::l2d));
    actions.add(
        Action::mirror_limb,
        [](Editor& editor) {
            make(editor, tr("Mirror limb"),
                 [](Scene& scene, Id bone) { return std::vector{mirror_limb(scene, bone)[0]}; });
        },
        sole([](const Scene&, const Object& object) { return is_bone(object); }));
    actions.add(
        Action::reset_pose, [](Editor& editor) { editor.edit(tr("Reset pose"), reset_pose); },
        [](Editor& editor) { return std::ranges::any_of(editor.scene().objects(), is_bone); });
    actions.add(Action::reset_motion, [](Editor& editor) {
        editor.edit(tr("Reset motion"), [](Scene& scene) { scene.settings.motion = {}; });
    });
}

} // namespace

void add_editor_actions(Workbench& workbench) {
    const Registrar actions(workbench);
    add_clock_actions(actions);
    add_view_actions(actions);
    add_selection_actions(actions);
    add_part_actions(actions);
    add_figure_actions(actions);
    add_clip_actions(actions);
}

} // namespace mw
