// The actions on a figure's bones, pictures and followers.
#include "view/views/registrar.h"

#include "doc/image/binding.h"
#include "model/edit/bones.h"
#include "model/edit/followers.h"
#include "model/edit/grouping.h"
#include "model/edit/rest_pose.h"
#include "model/scene/names.h"
#include "model/scene/queries.h"
#include "model/sim/cycle.h"
#include "view/tools/machine_placing.h"

namespace mw {
namespace {

/// The selected pictures, or with none selected all that are unbound. None is locked.
std::vector<Id> pictures_to_bind(const Editor& editor) {
    const Scene& scene = editor.scene();
    std::vector<Id> ids;
    for (const Id layer : outermost_layers(scene, editor.selection.ids()))
        std::ranges::copy(pictures_in(scene, layer), std::back_inserter(ids));
    if (!ids.empty()) {
        std::erase_if(ids, [&](Id id) { return scene.object(id).locked; });
        return ids;
    }
    for (const Object& object : scene.objects())
        if (object.is<Picture>() && !object.as<Picture>()->target && !object.locked)
            ids.push_back(object.id);
    return ids;
}

void bind_nearest(Editor& editor) {
    std::vector<Id> pictures = pictures_to_bind(editor);
    const size_t offered = pictures.size();
    const auto bind = [&](Scene& scene) {
        std::array<std::vector<Id>, 2> by_rest;
        for (const Id id : pictures)
            by_rest.at(belongs_to_rest(scene, id) ? 1 : 0).push_back(id);
        bind_to_nearest_bones(scene, by_rest[0]);
        bind_at_rest(scene, by_rest[1]);
    };
    if (!editor.edit(tr("Bind to nearest bones"), {bind, Basis::own_pose}))
        return;
    std::erase_if(pictures, [&](Id id) { return !editor.scene().object(id).locked; });
    const size_t bound = offered - pictures.size();
    editor.say(pictures.empty() ? tr("Pictures bound: {0}.", bound)
                                : tr("Pictures bound: {0}. Locked as the backdrop: {1}.", bound,
                                     names_of(editor.scene(), pictures)));
    editor.toolbox.put_down();
}

/// The next click picks a part of the mechanism for this joint or bone to follow.
void ask_for_source(Editor& editor, Id target) {
    const Scene& mechanism = editor.host().leader();
    const Filter fits = [own = editor.scene().object(target)](const Object& source) { return can_follow(own, source); };
    if (std::ranges::none_of(mechanism.objects(), fits)) {
        editor.say(tr("There is nothing to follow yet. Build it in Mechanism mode first."), true);
        return;
    }
    editor.set_playing(false);
    editor.reset();
    const auto tie = [&editor, &mechanism, target](Id source) {
        if (editor.edit(tr("Follow mechanism"),
                        [&](Scene& scene) { follow(scene, target, mechanism, pose_of(mechanism), source); }))
            editor.set_playing(true);
    };
    editor.toolbox.ask(
        {tr("Click what it should follow: a joint for a joint, or a link, plate or gear for a bone. Esc cancels."),
         fits, tie, true});
    const Box wanted = editor.scene().settings.machine_frame().around(bounds_of(mechanism));
    if (!editor.camera.view().contains(wanted.low) || !editor.camera.view().contains(wanted.high))
        editor.fit();
}

/// That of the selected joint, or the selected one, if it makes a joint follow.
Ref<Follower> joint_follower(const Editor& editor) {
    const Scene& scene = editor.scene();
    const Object* object = editor.selection.sole();
    const Ref<Follower> follower = object == nullptr        ? Id()
                                   : object->is<Follower>() ? object->id
                                                            : Id(attached_to<Follower>(scene, object->id));
    return follower && scene.get<Joint>(scene[follower].target) != nullptr &&
                   editor.host().leader().get<Joint>(scene[follower].source_id()) != nullptr
               ? follower
               : Ref<Follower>();
}

void bring_mechanism_here(Editor& editor) {
    const Ref<Follower> follower = joint_follower(editor);
    const JointRef source = editor.scene()[follower].source_id();
    Box path;
    path.add(editor.host().leader().position(source));
    visit_cycle(editor.host().leader(), [&](const Scene& posed) { path.add(posed.position(source)); });
    editor.edit(tr("Bring the mechanism here"),
                {[&](Scene& scene) { bring_mechanism(scene, follower, path); }, Basis::own_pose});
}

void add_follower_actions(const Registrar& actions) {
    const auto has_follower = [](Editor& editor) { return static_cast<bool>(joint_follower(editor)); };
    actions.add(
        Action::snap_follower,
        [](Editor& editor) {
            editor.edit(tr("Snap onto the mechanism"),
                        {[follower = joint_follower(editor)](Scene& scene) { snap_onto_source(scene, follower); },
                         Basis::own_pose});
        },
        has_follower);
    actions.add(Action::bring_mechanism, bring_mechanism_here, has_follower);
    actions.add(
        Action::place_mechanism, [](Editor& editor) { editor.toolbox.take(machine_placing_tool()); },
        [](Editor& editor) { return editor.playback.setup().mechanism != nullptr; });
}

} // namespace

void add_figure_actions(const Registrar& actions) {
    add_follower_actions(actions);
    actions.add(Action::bind_nearest, bind_nearest, [](Editor& editor) {
        return std::ranges::any_of(editor.scene().objects(), is_bone) && !pictures_to_bind(editor).empty();
    });
    actions.add(
        Action::follow,
        [](Editor& editor) {
            const auto* follower = editor.selection.sole()->as<Follower>();
            ask_for_source(editor, follower != nullptr ? Id(follower->target) : editor.selection.ids()[0]);
        },
        sole([](const Scene&, const Object& object) { return object.has(Trait::posable) || object.is<Follower>(); }));
    actions.flag(Action::pin, "pinned");
    actions.add(
        Action::set_root,
        [](Editor& editor) {
            editor.edit(tr("Set root"), [&](Scene& scene) { set_root(scene, editor.selection.ids()[0]); });
        },
        sole([](const Scene& scene, const Object& object) {
            return object.is<Joint>() && root_of(scene) != object.id;
        }));
    actions.add(
        Action::mirror_limb,
        [](Editor& editor) {
            make_from_selected(
                editor, tr("Mirror limb"),
                [](Scene& scene, Id bone) { return std::vector{mirror_limb(scene, bone)[0]}; }, Basis::own_pose);
        },
        sole([](const Scene&, const Object& object) { return is_bone(object); }));
    actions.add(
        Action::reset_pose, [](Editor& editor) { editor.edit(tr("Reset pose"), reset_pose); },
        [](Editor& editor) { return std::ranges::any_of(editor.scene().objects(), is_bone); });
    actions.add(Action::reset_motion, [](Editor& editor) {
        editor.edit(tr("Reset motion"), [](Scene& scene) { scene.settings.motion = {}; });
    });
}

} // namespace mw
