// The two tools that work on what is there. Both select; a drag moves the mechanism with one and reshapes it with the
// other.
#include "view/tools/factories.h"

#include "model/core/text.h"
#include "model/edit/structure.h"
#include "model/scene/queries.h"
#include "view/draw/palette.h"
#include "view/tools/drags.h"
#include "view/tools/picking.h"

#include <utility>

namespace mw {
namespace {

using Grip = PictureHandles::Grip;

const Picture* sole_picture(const Scene& scene, std::span<const Id> selection) {
    const Object* object = selection.size() == 1 ? scene.find(selection[0]) : nullptr;
    return object != nullptr && object->visible && !object->locked ? object->as<Picture>() : nullptr;
}

/// No part reaches from the selected joints to others, so they can all be moved with every length kept.
bool stands_alone(const Scene& scene, std::span<const Id> selection) {
    std::unordered_set<Id> inside;
    for (const Id id : selection)
        for (const JointRef joint : joints_of(scene.object(id)))
            inside.insert(joint);
    return std::ranges::all_of(scene.objects(), [&](const Object& object) {
        const auto* mesh = object.as<GearMesh>();
        const auto joints =
            mesh != nullptr ? std::vector{scene[mesh->a].centre, scene[mesh->b].centre} : joints_of(object);
        const auto count = std::ranges::count_if(joints, [&](Id joint) { return inside.contains(joint); });
        return count == 0 || count == std::ssize(joints);
    });
}

class SelectTool final : public Tool {
public:
    SelectTool(bool reshapes, bool for_figure) : reshapes_(reshapes), for_figure_(for_figure) {}

    Outcome press(const ToolContext& context, Pointer pointer) override {
        std::vector<Id>& selection = context.selection;
        const Picture* picture = sole_picture(context.scene, selection);
        grip_ = picture != nullptr
                    ? PictureHandles(context.seen != nullptr ? *context.seen : context.scene, *picture, context.pixel)
                          .grip_at(pointer.at)
                    : Grip::none;
        pressed_ = grip_ != Grip::none ? selection[0] : pick(context, pointer.at);
        if (grip_ == Grip::flip)
            return toggled(context, &Picture::flipped, tr("Flip Image"));
        if (pointer.doubled && !for_figure_ && context.scene.get<Joint>(pressed_) != nullptr)
            return toggled(context, &Joint::fixed,
                           context.scene.get<Joint>(pressed_)->fixed ? tr("Free Joint") : tr("Fix Joint"));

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
            lit = {pick(context, pointer.at)};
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
        last_ = drag_->follow(context, to_);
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
        if (for_figure_)
            return reshapes_ ? tr("Drag a joint to change the skeleton. The pictures stay where they are.")
                             : tr("Drag a joint and its limb follows. Drag a bone to turn it. Click a picture for its "
                                  "handles.");
        if (reshapes_)
            return tr("Drag a joint to change the lengths. Traced curves follow for the whole cycle.");
        return tr("Drag to move the mechanism with its lengths kept. Double-click a joint to fix or free it.");
    }

    void draw(DrawList& list, const Scene& shown, std::span<const Id> selection) const override {
        if (const Picture* picture = sole_picture(shown, selection))
            PictureHandles(shown, *picture, list.pixel).draw(list);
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

    template <class Kind>
    Outcome toggled(const ToolContext& context, bool Kind::*flag, std::string name) const {
        Scene scene = context.scene;
        scene.get<Kind>(pressed_)->*flag ^= true;
        return Outcome::commit(std::move(scene), std::move(name), {pressed_});
    }

    void begin_drag(const ToolContext& context) {
        const Scene& scene = context.scene;
        const Picture* picture = scene.get<Picture>(pressed_);
        const bool several = context.selection.size() > 1;
        if (several && (reshapes_ || stands_alone(scene, context.selection))) {
            drag_ = reshaping_drag(context, context.selection, *from_);
        } else if (picture != nullptr && (grip_ != Grip::none || was_selected_ || reshapes_ || !picture->target)) {
            drag_ = picture_drag(pressed_, grip_, *from_);
        } else if (scene.get<Force>(pressed_) != nullptr) {
            drag_ = force_drag(pressed_);
        } else {
            // A driver's arrow and a part's picture are ways of taking hold of the part.
            const auto* driver = scene.get<Driver>(pressed_);
            const auto* torque = scene.get<Torque>(pressed_);
            const Id part = picture != nullptr  ? Id(picture->target)
                            : driver != nullptr ? Id(driver->target)
                            : torque != nullptr ? Id(torque->target)
                                                : pressed_;
            if (part != pressed_)
                context.selection = {part};
            begin_part_drag(context, part);
        }
    }

    void begin_part_drag(const ToolContext& context, Id part) {
        const auto* joint = context.scene.get<Joint>(part);
        const auto is_of_figure = [&](Id id) { return is_bone(context.scene.object(id)); };
        if (!reshapes_ && (joint != nullptr ? std::ranges::any_of(parts_on(context.scene, part), is_of_figure)
                                            : is_of_figure(part))) {
            drag_ = posing_drag(context, part, *from_);
            return;
        }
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
    Grip grip_ = Grip::none;
    bool was_selected_ = false;
    bool moved_ = false;
    /// The drag has hold of the running machine, and is no edit.
    bool holds_ = false;
    std::shared_ptr<Drag> drag_;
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
