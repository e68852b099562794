#include "view/editor/toolbox.h"

#include "model/scene/transform.h"
#include "view/draw/palette.h"

#include <utility>

namespace mw {
namespace {

std::ptrdiff_t count_meshes(const Scene& scene) {
    return std::ranges::count_if(scene.objects(), &Object::is<GearMesh>);
}

ToolContext made_exact(ToolContext context) {
    context.grid = 0;
    context.exact = true;
    return context;
}

} // namespace

Toolbox::Toolbox(std::span<const ToolInfo> tools, const Siblings& siblings)
    : siblings_(siblings), tools_(tools), info_(tools.data()), make_(info_->make), tool_(make_()) {}

void Toolbox::take(const ToolInfo& tool, std::function<std::unique_ptr<Tool>()> make) {
    info_ = &tool;
    make_ = std::move(make);
    cancel();
    if (tool.role != ToolInfo::Role::moves)
        siblings_.playback.set_playing(false);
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
    if (siblings_.keying.has_unkeyed() && !tool_->busy())
        return tr("Press Set key (K) to keep this pose. Moving in time drops it.");
    tool_->animates = static_cast<bool>(siblings_.playback.clip());
    return tool_->hint();
}

Pointer Toolbox::in_scene(Pointer pointer) const {
    pointer.at = figure_frame().to_local(siblings_.camera.to_world(pointer.at));
    return pointer;
}

Scene Toolbox::unframed(Scene shown) const {
    transform(shown, figure_frame().inverse());
    for (Object& object : shown.objects())
        if (auto* frame = object.as<Viewfinder>())
            frame->world = figure_frame().inverse();
    return shown;
}

void Toolbox::draw(DrawList& list, const Scene& shown) const {
    tool_->animates = static_cast<bool>(siblings_.playback.clip());
    DrawList overlay{list.pixel / figure_frame().scale};
    if (figure_frame() == Frame{})
        tool_->draw(overlay, shown, siblings_.selection.ids());
    else
        tool_->draw(overlay, unframed(shown), siblings_.selection.ids());
    list.append(std::move(overlay), figure_frame());
    if (const Waypoint* picked = siblings_.selection.waypoint(shown))
        list.disc(picked->position, 6 * list.pixel, {palette::accent, palette::white, 2 * list.pixel});
}

void Toolbox::with_context(const std::function<void(const ToolContext&)>& use) {
    Playback& playback = siblings_.playback;
    const bool is_figure = static_cast<bool>(siblings_.host.leader);
    const Scene* seen = is_figure ? &playback.player().shown() : nullptr;
    std::optional<Scene> upright;
    if (seen != nullptr && figure_frame() != Frame{})
        seen = &upright.emplace(unframed(*seen));
    std::vector<Id> selection = siblings_.selection.ids();
    std::optional<size_t> point = siblings_.selection.point;
    const double pixel = siblings_.camera.pixel;
    const Inputs inputs = inputs_of(playback.player().moment());
    use({.scene = playback.posed(),
         .selection = selection,
         .display = siblings_.options.display_in(playback.player()),
         .pixel = pixel / figure_frame().scale,
         .grid = siblings_.options.snap ? grid_spacing(pixel, playback.scene().settings.length_unit) : 0,
         .running = playback.running_machine(),
         .seen = seen,
         .merges_joints = !is_figure,
         .time = playback.player().time(),
         .inputs = &inputs,
         .travels = &playback.travels(),
         .point = &point,
         .animates = static_cast<bool>(playback.clip()),
         .clip = playback.clip(),
         .clip_time = siblings_.keying.time()});
    const bool has_picked = point != siblings_.selection.point;
    if (selection != siblings_.selection.ids())
        siblings_.selection.set(std::move(selection));
    if (has_picked)
        siblings_.selection.point = point;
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
    const Frame place = siblings_.playback.scene().settings.machine_frame();
    return pick({.scene = siblings_.host.leader(), .selection = none, .pixel = siblings_.camera.pixel / place.scale},
                place.to_local(siblings_.camera.to_world(screen)), question_->filter);
}

void Toolbox::handle(const Event& event, bool is_final) {
    const std::string old_hint = hint();
    refusal_.clear();
    try {
        Outcome outcome;
        with_context([&](const ToolContext& context) { outcome = event(context); });
        const bool ends_tool = outcome.ends_tool;
        apply(std::move(outcome));
        if (ends_tool)
            put_down();
    } catch (const Error& error) {
        refusal_ = error.what();
        if (is_final)
            siblings_.host.say({refusal_, true});
    }
    siblings_.host.changed(is_final || preview_ || hint() != old_hint ? Change::everything : Change::picture);
}

void Toolbox::apply(Outcome outcome) {
    using Kind = Outcome::Kind;
    if (outcome.wants_picture)
        siblings_.host.ask_for_picture();
    if (outcome.note_to_write)
        note_to_write = std::move(outcome.note_to_write);
    if (outcome.kind == Kind::nothing)
        return;
    preview_.reset();
    // Hovering leaves a running mechanism running; a gesture that edits it pauses it.
    if (outcome.kind == Kind::revert ||
        (outcome.kind == Kind::preview && siblings_.playback.playing() && !tool_->busy()))
        return;
    siblings_.playback.set_playing(false);
    if (outcome.kind == Kind::preview) {
        show_preview(std::move(outcome));
        return;
    }
    if (count_meshes(outcome.scene) < count_meshes(siblings_.playback.scene()))
        siblings_.host.say({tr("The gear has left its mesh. Drag it close to mesh it again.")});
    siblings_.edits.commit_posed(std::move(outcome.scene), outcome.name, outcome.keeps_shape, outcome.travels);
    if (!outcome.made.empty())
        siblings_.selection.set(std::move(outcome.made));
}

void Toolbox::show_preview(Outcome outcome) {
    Playback& playback = siblings_.playback;
    preview_only_moves_ = outcome.keeps_shape;
    if (siblings_.host.leader) { // a figure is seen with its sway, pins and springs on top
        SplitEdit parts{std::move(outcome.scene)};
        if (playback.clip())
            parts = siblings_.keying.split(playback.posed(), std::move(parts.scene), outcome.keeps_shape,
                                           siblings_.keying.unkeyed());
        Simulation look({parts.scene, playback.setup().mechanism, playback.clip()}, playback.player().simulation(),
                        true);
        if (const double beyond = playback.player().time() - look.time(); beyond > 0)
            look.creep(beyond);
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
        siblings_.playback.set_playing(false);
    siblings_.playback.touch();
    siblings_.selection.keys.clear();
    handle([&](const ToolContext& context) { return tool_->press(context, in_scene(pointer)); }, true);
}

void Toolbox::move(Pointer pointer) {
    siblings_.playback.point_at(siblings_.camera.to_world(pointer.at));
    if (question_) {
        tool_->lit = {answer_at(pointer.at)};
        siblings_.host.changed(Change::picture);
        return;
    }
    handle([&](const ToolContext& context) { return tool_->move(context, in_scene(pointer)); }, false);
}

void Toolbox::release(Pointer pointer) {
    handle([&](const ToolContext& context) { return tool_->release(context, in_scene(pointer)); }, true);
    if (note_to_write) // not before, or a dialog would open while the canvas holds the mouse
        siblings_.host.ask_for_text();
}

std::optional<TypingBase> Toolbox::typing_base() {
    std::optional<TypingBase> base;
    if (!question_)
        with_context([&](const ToolContext& context) { base = tool_->typing_base(context); });
    return base;
}

void Toolbox::move_exactly(Vec2 at) {
    handle([&](const ToolContext& context) { return tool_->move(made_exact(context), {at}); }, false);
}

void Toolbox::click_exactly(Vec2 at, const std::function<void(Outcome&)>& amend) {
    const auto send = [&](Outcome (Tool::*event)(const ToolContext&, Pointer)) {
        handle(
            [&](const ToolContext& context) {
                Outcome outcome = std::invoke(event, *tool_, made_exact(context), Pointer{at});
                if (outcome.kind == Outcome::Kind::commit)
                    amend(outcome);
                return outcome;
            },
            true);
    };
    siblings_.playback.set_playing(false);
    send(&Tool::press);
    if (refusal_.empty())
        send(&Tool::release);
}

void Toolbox::leave() {
    siblings_.playback.point_at(std::nullopt);
    if (!tool_->busy() && !siblings_.edits.in_progress() && !question_)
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
    tool_ = make_();
    preview_.reset();
    refusal_.clear();
    siblings_.playback.let_go();
    const bool was_editing = siblings_.edits.cancel();
    siblings_.host.changed(Change::everything);
    return was_busy || was_editing;
}

} // namespace mw
