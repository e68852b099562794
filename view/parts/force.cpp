// A force on screen, as an arrow out of a joint or part, and the tool that draws one.
#include "model/core/error.h"
#include "view/draw/load_values.h"
#include "view/parts/kind_view.h"
#include "view/tools/span_tool.h"

namespace mw {
namespace {

/// The tail and the tip.
std::array<Vec2, 2> force_arrow(const Scene& scene, const Force& force, double time) {
    const Vec2 value = force_at(force, time);
    const Object& target = scene.object(force.target);
    const Vec2 tail = target.has(Trait::wheel) ? frame_of(scene, target.id).origin : middle_of(scene, target);
    return {tail, tail + unit(value) * arrow_for_force(scene, norm(value))};
}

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

/// Aims and sizes a force by its arrow's tip.
class ForceDrag final : public Drag {
public:
    explicit ForceDrag(Id force) : force_(force) {}

    Outcome follow(const ToolContext& context, Vec2 at) override {
        Scene scene = context.scene;
        if (!scene[force_].formula_x.empty() || !scene[force_].formula_y.empty())
            throw Error(tr("{0} follows a formula. Change that on the right.", scene.object(force_).name));
        const Vec2 arrow = at - force_arrow(scene, scene[force_], 0)[0];
        scene[force_].magnitude = force_for_arrow(scene, norm(arrow));
        scene[force_].direction = angle_of(arrow);
        return named_preview(std::move(scene), tr("Aim Force"), true);
    }

private:
    Ref<Force> force_;
};

struct ForceView {
    static constexpr None name_place{}, draw_dimensions{}, draw_handles{}, press_handle{}, figure_tools{};

    static void draw(const Force& force, Painter& painter) {
        const auto [tail, tip] = force_arrow(painter.scene, force, painter.appearance.time);
        painter.halo(tail, tip, painter.pixel);
        painter.list.arrow(tail, tip, 2.6, force.enabled ? painter.colour() : palette::faint);
    }

    static Box drawn_bounds(const Force& force, const Scene& scene, double time) {
        Box box;
        box.add(force_arrow(scene, force, time)[1], scene.settings.part_size);
        return box;
    }

    static bool covers(const Force& force, const Probe& probe) {
        const auto [tail, tip] = force_arrow(probe.scene, force, probe.time);
        return probe.from_segment(tail, tip) < probe.margin();
    }

    static std::unique_ptr<Drag> drag(const Force& /*force*/, const Grab& grab) {
        return std::make_unique<ForceDrag>(grab.part);
    }

    static std::vector<PlacedTool> mechanism_tools() {
        return {{110,
                 {"force", translatable("Force"), "A", "force", translatable("Push on a joint or part"),
                  make_tool<ForceTool>}}};
    }
};

} // namespace

template <>
KindView view_of_kind<Force>() {
    return define_view<Force, ForceView>();
}

} // namespace mw
