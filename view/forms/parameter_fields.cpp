#include "view/forms/parameter_fields.h"

#include "model/edit/parameter_edits.h"
#include "model/edit/values.h"
#include "view/forms/scene_fields.h"

namespace mw {
namespace {

Page::Pad pad_for(Workbench& workbench, Ref<Parameter> id) {
    const auto get = [&workbench, id] {
        const auto* shown = workbench.editor().shown().get<Parameter>(id);
        return shown != nullptr ? shown->value : Vec2{};
    };
    const auto attempt = [&workbench, id](Vec2 value) {
        workbench.editor().edits.attempt([=](Scene& scene) {
            set_property(scene, id, "across", value.x);
            set_property(scene, id, "up", value.y);
        });
    };
    const auto finish = [&workbench] {
        workbench.editor().edits.finish(tr("Change {0}", tr("Parameter")));
        workbench.editor().changed();
    };
    return {workbench.editor().scene().object(id).name + " pad", get, attempt, finish};
}

bool sets_poses(const Editor& editor) {
    return editor.playback.clip() && editor.scene()[editor.playback.clip()].parameter;
}

} // namespace

void add_posing_help(Page& page, Workbench& workbench) {
    const Editor& editor = workbench.editor();
    if (!sets_poses(editor))
        return;
    const Ref<Parameter> parameter = editor.scene()[editor.playback.clip()].parameter;
    page.heading(tr("Poses of “{0}”", shortened(editor.scene().object(parameter).name)));
    page.note(tr("Choose an end, and pose the figure as that should have it. Press Set up to try it out."));
    add_parameter_poses(page, workbench, parameter);
}

void add_parameter_list(Page& page, Workbench& workbench) {
    const Editor& editor = workbench.editor();
    if (sets_poses(editor)) {
        add_posing_help(page, workbench);
        return;
    }
    page.heading(tr("Parameters"));
    for (const Object& object : editor.scene().objects()) {
        if (!object.is<Parameter>())
            continue;
        const bool is_pad = object.as<Parameter>()->form == Parameter::Form::pad;
        for (const Field& field : fields_of(editor.scene(), object.id, editor.mode())) {
            if (field.info.quantity != Quantity::share)
                continue;
            FormField shown = form_field(workbench, {field});
            shown.label = shortened(object.name) + (!is_pad                                    ? ""
                                                    : field.info.key == std::string_view("up") ? " y"
                                                                                               : " x");
            shown.has_slider = !is_pad;
            shown.moves = true;
            shown.get = [&workbench, still = shown.get, id = object.id,
                         is_up = field.info.key == std::string_view("up")] {
                const auto* now =
                    workbench.editor().playback.playing() ? workbench.editor().shown().get<Parameter>(id) : nullptr;
                return now != nullptr ? Value(is_up ? now->value.y : now->value.x) : still();
            };
            page.items.emplace_back(std::move(shown));
        }
        if (is_pad)
            page.items.emplace_back(pad_for(workbench, object.id));
    }
    page.offer(workbench, {Action::new_slider, Action::new_pad, Action::new_two_way_slider});
}

void add_parameter_poses(Page& page, Workbench& workbench, Ref<Parameter> id) {
    const Parameter::Form form = workbench.editor().scene()[id].form;
    if (form == Parameter::Form::pad && !sets_poses(workbench.editor()))
        page.items.emplace_back(pad_for(workbench, id));
    const auto offer = [&](const char* label, bool upright, double value) {
        page.items.emplace_back(
            Page::Command{"key", label, [=, &workbench] { open_poses(workbench, id, upright, value); }});
    };
    if (form == Parameter::Form::one_way) {
        offer(translatable("Set its pose"), false, 1);
        return;
    }
    offer(translatable("Set the left pose"), false, -1);
    offer(translatable("Set the right pose"), false, 1);
    if (form == Parameter::Form::pad) {
        offer(translatable("Set the top pose"), true, 1);
        offer(translatable("Set the bottom pose"), true, -1);
    }
}

void open_poses(Workbench& workbench, Ref<Parameter> parameter, bool upright, double value) {
    Editor& editor = workbench.editor();
    Ref<Clip> clip;
    if (!editor.edit(tr("Poses"), {[&](Scene& scene) { clip = poses_of(scene, parameter, upright); }, Basis::own_pose}))
        return;
    editor.open_clip(clip);
    if (!workbench.checked(Action::timeline))
        workbench.run(Action::timeline);
    editor.seek(editor.scene()[parameter].time_of(value));
    editor.selection.set({});
}

} // namespace mw
