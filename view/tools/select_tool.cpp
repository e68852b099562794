#include "view/tools/select_tool.h"

#include "model/core/text.h"
#include "model/edit/locks.h"
#include "model/scene/queries.h"
#include "view/draw/palette.h"
#include "view/tools/handling.h"
#include "view/tools/layer_handles.h"
#include "view/tools/picking.h"

#include <utility>

namespace mw {
namespace {

/// The one selected object, if it can be taken hold of.
const Object* sole_object(const Scene& scene, std::span<const Id> selection) {
    const Object* object = selection.size() == 1 ? scene.find(selection[0]) : nullptr;
    return object != nullptr && object->visible && !object->locked ? object : nullptr;
}

/// Its own joints, or for what only ties wheels together, as a mesh does, their centres.
std::vector<JointRef> joints_tied_by(const Scene& scene, const Object& object) {
    std::vector<JointRef> joints = joints_of(object);
    if (!object.has(Trait::placed | Trait::attached | Trait::aim | Trait::remark))
        for_each_reference(object, [&](const PropertyInfo&, Id id) {
            if (const auto wheel = wheel_of(scene.object(id)))
                joints.push_back(wheel->centre);
        });
    return joints;
}

/// No part reaches from the selected joints to others, so they can all be moved with every length kept.
bool stands_alone(const Scene& scene, std::span<const Id> selection) {
    std::unordered_set<Id> inside;
    for (const Id id : selection)
        for (const JointRef joint : joints_of(scene.object(id)))
            inside.insert(joint);
    return std::ranges::all_of(scene.objects(), [&](const Object& object) {
        const std::vector<JointRef> joints = joints_tied_by(scene, object);
        const auto count = std::ranges::count_if(joints, [&](Id joint) { return inside.contains(joint); });
        return count == 0 || count == std::ssize(joints);
    });
}

/// These objects, and the pictures on them.
std::vector<Id> with_pictures(const Scene& scene, std::vector<Id> ids) {
    const std::unordered_set<Id> given(ids.begin(), ids.end());
    for (const Object& object : scene.objects())
        if (is_layer(object) && given.contains(target_of(object)) && !given.contains(object.id))
            ids.push_back(object.id);
    return ids;
}

/// For a picture: the layer around it that is selected, or else its piece. A double click goes to the picture itself.
Id meant_by(const ToolContext& context, Pointer pointer) {
    const Id picked = pick(context, pointer.at);
    if (context.scene.get<Picture>(picked) == nullptr || pointer.doubled)
        return picked;
    const Id piece = piece_of(context.scene, picked);
    for (Id layer = picked; layer; layer = group_of(context.scene.object(layer)))
        if (std::ranges::count(context.selection, layer) > 0)
            return layer;
    return piece;
}

class SelectTool final : public Tool {
public:
    SelectTool(bool reshapes, bool for_figure) : reshapes_(reshapes), for_figure_(for_figure) {}

    Outcome press(const ToolContext& context, Pointer pointer) override {
        std::vector<Id>& selection = context.selection;
        if (context.point != nullptr)
            context.point->reset();
        HandlePress handle = press_handle(context, pointer);
        if (handle.outcome.kind != Outcome::Kind::nothing)
            return std::move(handle.outcome);
        handle_drag_ = std::move(handle.drag);
        pressed_ = handle_drag_ ? selection[0] : meant_by(context, pointer);
        if (pointer.doubled && !for_figure_ && context.scene.get<Joint>(pressed_) != nullptr)
            return fixed_or_freed(context.scene, pressed_);

        from_ = to_ = pointer.at;
        was_selected_ = std::ranges::count(selection, pressed_) > 0;
        if (!pointer.shift && !was_selected_)
            selection.clear();
        if (pressed_ && !was_selected_)
            selection.push_back(pressed_);
        return {};
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        if (!from_) {
            lit = {meant_by(context, pointer)};
            return {};
        }
        to_ = pointer.at;
        if (!moved_ && distance(*from_, to_) < 3 * context.pixel)
            return {};
        if (!std::exchange(moved_, true) && pressed_)
            begin_drag(context);
        if (holds_ && context.running != nullptr)
            context.running->aim(to_);
        if (!drag_) {
            lit = pressed_ ? std::vector<Id>() : pick_within(context, box());
            return {};
        }
        Outcome next = drag_->follow(context, to_);
        if (next.kind == Outcome::Kind::preview)
            check_locks(context.scene, next.scene);
        last_ = std::move(next);
        lit = {drag_->lit};
        return last_;
    }

