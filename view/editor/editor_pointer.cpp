// Passes pointer events to an editor's tool, and acts on what the tool answers.
#include "view/editor/editor.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/edit/followers.h"
#include "model/scene/queries.h"
#include "view/tools/picking.h"

#include <utility>

namespace mw {

ToolContext Editor::context() {
    if (!tool_scene_) {
        tool_scene_ = posed();
        if (mode_ == Mode::l2d)
            seen_ = unframed(player_.shown());
    }
    return {*tool_scene_,
            selection_,
            display(),
            camera.pixel / figure_frame().scale,
            options.snap ? grid_spacing(camera.pixel, compiled_.settings.length_unit) : 0,
            player_.playing ? &player_.simulation().machine() : nullptr,
            seen_ ? &*seen_ : nullptr,
            mode_ == Mode::mechanism};
}

void Editor::handle(const std::function<Outcome(const ToolContext&)>& event, bool is_final) {
    const std::string old_hint = hint();
    const std::vector<Id> old_selection = selection_;
    refusal_.clear();
    try {
        apply(event(context()));
    } catch (const Error& error) {
        refusal_ = error.what();
        if (is_final)
            say(refusal_, true);
    }
    changed(is_final || preview_ || hint() != old_hint || selection_ != old_selection ? Change::everything
                                                                                      : Change::picture);
}

void Editor::apply(Outcome outcome) {
    using Kind = Outcome::Kind;
    if (outcome.wants_picture && host_.run)
        host_.run(Action::add_image);
    if (outcome.kind == Kind::nothing)
        return;
    preview_.reset();
    // Hovering leaves a running mechanism running; a gesture that edits it pauses it.
    if (outcome.kind == Kind::revert || (outcome.kind == Kind::preview && player_.playing && !tool_->busy()))
        return;
    player_.playing = false;
    if (outcome.kind == Kind::preview) {
        if (!outcome.keeps_shape && tool_->busy())
            curves_.reset();
        preview_ = std::move(outcome.scene);
        preview_keeps_shape_ = outcome.keeps_shape;
        if (mode_ == Mode::l2d) {
            SplitEdit parts{*std::exchange(preview_, std::nullopt)};
            if (clip_)
                parts = split(*tool_scene_, std::move(parts.scene), outcome.keeps_shape);
            Simulation look({parts.scene, mechanism_, clip_}, player_.simulation(), true);
            look.hold(std::move(parts.turned));
            preview_ = look.shown();
        }
        if (outcome.keeps_shape)
            player_.traces().record(*preview_);
        return;
    }
    if (clip_) {
        SplitEdit parts = split(*tool_scene_, std::move(outcome.scene), outcome.keeps_shape);
        outcome.scene = std::move(parts.scene);
        unkeyed_ = std::move(parts.turned);
    } else if (same_geometry(outcome.scene, *tool_scene_)) {
        take_pose(outcome.scene, compiled_);
    }
    const Traces traces = player_.traces();
    const auto meshes = [](const Scene& scene) {
        return std::ranges::count_if(scene.objects(), &Object::is<GearMesh>);
    };
    if (meshes(outcome.scene) < meshes(compiled_))
        say(tr("The gear has left its mesh. Drag it close to mesh it again."));
    commit(std::move(outcome.scene), outcome.name);
    if (outcome.keeps_shape)
        player_.traces() = traces;
    if (!outcome.made.empty())
        select(std::move(outcome.made));
}

std::string Editor::hint() const {
    if (!refusal_.empty())
        return refusal_;
    if (asked_then_)
        return asks_for_source_ ? tr("Click what it should follow: a joint for a joint, or a link, plate or gear for a "
                                     "bone. Esc cancels.")
                                : tr("Click a part on the canvas. Esc cancels.");
    if (has_unkeyed() && !tool_->busy())
        return tr("Press Set key (K) to keep this pose. Moving in time drops it.");
    return tool_->hint();
}

void Editor::ask_for_object(Filter filter, std::function<void(Id)> then) {
    cancel_gesture();
    asked_filter_ = std::move(filter);
    asked_then_ = std::move(then);
    asks_for_source_ = false;
}

void Editor::ask_for_source(Id target) {
    const Filter fits = [own = compiled_.object(target)](const Object& source) { return can_follow(own, source); };
    if (mechanism() == nullptr || std::ranges::none_of(mechanism()->objects(), fits)) {
        say(tr("There is nothing to follow yet. Build it in Mechanism mode first."), true);
        return;
    }
    set_playing(false);
    reset();
    ask_for_object(fits, [this, target](Id source) {
        if (edit(tr("Follow mechanism"),
                 [&](Scene& scene) { follow(scene, target, *mechanism(), pose_of(*mechanism()), source); }))
            set_playing(true);
    });
    asks_for_source_ = true;
    const Box wanted = bounds_of(*mechanism());
    if (!camera.view().contains(wanted.low) || !camera.view().contains(wanted.high))
        fit();
    changed();
}

Id Editor::source_at(Vec2 screen) {
    return pick({*mechanism(), selection_, Display::all, camera.pixel}, camera.to_world(screen), asked_filter_);
}

void Editor::press(Pointer pointer) {
    if (asked_then_) {
        if (const Id picked = asks_for_source_ ? source_at(pointer.at) : object_at(pointer.at, asked_filter_))
            std::exchange(asked_then_, nullptr)(picked);
        return;
    }
    pointer.at = to_scene(pointer.at);
    if (tool().role == ToolInfo::Role::makes)
        player_.playing = false;
    is_undisturbed_ = is_undisturbed_ && !player_.playing;
    timeline.selected.clear();
    handle([&](const ToolContext& context) { return tool_->press(context, pointer); }, true);
}

void Editor::move(Pointer pointer) {
    if (asked_then_) {
        tool_->lit = {asks_for_source_ ? source_at(pointer.at) : object_at(pointer.at, asked_filter_)};
        changed(Change::picture);
        return;
    }
    pointer.at = to_scene(pointer.at);
    handle([&](const ToolContext& context) { return tool_->move(context, pointer); }, false);
}

void Editor::release(Pointer pointer) {
    pointer.at = to_scene(pointer.at);
    handle([&](const ToolContext& context) { return tool_->release(context, pointer); }, true);
}

void Editor::leave() {
    if (!tool_->busy() && !edit_base_ && !asked_then_)
        cancel_gesture();
}

Id Editor::object_at(Vec2 screen, const Filter& filter) {
    return pick(context(), to_scene(screen), filter);
}

bool Editor::finish_gesture() {
    if (!tool_->busy())
        return false;
    handle([&](const ToolContext& context) { return tool_->finish(context); }, true);
    cancel_gesture();
    return true;
}

bool Editor::cancel_gesture() {
    const bool was_busy = std::exchange(asked_then_, nullptr) || tool_->busy() || edit_base_;
    tool_ = tool().make();
    preview_.reset();
    refusal_.clear();
    if (std::exchange(edit_base_, std::nullopt) && clip_) {
        unkeyed_ = unkeyed_before_;
        player_.simulation().hold(unkeyed_);
        tool_scene_.reset();
    }
    player_.simulation().machine().let_go();
    scene_changed();
    if (was_busy)
        curves_.reset();
    changed();
    return was_busy;
}

void Editor::escape() {
    if (cancel_gesture())
        return;
    selection_.clear();
    set_tool(tools()[0]);
}

void Editor::set_tool(const ToolInfo& tool) {
    tool_info_ = &tool;
    cancel_gesture();
    if (tool.role != ToolInfo::Role::moves)
        player_.playing = false;
}

} // namespace mw
