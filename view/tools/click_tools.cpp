// Tools that do their work with one click: joints, pivots, drivers, pins and the root.
#include "view/tools/factories.h"

#include "model/core/text.h"
#include "model/edit/bones.h"
#include "model/edit/values.h"
#include "view/tools/picking.h"

namespace mw {
namespace {

/// Previews whatever a click would commit.
class ClickTool : public Tool {
public:
    Outcome move(const ToolContext& context, Pointer pointer) override {
        Outcome outcome = press(context, pointer);
        if (outcome.kind == Outcome::Kind::commit)
            outcome.kind = Outcome::Kind::preview;
        return outcome;
    }
    Outcome release(const ToolContext& /*context*/, Pointer /*pointer*/) override { return {}; }
    bool busy() const override { return false; }
};

class JointTool final : public ClickTool {
public:
    explicit JointTool(bool fixed) : fixed_(fixed) {}

    Outcome press(const ToolContext& context, Pointer pointer) override {
        const Anchor anchor =
            find_anchor(context, pointer.at, fixed_ ? can_bear_axle : has_trait<Trait::body | Trait::rail>);
        lit = {anchor.target()};
        Scene scene = context.scene;
        const JointRef joint = anchor.realise(scene);
        scene[joint].fixed |= fixed_;
        return Outcome::commit(std::move(scene),
                               fixed_        ? tr("Add Pivot")
                               : anchor.part ? tr("Add Pin")
                                             : tr("Add Joint"),
                               {joint});
    }

    std::string hint() const override {
        return fixed_ ? tr("Click to place a pivot on the ground, or on a joint to fix it.")
                      : tr("Click to place a joint. On a link, plate or gear it becomes a pin fixed to that part.");
    }

private:
    bool fixed_;
};

class DriverTool final : public ClickTool {
public:
    Outcome press(const ToolContext& context, Pointer pointer) override {
        const Id part = pick(context, pointer.at, can_drive);
        lit = {part};
        if (!part)
            return Outcome::revert();
        Scene scene = context.scene;
        const Ref<Driver> driver = ensure_driver(scene, part);
        return Outcome::commit(std::move(scene), tr("Add Driver"), {driver});
    }

    std::string hint() const override {
        return tr("Click a link, plate or gear to turn it, or a slider to move it. Then press Play.");
    }
};

class MarkTool final : public ClickTool {
public:
    explicit MarkTool(bool pins) : pins_(pins) {}

    Outcome move(const ToolContext& context, Pointer pointer) override {
        lit = {pick(context, pointer.at, is_one_of<Joint>)};
        return {};
    }

    Outcome press(const ToolContext& context, Pointer pointer) override {
        const JointRef joint = pick(context, pointer.at, is_one_of<Joint>);
        if (!joint)
            return {};
        Scene scene = context.scene;
        if (pins_)
            scene[joint].pinned ^= true;
        else
            set_root(scene, joint);
        std::string name = !pins_ ? tr("Set root") : scene[joint].pinned ? tr("Pin") : tr("Unpin");
        return Outcome::commit(std::move(scene), std::move(name), {joint});
    }

    std::string hint() const override {
        return pins_ ? tr("Click a joint, such as an ankle, to keep it in place while the body moves. Click again to "
                          "free it.")
                     : tr("Click the joint that the whole figure turns, scales and sways about.");
    }

private:
    bool pins_;
};

} // namespace

std::unique_ptr<Tool> make_joint_tool() {
    return std::make_unique<JointTool>(false);
}
std::unique_ptr<Tool> make_pivot_tool() {
    return std::make_unique<JointTool>(true);
}
std::unique_ptr<Tool> make_driver_tool() {
    return std::make_unique<DriverTool>();
}

std::unique_ptr<Tool> make_pin_tool() {
    return std::make_unique<MarkTool>(true);
}
std::unique_ptr<Tool> make_root_tool() {
    return std::make_unique<MarkTool>(false);
}

} // namespace mw
