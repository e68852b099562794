#include "view/editor/toolbox.h"

#include "model/scene/transform.h"

namespace mw {
namespace {

std::ptrdiff_t count_meshes(const Scene& scene) {
    return std::ranges::count_if(scene.objects(), &Object::is<GearMesh>);
}

} // namespace

Toolbox::Toolbox(std::span<const ToolInfo> tools, const Surroundings& surroundings)
    : around_(surroundings), tools_(tools), info_(tools.data()), tool_(info_->make()) {}

void Toolbox::take(const ToolInfo& tool) {
    info_ = &tool;
    cancel();
    if (tool.role != ToolInfo::Role::moves)
        around_.playback.set_playing(false);
}

void Toolbox::ask(Question question) {
    cancel();
    question_ = std::move(question);
}

std::string Toolbox::hint() const {
    if (!refusal_.empty())
        return refusal_;
    if (question_)
        return question_->hint;
    if (around_.keying.has_unkeyed() && !tool_->busy())
        return tr("Press Set key (K) to keep this pose. Moving in time drops it.");
    return tool_->hint();
}

Pointer Toolbox::in_scene(Pointer pointer) const {
    pointer.at = figure_frame().to_local(around_.camera.to_world(pointer.at));
    return pointer;
}

Scene Toolbox::unframed(Scene shown) const {
    transform(shown, figure_frame().inverse());
    return shown;
}

void Toolbox::draw(DrawList& list, const Scene& shown) const {
    DrawList overlay{list.pixel / figure_frame().scale};
    if (figure_frame() == Frame{})
        tool_->draw(overlay, shown, around_.selection.ids());
    else
        tool_->draw(overlay, unframed(shown), around_.selection.ids());
    list.append(std::move(overlay), figure_frame());
}

void Toolbox::with_context(const std::function<void(const ToolContext&)>& use) {
    Playback& playback = around_.playback;
    const bool is_figure = static_cast<bool>(around_.host.leader);
    const Scene* seen = is_figure ? &playback.player().shown() : nullptr;
    std::optional<Scene> upright;
    if (seen != nullptr && figure_frame() != Frame{})
        seen = &upright.emplace(unframed(*seen));
    std::vector<Id> selection = around_.selection.ids();
    const double pixel = around_.camera.pixel;
    use({.scene = playback.posed(),
         .selection = selection,
         .display = around_.options.display_in(playback.player()),
         .pixel = pixel / figure_frame().scale,
         .grid = around_.options.snap ? grid_spacing(pixel, playback.scene().settings.length_unit) : 0,
         .running = playback.running_machine(),
         .seen = seen,
         .merges_joints = !is_figure});
    if (selection != around_.selection.ids())
        around_.selection.set(std::move(selection));
}

Id Toolbox::object_at(Vec2 screen, const Filter& filter) {
    Id found;
    with_context([&](const ToolContext& context) { found = pick(context, in_scene({screen}).at, filter); });
    return found;
}

Id Toolbox::answer_at(Vec2 screen) {
    if (!question_->of_leader)
        return object_at(screen, question_->filter);
    std::vector<Id> none;
    return pick({.scene = around_.host.leader(), .selection = none, .pixel = around_.camera.pixel},
                around_.camera.to_world(screen), question_->filter);
}

void Toolbox::handle(const Event& event, bool is_final) {
    const std::string old_hint = hint();
    refusal_.clear();
    try {
        Outcome outcome;
        with_context([&](const ToolContext& context) { outcome = event(context); });
        apply(std::move(outcome));
    } catch (const Error& error) {
        refusal_ = error.what();
        if (is_final)
            around_.host.say({refusal_, true});
    }
    around_.host.changed(is_final || preview_ || hint() != old_hint ? Change::everything : Change::picture);
}

void Toolbox::apply(Outcome outcome) {
    using Kind = Outcome::Kind;
    if (outcome.wants_picture)
        around_.host.ask_for_picture();
    if (outcome.kind == Kind::nothing)
        return;
    preview_.reset();
    // Hovering leaves a running mechanism running; a gesture that edits it pauses it.
    if (outcome.kind == Kind::revert || (outcome.kind == Kind::preview && around_.playback.playing() && !tool_->busy()))
        return;
    around_.playback.set_playing(false);
    if (outcome.kind == Kind::preview) {
        show_preview(std::move(outcome));
        return;
    }
    if (count_meshes(outcome.scene) < count_meshes(around_.playback.scene()))
        around_.host.say({tr("The gear has left its mesh. Drag it close to mesh it again.")});
    around_.edits.commit_posed(std::move(outcome.scene), outcome.name, outcome.keeps_shape);
    if (!outcome.made.empty())
        around_.selection.set(std::move(outcome.made));
}

void Toolbox::show_preview(Outcome outcome) {
    Playback& playback = around_.playback;
    preview_only_moves_ = outcome.keeps_shape;
    if (around_.host.leader) { // a figure is seen with its sway, pins and springs on top
        SplitEdit parts{std::move(outcome.scene)};
        if (playback.clip())
            parts = around_.keying.split(playback.posed(), std::move(parts.scene), outcome.keeps_shape,
                                         around_.keying.unkeyed());
        Simulation look({parts.scene, playback.setup().mechanism, playback.clip()}, playback.player().simulation(),
                        true);
        look.hold(std::move(parts.turned));
        preview_ = look.shown();
    } else {
        preview_ = std::move(outcome.scene);
    }
    if (outcome.keeps_shape)
        playback.traces().record(*preview_);
}

void Toolbox::press(Pointer pointer) {
    if (question_) {
        if (const Id picked = answer_at(pointer.at))
            std::exchange(question_, std::nullopt)->then(picked);
        return;
    }
    if (current().role == ToolInfo::Role::makes)
        around_.playback.set_playing(false);
    around_.playback.touch();
    around_.selection.keys.clear();
    handle([&](const ToolContext& context) { return tool_->press(context, in_scene(pointer)); }, true);
}

void Toolbox::move(Pointer pointer) {
    if (question_) {
        tool_->lit = {answer_at(pointer.at)};
        around_.host.changed(Change::picture);
        return;
    }
    handle([&](const ToolContext& context) { return tool_->move(context, in_scene(pointer)); }, false);
}

void Toolbox::release(Pointer pointer) {
    handle([&](const ToolContext& context) { return tool_->release(context, in_scene(pointer)); }, true);
}

void Toolbox::leave() {
    if (!tool_->busy() && !around_.edits.in_progress() && !question_)
        cancel();
}

bool Toolbox::finish() {
    if (!tool_->busy())
        return false;
    handle([&](const ToolContext& context) { return tool_->finish(context); }, true);
    cancel();
    return true;
}

bool Toolbox::cancel() {
    const bool was_busy = std::exchange(question_, std::nullopt) || tool_->busy();
    tool_ = info_->make();
    preview_.reset();
    refusal_.clear();
    around_.playback.let_go();
    const bool was_editing = around_.edits.cancel();
    around_.host.changed(Change::everything);
    return was_busy || was_editing;
}

} // namespace mw