    Outcome release(const ToolContext& context, Pointer pointer) override {
        if (!from_)
            return {};
        std::vector<Id>& selection = context.selection;
        if (holds_ && context.running != nullptr)
            context.running->let_go();
        if (moved_ && !pressed_) {
            for (const Id id : pick_within(context, box()))
                if (std::ranges::count(selection, id) == 0)
                    selection.push_back(id);
        } else if (!moved_ && was_selected_) {
            if (pointer.shift)
                std::erase(selection, pressed_);
            else
                selection = {pressed_};
        }
        Outcome outcome = std::move(last_);
        if (outcome.kind == Outcome::Kind::preview)
            outcome.kind = Outcome::Kind::commit;
        *this = SelectTool(reshapes_, for_figure_);
        return outcome;
    }

    bool busy() const override { return from_.has_value(); }

    std::string hint() const override {
        if (drag_ && drag_->lit)
            return tr("Let go to merge the two joints.");
        if (animates)
            return reshapes_
                       ? tr("Drag the end of a bone to squash or stretch it, or the bone to move it off its joint.")
                       : tr("Drag a foot's target, a joint or a bone. Click a picture for handles that move, turn and "
                            "scale it.");
        if (for_figure_)
            return reshapes_ ? tr("Drag a joint to change the skeleton. The pictures stay where they are.")
                             : tr("Drag a joint and its limb follows. Drag a bone to turn it. Click a picture for its "
                                  "handles.");
        if (reshapes_)
            return tr("Drag a joint to change the lengths. Traced curves follow for the whole cycle.");
        return tr("Drag to move the mechanism with its lengths kept. Double-click a joint to fix or free it.");
    }

    void draw(DrawList& list, const Scene& shown, std::span<const Id> selection) const override {
        if (const Object* object = sole_object(shown, selection);
            object != nullptr && handling_of(*object).draw_handles != nullptr)
            handling_of(*object).draw_handles(*object, shown, list);
        else if (object != nullptr && is_layer(*object))
            draw_layer_handles(list, shown, *object, animates);
        if (moved_ && !pressed_)
            list.polygon({*from_, {to_.x, from_->y}, to_, {from_->x, to_.y}},
                         {palette::accent.faded(0.08), palette::accent, list.pixel});
        if (holds_)
            list.disc(to_, 6 * list.pixel, {palette::accent.faded(0.3), palette::accent, 1.5 * list.pixel});
    }

private:
    Box box() const {
        Box box;
        box.add(*from_);
        box.add(to_);
        return box;
    }

    static Outcome fixed_or_freed(Scene scene, JointRef joint) {
        const bool fixed = scene[joint].fixed ^= true;
        return Outcome::commit(std::move(scene), fixed ? tr("Fix Joint") : tr("Free Joint"), {joint});
    }

    HandlePress press_handle(const ToolContext& context, Pointer pointer) const {
        const Object* object = sole_object(context.scene, context.selection);
        const auto press = object != nullptr ? handling_of(*object).press_handle : nullptr;
        return press != nullptr ? press(*object, {context, object->id, pointer.at, reshapes_, true, pointer.doubled})
                                : HandlePress{};
    }

    void begin_drag(const ToolContext& context) {
        if (handle_drag_)
            drag_ = std::move(handle_drag_);
        else if (context.selection.size() > 1 && !context.animates &&
                 (reshapes_ || stands_alone(context.scene, context.selection)))
            drag_ = reshaping_drag(
                context, reshapes_ ? context.selection : with_pictures(context.scene, context.selection), *from_);
        else
            begin_part_drag(context, pressed_);
    }

    void begin_part_drag(const ToolContext& context, Id part) {
        const Object& object = context.scene.object(part);
        require_unlocked(object);
        if (const auto own_drag = handling_of(object).drag)
            drag_ = own_drag(object, {context, part, *from_, reshapes_, was_selected_});
        if (drag_)
            return;
        if (const Id target =
                target_of(object)) { // a driver's arrow and a part's picture are ways of taking hold of the part
            context.selection = {target};
            begin_part_drag(context, target);
            return;
        }
        const auto* joint = object.as<Joint>();
        holds_ = !reshapes_ && context.running != nullptr && (joint == nullptr || !joint->fixed);
        if (holds_)
            context.running->grab(part, joint != nullptr ? joint->position : *from_);
        else
            drag_ = reshapes_ ? reshaping_drag(context, {part}, *from_) : moving_drag(context, part, *from_);
    }

    bool reshapes_;
    bool for_figure_;
    std::optional<Vec2> from_;
    Vec2 to_;
    Id pressed_;
    bool was_selected_ = false;
    bool moved_ = false;
    /// The drag has hold of the running machine, and is no edit.
    bool holds_ = false;
    /// Waits for the pointer to move.
    std::unique_ptr<Drag> handle_drag_;
    std::unique_ptr<Drag> drag_;
    Outcome last_;
};

} // namespace

std::unique_ptr<Tool> make_select_tool(bool for_figure) {
    return std::make_unique<SelectTool>(false, for_figure);
}
std::unique_ptr<Tool> make_reshape_tool(bool for_figure) {
    return std::make_unique<SelectTool>(true, for_figure);
}

} // namespace mw
