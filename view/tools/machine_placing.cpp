#include "view/tools/machine_placing.h"

#include "model/core/text.h"

namespace mw {
namespace {

class MachinePlacingTool final : public Tool {
public:
    Outcome press(const ToolContext& /*context*/, Pointer pointer) override {
        from_ = pointer.at;
        return {};
    }

    Outcome move(const ToolContext& context, Pointer pointer) override {
        return from_ ? Outcome::preview(moved(context, pointer.at - *from_)) : Outcome();
    }

    Outcome release(const ToolContext& context, Pointer pointer) override {
        const std::optional<Vec2> from = std::exchange(from_, std::nullopt);
        return from ? Outcome::commit(moved(context, pointer.at - *from), tr("Place the mechanism")) : Outcome();
    }

    bool busy() const override { return from_.has_value(); }

    std::string hint() const override {
        return tr("Drag anywhere to move the mechanism. Its scale is on the Motion page. Esc ends.");
    }

private:
    static Scene moved(const ToolContext& context, Vec2 by) {
        Scene scene = context.scene;
        scene.settings.machine_shift += rotated(by * scene.settings.motion.scale, scene.settings.motion.angle);
        return scene;
    }

    std::optional<Vec2> from_;
};

} // namespace

const ToolInfo& machine_placing_tool() {
    static const ToolInfo info{
        "place-mechanism", translatable("Place the mechanism"), "", "move", "", make_tool<MachinePlacingTool>};
    return info;
}

} // namespace mw
