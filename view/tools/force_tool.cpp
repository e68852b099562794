// Draws a force as an arrow out of a joint or part.
#include "view/tools/factories.h"

#include "model/core/text.h"
#include "view/draw/sizes.h"
#include "view/tools/span_tool.h"

namespace mw {
namespace {

class ForceTool final : public SpanTool {
public:
    std::string hint() const override {
        return busy() ? tr("Aim the arrow. The longer it is, the harder it pushes.")
                      : tr("Drag an arrow out of a joint or part.");
    }

private:
    std::optional<Anchor> begin(const ToolContext& context, Vec2 at) const override {
        const Id part = pick(context, at, has_trait<Trait::pushable | Trait::body>);
        return part ? std::optional(Anchor{middle_of(context.scene, context.scene.object(part)), {}, part})
                    : std::nullopt;
    }

    Outcome make(const ToolContext& context, const Anchor& start, Vec2 at) override {
        Scene scene = context.scene;
        const Vec2 arrow = at - start.at;
        const double direction = radians(5 * std::round(angle_of(arrow) / radians(5)));
        const Ref<Force> force = scene.add(Force{start.part, force_for_arrow(scene, norm(arrow)), direction});
        reading = display_text(scene[force].magnitude, Quantity::force, {});
        return Outcome::commit(std::move(scene), tr("Add Force"), {force});
    }
};

} // namespace

std::unique_ptr<Tool> make_force_tool() {
    return std::make_unique<ForceTool>();
}

} // namespace mw
