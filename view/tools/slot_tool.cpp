#include "view/tools/slot_tool.h"

#include "model/core/error.h"
#include "model/edit/reshaping.h"
#include "view/draw/palette.h"
#include "view/tools/span_tool.h"

namespace mw {
namespace {

class SlotTool final : public Tool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override {
        if (!pin_) {
            pin_ = find_anchor(context, pointer.at);
            return move(context, pointer);
        }
        if (const Id part = carrier_ ? Id() : carrier_at(context, pointer.at)) {
            carrier_ = part;
            return move(context, pointer);
        }
        if (!has_reached(context, pointer.at))
            return {};
        Outcome outcome = make(context, pointer.at);
        finish(context);
        return outcome;
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        const Anchor pin = pin_.value_or(find_anchor(context, pointer.at));
        const Id carrier = pin_ && !carrier_ ? carrier_at(context, pointer.at) : carrier_;
        mark_ = pin.at;
        pointer_ = pointer.at;
        reading_.clear();
        lit = {carrier};
        pin.light(lit);
        if (!pin_ || carrier != carrier_ || !has_reached(context, pointer.at))
            return Outcome::revert();
        return Outcome::preview(make(context, pointer.at).scene);
    }

    Outcome release(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }

    Outcome finish(const ToolContext& /*context*/) override {
        *this = SlotTool();
        return Outcome::revert();
    }

    std::optional<TypingBase> typing_base(const ToolContext& /*context*/) const override {
        return pin_ ? std::optional(TypingBase{pin_->at}) : std::nullopt;
    }

    bool busy() const override { return pin_.has_value(); }

    std::string hint() const override {
        if (!pin_)
            return tr("Click the joint that is to run in the slot, or a place for a new one.");
        return carrier_ ? tr("Click where the slot ends. Its handles can then bend it.")
                        : tr("Click the part that the slot is in. For one in the ground, click where it ends.");
    }

    void draw(DrawList& list, const Scene& /*shown*/, std::span<const Id> /*selection*/) const override {
        if (mark_)
            list.disc(*mark_, 4 * list.pixel, {palette::white, palette::accent, 2 * list.pixel});
        draw_reading(list, reading_, pointer_);
    }

private:
    bool has_reached(const ToolContext& context, Vec2 at) const {
        return pin_ && distance(at, pin_->at) > (context.exact ? 0 : 8 * context.pixel);
    }

    /// Any but those that carry the pin.
    Id carrier_at(const ToolContext& context, Vec2 at) const {
        if (context.exact || !pin_)
            return {};
        std::vector<Id> taken;
        pin_->light(taken);
        return pick(context, at, [&](const Object& object) {
            return object.has(Trait::body | Trait::slides) && std::ranges::count(taken, object.id) == 0 &&
                   std::ranges::count(joints_of(object), pin_->joint) == 0;
        });
    }

    /// The slot has the pin in its middle.
    Outcome make(const ToolContext& context, Vec2 at) {
        const Anchor pin = pin_.value_or(Anchor());
        Scene scene = context.scene;
        const double size = scene.settings.part_size;
        Vec2 half = rotated(at - pin.at, -frame_of(scene, carrier_).angle);
        if (!context.exact) // nearly along or across its part becomes exactly so
            if (double& less = std::abs(half.x) < std::abs(half.y) ? half.x : half.y;
                std::abs(less) < 6 * context.pixel)
                less = 0;
        if (norm(half) < 1e-3 * size)
            throw Error(tr("A slot needs two ends in different places."));

        const JointRef joint = pin.realise(scene);
        const Id target =
            carrier_ ? carrier_ : Id(scene.add(Joint{pin.at + unit(half) * (norm(half) + 2.5 * size), true}));
        const Vec2 middle = frame_of(scene, target).to_local(scene.position(joint));
        const Ref<PinSlot> slot =
            scene.add(PinSlot{.pin = joint, .target = target, .points = {middle - half, middle + half}});
        if (carrier_)
            scene.object(slot).layer = scene.object(carrier_).layer;
        settle(scene);
        reading_ = display_text(2 * norm(half), Quantity::length, scene.settings.length_unit);
        return Outcome::commit(std::move(scene), tr("Add Slot"), {slot});
    }

    std::optional<Anchor> pin_;
    Id carrier_;
    std::optional<Vec2> mark_;
    Vec2 pointer_;
    std::string reading_;
};

} // namespace

std::unique_ptr<Tool> make_slot_tool() {
    return std::make_unique<SlotTool>();
}

} // namespace mw
