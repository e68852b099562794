#include "view/editor/transforming.h"

#include "model/edit/bindings.h"
#include "model/edit/locks.h"
#include "model/edit/moving.h"
#include "model/edit/shaft_copies.h"
#include "model/edit/validate.h"
#include "view/draw/palette.h"

namespace mw {
namespace {

using TransformChoices = Transforming::Choices;

constexpr ToolInfo reference_tool{"reference", "", "", "", "", nullptr, ToolInfo::Role::reshapes};

/// Picks the centre, the line or the shaft on the canvas.
class ReferenceTool final : public Tool {
public:
    explicit ReferenceTool(Transforming& transforming) : transforming_(transforming) {}

    Outcome move(const ToolContext& context, Pointer pointer) override {
        lit = {under(context, pointer.at)};
        return {};
    }

    Outcome press(const ToolContext& context, Pointer pointer) override {
        const Id picked = under(context, pointer.at);
        transforming_.choose([&](TransformChoices& choices) {
            if (choices.action == Action::copy_with_phase) {
                choices.shaft = picked ? picked : choices.shaft;
            } else if (picked && context.scene.get<Joint>(picked) == nullptr) {
                choices.line = Transforming::Line::along_rail;
                choices.rail = picked;
            } else {
                choices.joint = picked;
                choices.point = picked ? context.scene.position(picked) : snapped_to_grid(context, pointer.at);
                if (choices.line == Transforming::Line::along_rail)
                    choices.line = Transforming::Line::vertical;
            }
        });
        return {};
    }

    Outcome release(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }
    bool busy() const override { return false; }

    std::string hint() const override {
        const Action action = transforming_.choices().action;
        return action == Action::move_by ? tr("Type the distance on the right. Enter applies it, and Esc cancels.")
               : action == Action::rotate
                   ? tr("Click the joint or point to turn about. Enter applies, and Esc cancels.")
               : action == Action::mirror
                   ? tr("Click a joint, link or guide to mirror about. Enter applies, and Esc cancels.")
                   : tr("Click the crank that the copies share. Enter applies, and Esc cancels.");
    }

private:
    Id under(const ToolContext& context, Vec2 at) const {
        return pick(context, at, [&, action = transforming_.choices().action](const Object& object) {
            if (action == Action::copy_with_phase)
                return static_cast<bool>(axle_of(context.scene, object));
            return action != Action::move_by &&
                   (object.is<Joint>() || (action == Action::mirror && object.has(Trait::rail)));
        });
    }

    Transforming& transforming_;
};

/// A pivot of these objects, best the shaft's; or else any joint of theirs.
JointRef likeliest_centre(const Scene& scene, std::span<const Id> ids, JointRef axle) {
    std::vector<JointRef> joints;
    for (const Id id : ids)
        std::ranges::copy(joints_of(scene.object(id)), std::back_inserter(joints));
    if (joints.size() <= 1 || std::ranges::count(joints, axle) > 0)
        return axle || joints.empty() ? axle : joints[0];
    const auto pivot = std::ranges::find_if(joints, [&](JointRef joint) { return scene[joint].fixed; });
    return pivot != joints.end() ? *pivot : joints[0];
}

/// Copies with a phase lie on top of each other, so each has one colour of its own, with its plates paler.
void colour_phase(Scene& scene, std::span<const Id> copy, size_t index) {
    constexpr std::array colours{rgb(0xf0a832), rgb(0x9d7bf5), rgb(0xec7fb0), rgb(0x8a99ad), rgb(0x2bb8c4)};
    const Colour colour = colours.at(index % colours.size());
    for (const Id id : copy)
        if (Object& object = scene.object(id); object.has(Trait::turnable) && !object.colour)
            object.colour = object.is<Plate>() ? mixed(colour, palette::white, 0.45) : colour;
}

} // namespace

std::string Transforming::title() const {
    const Action action = choices_.action;
    return action == Action::move_by  ? tr("Move")
           : action == Action::rotate ? tr("Rotate")
           : action == Action::mirror ? tr("Mirror")
                                      : tr("Copy with a Phase");
}

void Transforming::open(Action action) {
    editor_.toolbox.take(reference_tool, [this] { return std::make_unique<ReferenceTool>(*this); });
    const Scene& scene = editor_.playback.posed();
    const std::vector<Id>& selection = editor_.selection.ids();
    // One part of a linkage, or its driver, is seldom all that is to be mirrored or phased.
    const Object* sole = editor_.selection.sole();
    const bool is_for_linkages = action == Action::copy_with_phase || action == Action::mirror;
    choices_ = {.action = action,
                .takes_all = selection.empty() || (sole != nullptr && sole->is<Driver>()) ||
                             (sole != nullptr && is_for_linkages && sole->has(Trait::placed)),
                .shaft = likeliest_shaft(scene, selection)};
    const JointRef axle = choices_.shaft ? axle_of(scene, scene.object(choices_.shaft)) : JointRef();
    choices_.joint = likeliest_centre(scene, choices_.takes_all ? whole_mechanism(scene) : selection, axle);
    choices_.point = choices_.joint ? scene.position(choices_.joint) : bounds_of(scene).centre();
    if (sole != nullptr && !sole->has(Trait::placed) && !choices_.takes_all && !bounds_of(scene, *sole).empty()) {
        choices_.joint = {};
        choices_.point = bounds_of(scene, *sole).centre();
    }
    if (action == Action::copy_with_phase)
        choices_.angle = pi;
    choose([](Choices&) {});
}

bool Transforming::is_open() const {
    return &editor_.toolbox.current() == &reference_tool;
}

Transforming::Choices Transforming::choices() const {
    Choices choices = choices_;
    for (Id* id : std::initializer_list<Id*>{&choices.joint, &choices.rail, &choices.shaft})
        if (editor_.scene().find(*id) == nullptr)
            *id = {};
    choices.takes_all = choices.takes_all || editor_.selection.empty();
    return choices;
}

void Transforming::choose(const std::function<void(Choices&)>& change) {
    change(choices_);
    Box box = bounds_of(result().scene);
    const Box view = editor_.camera.view();
    const Box present = bounds_of(editor_.playback.posed());
    const auto is_in_view = [&](const Box& it) { return view.contains(it.low) && view.contains(it.high); };
    if (!box.empty() && is_in_view(present) && !is_in_view(box)) { // a view of a detail is the user's own
        box.add(present);
        editor_.camera.fit(box, 0.08);
    }
    editor_.changed();
}

Isometry Transforming::isometry(const Scene& scene) const {
    const Choices now = choices();
    const Vec2 centre = now.joint ? scene.position(now.joint) : now.point;
    if (now.action == Action::mirror && now.line == Line::along_rail && now.rail)
        return Isometry::mirror(frame_of(scene, now.rail).origin, frame_of(scene, now.rail).angle);
    if (now.action == Action::mirror)
        return Isometry::mirror(centre, now.line == Line::horizontal ? 0 : pi / 2);
    return now.action == Action::rotate    ? Isometry{centre, now.angle}
           : now.action == Action::move_by ? Isometry{.shift = now.shift}
                                           : Isometry{};
}

bool Transforming::can_share_shaft() const {
    const Scene& scene = editor_.playback.posed();
    const Choices now = choices();
    const JointRef axle = now.shaft ? axle_of(scene, scene.object(now.shaft)) : JointRef();
    if (!axle || now.action == Action::move_by ||
        distance(isometry(scene).point(scene.position(axle)), scene.position(axle)) > 1e-6 * scene.settings.part_size)
        return false;
    const std::vector<Id> worked = parts_worked_by(scene, now.shaft);
    return std::ranges::any_of(worked, [&](Id part) {
        return part != now.shaft && !scene.object(part).is<Joint>() &&
               (now.takes_all || editor_.selection.contains(part));
    });
}

Transforming::Result Transforming::made_of(Scene scene) const {
    const Choices now = choices();
    const bool is_phased = now.action == Action::copy_with_phase;
    if (is_phased && !now.shaft)
        throw Error(tr("There is no shaft to share. That takes a link, plate or gear that turns about a pivot."));
    if (now.action == Action::mirror && now.line == Line::along_rail && !now.rail)
        throw Error(tr("Click the link or guide to mirror about."));
    const bool is_on_shaft = is_phased || (now.keeps_original && now.shares_shaft && can_share_shaft());
    const std::vector<Id> ids = !now.takes_all ? editor_.selection.ids()
                                : is_on_shaft  ? parts_worked_by(scene, now.shaft)
                                               : whole_mechanism(scene);
    const Isometry how = isometry(scene);
    Result result;
    if (!makes_copies())
        result.reshaped = move_objects(scene, ids, how);
    for (int i = 1; makes_copies() && i <= (how.mirrors ? 1 : now.copies); ++i) {
        const Isometry step = how.times(i);
        const double turn = is_phased ? i * now.angle : step.turn;
        if (!how.mirrors && step.shift == Vec2{} && std::abs(std::remainder(turn, 2 * pi)) < 1e-9)
            throw Error(tr("Copy {0} would lie exactly on the original.", i));
        const std::vector<Id> added = is_on_shaft ? copy_on_shaft(scene, ids, now.shaft, step, is_phased ? turn : 0)
                                                  : copy_objects(scene, ids, step);
        if (is_phased)
            colour_phase(scene, added, static_cast<size_t>(i - 1));
        std::ranges::copy(added, std::back_inserter(result.added));
    }
    result.scene = std::move(scene);
    return result;
}

const Transforming::Result& Transforming::result() const {
    const Scene& scene = editor_.playback.posed();
    if (cached_ && cached_->choices == choices_ && cached_->selection == editor_.selection.ids() &&
        cached_->scene == scene)
        return cached_->result;
    Result result;
    try {
        result = made_of(scene);
        follow_bindings(scene, result.scene);
        validate(result.scene);
        check_locks(scene, result.scene);
    } catch (const Error& error) {
        result = {.scene = scene, .refusal = error.what()};
    }
    return cached_.emplace(Cached{scene, editor_.selection.ids(), choices_, std::move(result)}).result;
}

void Transforming::apply() {
    editor_.set_playing(false);
    std::vector<Id> added;
    const auto change = [&](Scene& scene) {
        Result made = made_of(scene);
        scene = std::move(made.scene);
        added = std::move(made.added);
    };
    if (!editor_.edit(title(), change))
        return;
    // What was done to the whole mechanism is likely to be followed by more of that.
    if (makes_copies())
        editor_.selection.set(choices().takes_all && can_share_shaft() && choices_.shares_shaft ? std::vector<Id>()
                                                                                                : added);
    close();
    cached_.reset();
}

void Transforming::draw(DrawList& list, Appearance appearance) const {
    const Result& made = result();
    // What is known of the running scene need not hold for the result: a mirror reverses its drivers.
    appearance.traces = nullptr;
    appearance.inputs = {};
    DrawList original{list.pixel};
    draw_scene(original, editor_.playback.posed(), {.display = appearance.display, .lit = appearance.lit});
    original.fade(0.25);
    list.append(std::move(original), {});
    if (makes_copies() || choices().takes_all)
        appearance.selected.clear();
    appearance.faulty.insert(made.reshaped.begin(), made.reshaped.end());
    draw_scene(list, made.scene, appearance);
    draw_reference(list);
}

void Transforming::draw_reference(DrawList& list) const {
    const Scene& scene = editor_.playback.posed();
    const Choices now = choices();
    const Isometry how = isometry(scene);
    const JointRef axle = now.shaft ? axle_of(scene, scene.object(now.shaft)) : JointRef();
    if (now.action == Action::move_by || (now.action == Action::copy_with_phase && !axle))
        return;
    const Vec2 centre = now.action == Action::copy_with_phase ? scene.position(axle) : how.centre;
    if (how.mirrors) {
        const Vec2 half = polar(norm(editor_.camera.view().size()) / 2, how.turn / 2);
        const Vec2 middle = nearest_on_line(editor_.camera.centre, centre, centre + half);
        list.dashes(middle - half, middle + half, 1.5, palette::accent);
    }
    list.disc(centre, 10 * list.pixel, {palette::accent.faded(0.15), palette::accent, 2 * list.pixel});
}

} // namespace mw
